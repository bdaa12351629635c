#!/bin/sh
# Builds the C library and installs it, with its headers, pkg-config file, CMake package and licences.
# Every other package is made from what this installs.
set -eu

usage='Usage: ffi/install.sh [PREFIX] [OPTION...] [CARGO-OPTION...]

PREFIX is /usr/local by default, and DESTDIR is honoured.

  --model full|small|none  the model to embed; only "full", the default, has that of languages too
  --target TRIPLE          build for another system
  --static                 leave out the shared library, so that no linker is needed
  --no-std                 also leave out the standard library of Rust'

fail() {
    echo "install.sh: $1" >&2
    exit 2
}

root=$(cd "$(dirname "$0")/.." && pwd)
version=$(sed -n 's/^version = "\(.*\)"/\1/p' "$root/Cargo.toml")
host=$(rustc -vV | sed -n 's/^host: //p')
prefix='' model=full target=${CARGO_BUILD_TARGET:-} profile=release linkage=both runtime=std

case ${1:--} in -*) ;; *) prefix=$1 && shift ;; esac
# This takes out our own options, and leaves Cargo's.
awaited=''
for argument; do
    shift
    [ -z "$awaited" ] || argument=$awaited=$argument awaited=''
    case $argument in
    --model | --target | --profile) awaited=$argument ;;
    --model=*) model=${argument#*=} ;;
    --target=*) target=${argument#*=} ;;
    --profile=*) profile=${argument#*=} ;;
    --static) linkage=static ;;
    --no-std) linkage=static runtime=panic-handler,complete ;;
    -h | --help) echo "$usage" && exit ;;
    *) set -- "$@" "$argument" ;;
    esac
done
[ -z "$awaited" ] || fail "$awaited needs a value"
system=${target:-$host}
[ "$system" = "$host" ] || [ -n "$prefix${DESTDIR:-}" ] || fail "name a PREFIX for $system, which is not this machine"
prefix=${prefix:-/usr/local}
case $prefix in /*) ;; *) prefix=$PWD/$prefix ;; esac

case $model in
full) models=embedded-model,embedded-languages ;;
small) models=embedded-small-model,language ;;
none) models=language ;;
*) fail "--model is full, small or none, not \"$model\"" ;;
esac
[ "$model $runtime" = 'full std' ] || set -- "$@" --no-default-features --features "$runtime,$models"
[ "$runtime" = std ] || set -- "$@" --config "profile.$profile.panic='abort'"
[ -z "$target" ] || set -- "$@" --target "$target"

# The number in the shared library's name rises only if something is taken out of the ABI.
suffix=so shared=lib/libarsis.so.1 import='' name_flag=-soname,libarsis.so.1 libraries='-lpthread -ldl -lm'
case $system in
*-msvc) fail "build for ${system%msvc}gnu, whose DLL any compiler can use" ;;
*-windows-*) suffix=dll.a shared=bin/arsis.dll import=lib/libarsis.dll.a libraries='-lntdll -luserenv -lws2_32 -ldbghelp' ;;
*-apple-*) suffix=dylib shared=lib/libarsis.1.dylib name_flag=-install_name,@rpath/libarsis.1.dylib libraries='' ;;
*-android*) name_flag=-soname,libarsis.so libraries='-ldl -lm' ;;
esac
[ "$runtime" = std ] || libraries=''
if [ $linkage = static ] || [ -n "$import" ]; then
    set -- "$@" --crate-type staticlib
else
    set -- "$@" --crate-type staticlib,cdylib -- -Clink-arg="-Wl,$name_flag"
fi

# Cargo says where it has put each file, so that none of an earlier build is taken for it.
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cargo rustc --manifest-path "$root/Cargo.toml" --locked --profile "$profile" -p arsis-ffi --lib \
    --message-format json-render-diagnostics "$@" >"$work/messages"
built() {
    sed -n "s|.*\"\([^\"]*libarsis_ffi\.$1\)\".*|\1|p" "$work/messages" | grep . ||
        fail "Cargo made no libarsis_ffi.$1; name the system with --target"
}
archive=$(built a)

if [ $linkage = static ]; then
    shared='' import=''
elif [ -n "$import" ]; then
    # A DLL cannot be renamed, so it is linked here and not by Cargo.
    { echo 'LIBRARY arsis.dll' && echo EXPORTS && sed -n 's/^\(arsis_[a-z0-9_]*\) (.*/\1/p' "$root/include/arsis.h"; } >"$work/arsis.def"
    linker=$(printenv "CARGO_TARGET_$(echo "$system" | tr a-z- A-Z_)_LINKER" || echo "${system%%-*}-w64-mingw32-gcc")
    library=$work/arsis.dll
    # shellcheck disable=SC2086
    "$linker" -shared -static-libgcc -s -o "$library" "$work/arsis.def" "$archive" $libraries \
        -Wl,--gc-sections,--out-implib,"$work/libarsis.dll.a"
else
    library=$(built $suffix)
fi

to=${DESTDIR:-}$prefix
mkdir -p "$to/include" "$to/lib/pkgconfig" "$to/lib/cmake/Arsis" "$to/$(dirname "$shared")"
install -m 644 "$root"/include/arsis* "$to/include"
install -m 644 "$archive" "$to/lib/libarsis.a"
# A linker would prefer an earlier shared library to the new static one.
rm -f "$to/lib/libarsis.$suffix"
[ -z "$shared" ] || install -m 755 "$library" "$to/$shared"
if [ -n "$import" ]; then
    install -m 644 "$work/libarsis.dll.a" "$work/arsis.def" "$to/lib"
elif [ -n "$shared" ]; then
    ln -s "${shared#lib/}" "$to/lib/libarsis.$suffix"
fi

fill() {
    sed "s|@VERSION@|$version|; s|@SHARED@|$shared|; s|@IMPORT@|$import|; s|@SYSTEM@|$libraries|" \
        "$root/ffi/package/$1.in" >"$to/lib/$2/$1"
}
fill arsis.pc pkgconfig
fill ArsisConfig.cmake cmake/Arsis
fill ArsisConfigVersion.cmake cmake/Arsis
"$root/ffi/package/licences.sh" "$to/share/doc/arsis" <"$work/messages"
echo "Installed Arsis $version for $system (model: $model) in $to"
