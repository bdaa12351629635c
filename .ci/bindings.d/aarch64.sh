# The core's tests and the conformance cases run on an emulated AArch64, where the back end is NEON.
export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc
export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER="qemu-aarch64 -L /usr/aarch64-linux-gnu"
target=aarch64-unknown-linux-gnu

with_cross_rust cargo test -q --locked -p arsis-core --tests --target $target

# The cases hold this machine's probabilities, which NEON must match.
with_cross_rust cargo rustc -q --locked -p arsis-ffi --lib --crate-type staticlib --target $target
aarch64-linux-gnu-gcc -Iinclude tests/c/{threads,cases}.c "$build/cross/$target/debug/libarsis_ffi.a" -lm -o "$outside/cases"
$CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER "$outside/cases" "$short_cases"
