#!/bin/sh
# Builds arsis.jar, with the native library for this machine in it. It needs a JDK, a C compiler and Rust.
# Usage: build.sh [FOLDER] [--model full|small|none] [CARGO-OPTION...]; the folder is bindings/java/build by default.
set -eu

here=$(cd "$(dirname "$0")" && pwd)
# shellcheck source=bindings/java/steps.sh
. "$here/steps.sh"

platform=$system-$(uname -m | sed s/arm64/aarch64/)
if [ "$system" = darwin ]; then library=libarsisjni.dylib; else library=libarsisjni.so; fi
install_c "$work/c" "$@"
with_jdk_headers link_jni "$work/jar/arsis/native/$platform/$library" "$work/c" "${CC:-cc}" -lpthread -ldl -lm
compile_classes "$work/jar" "$work/c"

mkdir -p "$out/native"
cp "$work/jar/arsis/native/$platform/$library" "$out/native"
# Not compressed, since the library is unpacked at each start.
"$jdk/bin/jar" --create --no-compress --file "$out/arsis.jar" -C "$work/jar" .
echo "Built $out/arsis.jar"
