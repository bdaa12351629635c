# The DLL and the static library for Windows pass the C tests under Wine.
windows=$outside/windows
export WINEPREFIX=$tools/wine WINEDEBUG=-all WINEDLLOVERRIDES=mscoree,mshtml= WINEPATH=$windows/bin
trap 'wineserver -k || true' EXIT

RUSTC_BOOTSTRAP=1 with_cross_rust ffi/install.sh "$windows" --target x86_64-pc-windows-gnu --profile unoptimised -q -Zbuild-std
cmake -S tests/packages -B "$windows/tests" -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_C_COMPILER=x86_64-w64-mingw32-gcc \
    -DCMAKE_PREFIX_PATH="$windows" >/dev/null
cmake --build "$windows/tests" -j 2 >/dev/null
x86_64-w64-mingw32-gcc -shared tests/packages/bcryptprimitives.c -o "$windows/bin/bcryptprimitives.dll"

x86_64-w64-mingw32-objdump -p "$windows/tests/cases.exe" | grep 'DLL Name: arsis.dll' >/dev/null
wine "$windows/tests/cases.exe" "$short_cases"
wine "$windows/tests/contract.exe"
