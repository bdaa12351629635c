# A C program with no heap scans verse on an emulated Cortex-M4. The linker allows it 32 KiB of RAM.
target=thumbv7em-none-eabihf

RUSTC_BOOTSTRAP=1 with_cross_rust cargo rustc -q --locked -p arsis-ffi --lib --profile bare \
    --no-default-features --features panic-handler --crate-type staticlib -Zbuild-std=core -Zbuild-std-features=optimize_for_size --target $target
arm-none-eabi-gcc -mcpu=cortex-m4 -mfloat-abi=hard -mfpu=fpv4-sp-d16 -Os -ffreestanding -nostdlib \
    -std=c99 -Wall -Wextra -pedantic -Werror -Iinclude -Wa,-Icore/models \
    -Wl,--gc-sections,-z,noexecstack,--entry=0 -T tests/cortex-m4/board.ld tests/cortex-m4/*.c \
    "$build/cross/$target/bare/libarsis_ffi.a" -o "$build/m4.elf"
timeout 60 qemu-system-arm -M mps2-an386 -nographic -nic none -semihosting -kernel "$build/m4.elf" </dev/null

section() { arm-none-eabi-size -A "$build/m4.elf" | awk -v name="$1" '$1 == name { print $2 }'; }
echo "code: $(section .text), model: $(section .model), variables: $(section .bss)"
[ "$(section .text)" -le $((96 * 1024)) ]

# Compiled for size, the core still has no path that panics, and its stack is bounded.
RUSTC_BOOTSTRAP=1 with_cross_rust cargo build -q --manifest-path tests/no-panic/Cargo.toml --profile bare \
    -Zbuild-std=core -Zbuild-std-features=optimize_for_size --target $target
python3 tests/no-panic/link.py "$build/cross/$target/bare/libarsis_no_panic.a" $((20 * 1024)) \
    arm-none-eabi-gcc -mcpu=cortex-m4 -mfloat-abi=hard -mfpu=fpv4-sp-d16 -nostdlib
