# The static library for iOS and the archive for Android build. The archive's classes and its x86-64
# library pass the Java tests here, with glibc in place of Android's C library.
unset ANDROID_{NDK_HOME,NDK_ROOT,HOME,SDK_ROOT}

# The host's library has just been built, and must not be taken for this one.
with_cross_rust ffi/install.sh "$outside/ios" --target aarch64-apple-ios --static --profile unoptimised -q
nm=$tools/rust-cross/lib/rustlib/x86_64-unknown-linux-gnu/bin/llvm-nm
with_cross_rust "$nm" --defined-only --quiet "$outside/ios/lib/libarsis.a" | sed -n 's/.* T _\(arsis_.*\)/\1/p' | sort |
    diff - <(sed -n 's/^\(arsis_[a-z0-9_]*\) (.*/\1/p' include/arsis.h | sort)

CFLAGS=-Werror RUSTC_BOOTSTRAP=1 with_cross_rust bindings/java/build-aar.sh "$outside" --profile unoptimised -q -Zbuild-std=core
aar=$outside/aar
mkdir "$aar"
(cd "$aar" && jar xf ../arsis.aar)
natives=$(cat bindings/java/src/main/java/arsis/*.java | grep -cE '^ +(private )?(static )?native ')
for pair in arm64-v8a:AArch64 armeabi-v7a:ARM x86_64:X86-64; do
    readelf -W -h -l -d --dyn-syms "$aar/jni/${pair%:*}/libarsisjni.so" >"$outside/elf"
    grep -q "Machine:.* ${pair#*:}$" "$outside/elf"
    [ "$(awk '$1 == "LOAD" { print $NF }' "$outside/elf" | sort -u)" = 0x4000 ]
    [ "$(awk '/NEEDED|TEXTREL/ { print $NF }' "$outside/elf")" = '[libc.so]' ]
    [ "$(grep -c ' Java_arsis_' "$outside/elf")" = "$natives" ]
done
jar tf "$aar/classes.jar" | grep META-INF/licences/arsis/LICENSE-MODELS.md >/dev/null

ln -s "$(cc -print-file-name=libc.so.6)" "$aar/jni/x86_64/libc.so"
LD_LIBRARY_PATH=$aar/jni/x86_64 ARSIS_CASES=$short_cases bindings/java/test.sh "$aar/classes.jar"
