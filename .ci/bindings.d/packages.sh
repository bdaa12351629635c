# The packages hold the model that was asked for, and the licences. All are made by ffi/install.sh, so the
# jar stands for the rest.

# Usage: jar_has MODEL WHAT-IT-PRINTS [CARGO-OPTION...]
jar_has() {
    bindings/java/build.sh "$outside/$1" --model "$1" -q "${@:3}" >/dev/null
    java -Dfile.encoding=UTF-8 -cp "$outside/$1/arsis.jar" tests/packages/Models.java core/models/greek{,-small}.arsis | diff - <(echo "$2")
    (cd "$outside/$1" && jar xf arsis.jar META-INF)
    diff -r "$outside/$1/META-INF/licences/arsis" "$prefix/share/doc/arsis"
}
jar_has full greek.arsis
with_cross_rust jar_has small greek-small.arsis --profile unoptimised
with_cross_rust jar_has none 'this build of Arsis has no embedded model' --profile unoptimised

cmp core/models/LICENSE.md "$prefix/share/doc/arsis/LICENSE-MODELS.md"
for licence in LICENSE-{MIT,APACHE}; do cmp "$licence" "$prefix/share/doc/arsis/$licence"; done
grep -A3 '^== xxhash-rust' "$prefix/share/doc/arsis/THIRD-PARTY.txt" | grep 'Boost Software License' >/dev/null

# Usage: is_refused MESSAGE ARGUMENT...
is_refused() {
    if ffi/install.sh "${@:2}" 2>"$outside/refusal"; then exit 1; fi
    grep -q -- "$1" "$outside/refusal"
}
is_refused 'full, small or none' "$outside/refused" --model tiny
is_refused 'needs a value' "$outside/refused" --target
is_refused 'name a PREFIX' --target=aarch64-apple-ios

# A project in an older C++ gets the C++17 that the wrapper needs.
mkdir "$outside/old"
example ffi/README.md cpp >"$outside/old/example.cpp"
cat >"$outside/old/CMakeLists.txt" <<'END'
cmake_minimum_required(VERSION 3.20)
project(old CXX)
set(CMAKE_CXX_STANDARD 11)
find_package(Arsis REQUIRED)
add_executable(example example.cpp)
target_link_libraries(example PRIVATE Arsis::arsis)
END
cmake -S "$outside/old" -B "$outside/old" -DCMAKE_PREFIX_PATH="$prefix" >/dev/null
cmake --build "$outside/old" >/dev/null
prints_as_told ffi/README.md "$outside/old/example"
