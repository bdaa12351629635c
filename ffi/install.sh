#!/bin/sh
# Builds the C library and installs it, with its headers, pkg-config file and CMake package.
# Usage: ffi/install.sh [PREFIX [CARGO-OPTION...]]. PREFIX is /usr/local by default; DESTDIR is honoured.
set -eu

root=$(cd "$(dirname "$0")/.." && pwd)
prefix=${1:-/usr/local}
[ $# -eq 0 ] || shift
case $prefix in /*) ;; *) prefix=$PWD/$prefix ;; esac
target=${CARGO_TARGET_DIR:-$root/target}
version=$(sed -n 's/^version = "\(.*\)"/\1/p' "$root/Cargo.toml")

# The number in the shared library's name rises only if something is taken out of the ABI.
if [ "$(uname)" = Darwin ]; then
    suffix=dylib shared=libarsis.1.dylib name_flag=-install_name,@rpath/$shared system=
else
    suffix=so shared=libarsis.so.1 name_flag=-soname,$shared system='-lpthread -ldl -lm'
fi
cargo rustc --manifest-path "$root/Cargo.toml" --target-dir "$target" --locked --release \
    -p arsis-ffi --lib --crate-type staticlib,cdylib "$@" -- -Clink-arg="-Wl,$name_flag"

lib=${DESTDIR:-}$prefix/lib
mkdir -p "$lib/pkgconfig" "$lib/cmake/Arsis" "$lib/../include"
install -m 644 "$root"/include/arsis* "$lib/../include"
install -m 644 "$target/release/libarsis_ffi.a" "$lib/libarsis.a"
install -m 755 "$target/release/libarsis_ffi.$suffix" "$lib/$shared"
ln -sf "$shared" "$lib/libarsis.$suffix"

fill() {
    sed "s|@VERSION@|$version|; s|@SHARED@|$shared|; s|@SYSTEM@|$system|" "$root/ffi/package/$1.in" >"$2/$1"
}
fill arsis.pc "$lib/pkgconfig"
fill ArsisConfig.cmake "$lib/cmake/Arsis"
fill ArsisConfigVersion.cmake "$lib/cmake/Arsis"
echo "Installed Arsis $version in $prefix"
