#!/usr/bin/env bash
# The .deb and the .tar.gz: they are reproducible, name what they need, and serve a project that reads a digit.
# shellcheck source=tests/package/common.sh
source "$(dirname "$0")/common.sh"

package_into() {
  succeeds env SOURCE_DATE_EPOCH=1700000000 cpack --config "$BUILD_DIR/CPackConfig.cmake" -B "$scratch/$1"
}

reads_seven_with() {
  rm -rf build
  write_digit_project
  build_project "-DCMAKE_PREFIX_PATH=$1"
  succeeds grep -F "convc_DIR:PATH=$1/" build/CMakeCache.txt
  prints 7 build/read_seven
}

umask 077
package_into first
TZ=Pacific/Kiritimati package_into "second time"
deb=$(cd first && echo convc_*.deb)
tarball=$(cd first && echo convc-*.tar.gz)
succeeds cmp {first,"second time"}/"$deb"
succeeds cmp {first,"second time"}/"$tarball"

echo "Anyone can read what they install, whatever the packager's umask"
succeeds dpkg-deb --contents "first/$deb"
never_said rwx---
succeeds tar -tvzf "first/$tarball"
never_said rwx---

echo "The .deb"
succeeds dpkg-deb --extract "first/$deb" root
reads_seven_with "$scratch/root/usr"
# The default target must run on the oldest CPU of the architecture.
[[ $(uname -m) != x86_64 ]] || prints 7 qemu-x86_64 -cpu qemu64 build/read_seven

echo "It depends on the package of each library that convc loads, and on no development package"
depends=$(dpkg-deb --field "first/$deb" Depends)
[[ $depends != *-dev* ]] || fail "$depends"
# With a run path, dpkg-shlibdeps finds LLVM's package only on some runs.
succeeds readelf --dynamic root/usr/bin/convc
never_said PATH
libraries=$(readelf --dynamic root/usr/bin/convc | sed -n 's/.*Shared library: \[\(.*\)\]/\1/p')
[[ $libraries == *LLVM* ]] || fail "no LLVM among $libraries"
for library in $libraries; do
  owner=$(dpkg-query --search "*/lib/$(uname -m)-linux-gnu/$library" | cut -d : -f 1)
  [[ " $depends," == *" $owner"[\ ,]* ]] || fail "$owner, which has $library, is not in $depends"
done

echo "The .tar.gz"
succeeds tar -xzf "first/$tarball"
reads_seven_with "$scratch/${tarball%.tar.gz}"
