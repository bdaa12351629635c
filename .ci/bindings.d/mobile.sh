# The static libraries for iOS and Android build, and define every function of the header.
for target in aarch64-apple-ios aarch64-linux-android; do
    with_cross_rust cargo rustc -q --locked -p arsis-ffi --lib --release --crate-type staticlib --target $target
    grep -o '^arsis_[a-z_]* (' include/arsis.h | while read -r name _; do
        LC_ALL=C grep -qaE "${name}[^a-z_]" "$build/cross/$target/release/libarsis_ffi.a"
    done
done
