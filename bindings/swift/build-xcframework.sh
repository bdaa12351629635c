#!/bin/sh
# Builds CArsis.xcframework for iOS, its simulator and macOS. It needs a Mac with Xcode and rustup.
# Usage: build-xcframework.sh [--model full|small|none] [CARGO-OPTION...]
set -eu

here=$(cd "$(dirname "$0")" && pwd)
root=$here/../..
framework=$here/CArsis.xcframework
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export IPHONEOS_DEPLOYMENT_TARGET=13.0 MACOSX_DEPLOYMENT_TARGET=11.0

# Each is PLATFORM/TARGET.
for part in ios/aarch64-apple-ios simulator/aarch64-apple-ios-sim simulator/x86_64-apple-ios \
    macos/aarch64-apple-darwin macos/x86_64-apple-darwin; do
    rustup target add "${part#*/}"
    DESTDIR='' "$root/ffi/install.sh" "$work/$part" --target "${part#*/}" --static "$@"
done
for platform in ios simulator macos; do
    lipo -create "$work/$platform"/*/lib/libarsis.a -output "$work/$platform/libarsis.a"
done

# In a folder of their own, the headers cannot clash with another framework's module map.
mkdir -p "$work/include/CArsis"
cp "$root"/include/*.h "$work/include/CArsis"
printf 'module CArsis {\n  header "arsis.h"\n  export *\n}\n' >"$work/include/CArsis/module.modulemap"

rm -rf "$framework"
xcodebuild -create-xcframework -output "$framework" \
    -library "$work/ios/libarsis.a" -headers "$work/include" \
    -library "$work/simulator/libarsis.a" -headers "$work/include" \
    -library "$work/macos/libarsis.a" -headers "$work/include"
cp -R "$work/ios/aarch64-apple-ios/share/doc/arsis" "$framework/Licences"
