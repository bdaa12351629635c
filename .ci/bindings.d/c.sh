# The installed package passes the C and C++ tests, and runs its README's examples after being moved.

cmake -S tests/c -B "$build/c" -DCMAKE_PREFIX_PATH="$prefix" -DCASES="$short_cases" >/dev/null
cmake --build "$build/c" -j 2 >/dev/null
ctest --test-dir "$build/c" --output-on-failure

# Both give the command's results on all of Pindar and on a pasted play.
for runner in no_allocation wrapper; do "$build/c/$runner" "$ARSIS_CASES"; done

tests/c/released/check "$prefix"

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
cc -std=c89 "$root/ffi/examples/reader.c" "${flags[@]}" -o reader
./reader | diff "$root/ffi/examples/reader.txt" -
