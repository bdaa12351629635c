# The C tests run with both their own code and the library's instrumented, and with overflow checks.
target=x86_64-unknown-linux-gnu

# Usage: sanitized SANITIZER RUNTIME SOURCE...
sanitized() {
    local sanitizer=$1 runtime=$2 objects=()
    shift 2
    RUSTC_BOOTSTRAP=1 RUSTFLAGS="-Zsanitizer=$sanitizer -Cunsafe-allow-abi-mismatch=sanitizer" \
        cargo rustc -q --locked -p arsis-ffi --lib --crate-type staticlib --target $target --target-dir "$build/$sanitizer"
    grep -qa "__${runtime}_init" "$build/$sanitizer/$target/debug/libarsis_ffi.a"
    for source; do
        objects+=("$outside/$source.o")
        cc -g -O1 -fsanitize="$sanitizer" -Iinclude -c "tests/c/$source" -o "$outside/$source.o"
    done
    # Rust's instrumented code needs Rust's own copy of the run-time library.
    c++ "${objects[@]}" "$build/$sanitizer/$target/debug/libarsis_ffi.a" -Wl,--whole-archive \
        "$(rustc --print target-libdir)"/librustc-*_rt."$runtime".a -Wl,--no-whole-archive \
        -lpthread -ldl -lm -o "$outside/test"
    "$outside/test" "$short_cases"
}

sanitized address asan contract.c
sanitized address asan pages.c
sanitized address asan parts.c
sanitized address asan threads.c cases.c
sanitized address asan wrapper.cpp
sanitized thread tsan threads.c cases.c
