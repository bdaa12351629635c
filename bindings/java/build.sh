#!/bin/sh
# Builds arsis.jar, with the native library for this machine in it. It needs a JDK, CMake and Rust.
# Usage: bindings/java/build.sh [FOLDER]; the folder is bindings/java/build by default.
set -eu

here=$(cd "$(dirname "$0")" && pwd)
out=${1:-$here/build}
jdk=${JAVA_HOME:-$(java -XshowSettings:properties -version 2>&1 | sed -n 's/ *java.home = //p')}
platform=$(uname -sm | tr 'A-Z ' 'a-z-' | sed s/arm64/aarch64/)

cmake -S "$here" -B "$out/native" -DCMAKE_BUILD_TYPE=Release -DJAVA_HOME="$jdk" --log-level=WARNING
cmake --build "$out/native"
rm -rf "$out/classes"
mkdir -p "$out/classes/arsis/native/$platform"
cp "$out"/native/libarsisjni.* "$out/classes/arsis/native/$platform"
"$jdk/bin/javac" --release 8 -encoding UTF-8 -Xlint:all,-options -Werror -d "$out/classes" "$here"/src/main/java/arsis/*.java
# Not compressed, since the library is unpacked at each start.
"$jdk/bin/jar" --create --no-compress --file "$out/arsis.jar" -C "$out/classes" .
echo "Built $out/arsis.jar"
