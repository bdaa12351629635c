#!/bin/sh
# Builds CArsis.xcframework for iOS, its simulator and macOS. It needs a Mac with Xcode and rustup.
set -eu

here=$(cd "$(dirname "$0")" && pwd)
root=$here/../..
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export IPHONEOS_DEPLOYMENT_TARGET=13.0 MACOSX_DEPLOYMENT_TARGET=11.0

# Usage: slice NAME TARGET...
slice() {
    mkdir "$work/$1"
    folder=$work/$1
    shift
    rustup target add "$@"
    for target; do
        cargo rustc --manifest-path "$root/Cargo.toml" --target-dir "$root/target" --locked --release \
            -p arsis-ffi --lib --crate-type staticlib --target "$target"
        cp "$root/target/$target/release/libarsis_ffi.a" "$folder/$target.part"
    done
    lipo -create "$folder"/*.part -output "$folder/libarsis.a"
}
slice ios aarch64-apple-ios
slice simulator aarch64-apple-ios-sim x86_64-apple-ios
slice macos aarch64-apple-darwin x86_64-apple-darwin

# In a folder of their own, the headers cannot clash with another framework's module map.
mkdir -p "$work/include/CArsis"
cp "$root"/include/*.h "$work/include/CArsis"
printf 'module CArsis {\n  header "arsis.h"\n  export *\n}\n' >"$work/include/CArsis/module.modulemap"

rm -rf "$here/CArsis.xcframework"
xcodebuild -create-xcframework -output "$here/CArsis.xcframework" \
    -library "$work/ios/libarsis.a" -headers "$work/include" \
    -library "$work/simulator/libarsis.a" -headers "$work/include" \
    -library "$work/macos/libarsis.a" -headers "$work/include"
