# The installed package passes the C and C++ tests, and runs its README's examples after being moved.
need_packages cmake pkg-config

cmake -S tests/c -B "$build/c" -DCMAKE_PREFIX_PATH="$prefix" -DCASES="$ARSIS_CASES" >/dev/null
cmake --build "$build/c" -j 2 >/dev/null
ctest --test-dir "$build/c" --output-on-failure

cd "$outside"
cp -a "$prefix" moved
export PKG_CONFIG_PATH=$PWD/moved/lib/pkgconfig LD_LIBRARY_PATH=$PWD/moved/lib
read -ra flags <<<"-Wall -Wextra -pedantic -Werror $(pkg-config --cflags --libs arsis)"
example "$root/ffi/README.md" c >example.c
cc -std=c99 example.c "${flags[@]}" -o example-c
prints_as_told "$root/ffi/README.md" ./example-c
example "$root/ffi/README.md" cpp >example.cpp
c++ -std=c++17 example.cpp "${flags[@]}" -o example-cpp
prints_as_told "$root/ffi/README.md" ./example-cpp
