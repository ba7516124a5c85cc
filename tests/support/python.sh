#!/bin/sh
# Runs a test script with the Python that CONVC_PYTHON names, which has the packages of tests/requirements.txt.
if [ -z "${CONVC_PYTHON:-}" ]; then
  echo "skipped: CONVC_PYTHON is not set; ./dev test --all sets it"
  exit 77
fi
exec "$CONVC_PYTHON" "$@"
