#!/usr/bin/env bash
# Makes the wheel from the objects in build/, linked with static libraries of its own.
# shellcheck source=packaging/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

# Debian's own static libraries cannot go into a shared one.
build_dependencies linux -DCMAKE_BUILD_TYPE=None -DCMAKE_{C,CXX}_FLAGS="-O2 -DNDEBUG"
quietly cmake "$root/build" -DHEARKEN_STATIC_DEPENDENCIES="$work/linux/dependencies"
cmake --build "$root/build" --target hearken_wheel_tool

# The oldest glibc that has every symbol in use. That of GCC 12's libstdc++ is 2.35 too.
glibc=$({ objdump -T "$root"/build/wheel/* | grep -o 'GLIBC_2[0-9.]*'; echo GLIBC_2.35; } | sort -V | tail -n 1)
rm -rf "$work/linux/notices" "$dist"/hearken_parser-*.whl
copy_notices "$work/linux/notices" libcli11-dev libedit-dev libtinfo6 libbsd-dev libmd-dev
PYTHONPATH=$here python3 "$root/bindings/python/backend.py" "$root/build/wheel" "$work/linux/notices" \
  "manylinux_2_${glibc#GLIBC_2.}_$(uname -m)" "$dist"
