#!/bin/sh
# Builds arsis.aar for arm64, armv7 and x86-64. It needs a JDK, Rust with those three targets, and
# an NDK or else clang and lld.
# Usage: build-aar.sh [FOLDER] [--model full|small|none] [CARGO-OPTION...]; the folder is bindings/java/build by default.
set -eu

here=$(cd "$(dirname "$0")" && pwd)
# shellcheck source=bindings/java/steps.sh
. "$here/steps.sh"

ndk=${ANDROID_NDK_HOME:-${ANDROID_NDK_ROOT:-}}
sdk=${ANDROID_HOME:-${ANDROID_SDK_ROOT:-}}
if [ -z "$ndk" ] && [ -n "$sdk" ]; then
    for folder in "$sdk"/ndk/*; do [ ! -d "$folder" ] || ndk=$folder; done
fi
if [ -n "$ndk" ]; then
    for clang in "$ndk"/toolchains/llvm/prebuilt/*/bin/clang; do :; done
    [ -x "$clang" ] || { echo "build-aar.sh: the NDK in $ndk has no clang" >&2 && exit 2; }
elif ! clang=$(command -v clang); then
    echo "build-aar.sh: set ANDROID_NDK_HOME, or install clang and lld" >&2
    exit 2
fi
android_cc() { "$clang" --target="$clang_target" "$@"; }

# With no NDK, a few declarations stand for Android's C library, and a library of their names is linked.
libc=$here/android/libc
link_without_ndk() {
    set -- -ffreestanding -nostdlibinc -nostdlib -fuse-ld=lld
    android_cc "$@" -shared -Wl,-soname,libc.so "$libc/names.c" -o "$work/libc.so"
    with_jdk_headers link_jni "$library" "$work/$abi" android_cc "$@" -Wl,-soname,libarsisjni.so \
        -I"$libc" "$libc/unwind.c" "$work/libc.so"
}

for abi in arm64-v8a armeabi-v7a x86_64; do
    case $abi in
    arm64-v8a) target=aarch64-linux-android clang_target=${target}21 ;;
    armeabi-v7a) target=armv7-linux-androideabi clang_target=armv7a-linux-androideabi21 ;;
    x86_64) target=x86_64-linux-android clang_target=${target}21 ;;
    esac
    library=$work/aar/jni/$abi/libarsisjni.so
    # Rust's standard library would need the NDK, and the same code is to be linked with or without one.
    install_c "$work/$abi" --target "$target" --no-std "$@"
    if [ -n "$ndk" ]; then
        link_jni "$library" "$work/$abi" android_cc -Wl,-soname,libarsisjni.so -lm
    else
        link_without_ndk
    fi
done

compile_classes "$work/classes" "$work/arm64-v8a"
"$jdk/bin/jar" --create --no-manifest --file "$work/aar/classes.jar" -C "$work/classes" .
cp "$here/android/AndroidManifest.xml" "$here/android/proguard.txt" "$work/aar"
touch "$work/aar/R.txt"
"$jdk/bin/jar" --create --no-manifest --file "$out/arsis.aar" -C "$work/aar" .
echo "Built $out/arsis.aar with $clang"
