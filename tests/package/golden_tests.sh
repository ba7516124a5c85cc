#!/usr/bin/env bash
# convc_add_golden_test passes and fails when it should, and checks the library that the app links.
# shellcheck source=tests/package/common.sh
source "$(dirname "$0")/common.sh"
install_convc

run_test() { ctest --test-dir build --no-tests=error --verbose --tests-regex "^$1\$"; }

write_sum_spec "[[[1, 1, 1]]]"
succeeds convc golden record app/sum.yaml app/goldens
succeeds convc golden record app/sum.yaml app/bits --math reproducible
mkdir app/empty
write_project C <<'END'
convc_add_network(sum MODEL sum.yaml MATH reproducible THREADS 2)
convc_add_golden_test(sum goldens JUNIT report.xml)
convc_add_golden_test(sum goldens NAME relative RTOL 0.1)
convc_add_golden_test(sum goldens NAME absolute RTOL 0 ATOL 0.1)
convc_add_golden_test(sum bits EXACT)
convc_add_golden_test(sum empty)

convc_add_network(live MODEL sum.yaml STREAM 2)
convc_add_golden_test(live goldens)
END

build_project -DCMAKE_BUILD_TYPE=Release
for test in sum_goldens relative absolute sum_bits live_goldens; do
  succeeds run_test $test
  said "1 passed, 0 failed"
done
succeeds grep "<testcase" build/report.xml
fails run_test sum_empty
said "no golden cases"

echo "A change within the tolerance fails only the exact test"
write_sum_spec "[[[1, 1.00001, 1]]]"
succeeds cmake --build build
succeeds run_test sum_goldens
fails run_test sum_bits

echo "A larger one passes only the loose tests"
write_sum_spec "[[[1, 1.01, 1]]]"
succeeds cmake --build build
fails run_test sum_goldens
said "0 passed, 1 failed"
fails run_test live_goldens
succeeds run_test relative
succeeds run_test absolute

echo "With the model mended but the library not yet built again, the test still fails"
write_sum_spec "[[[1, 1, 1]]]"
fails run_test sum_goldens
said "0 passed, 1 failed"
succeeds cmake --build build
succeeds run_test sum_goldens
