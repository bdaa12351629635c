# shellcheck shell=sh
# What build.sh and build-aar.sh share. They set $here to this folder. It takes $out from their arguments.
: "${here:?}"
out=$here/build
case ${1:--} in -*) ;; *) out=$1 && shift ;; esac
mkdir -p "$out"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
jdk=${JAVA_HOME:-$(java -XshowSettings:properties -version 2>&1 | sed -n 's/ *java.home = //p')}
system=$(uname -s | tr '[:upper:]' '[:lower:]')

# Runs a command with the flags that find the JDK's jni.h after it.
with_jdk_headers() {
    "$@" -I"$jdk/include" -I"$jdk/include/$system"
}

# Usage: install_c PREFIX [OPTION...]
install_c() {
    DESTDIR='' "$here/../../ffi/install.sh" "$@" >/dev/null
}

# Usage: compile_classes FOLDER PREFIX. The folder also gets the licences of the C library there.
compile_classes() {
    mkdir -p "$1/META-INF/licences"
    cp -R "$2/share/doc/arsis" "$1/META-INF/licences"
    "$jdk/bin/javac" --release 8 -encoding UTF-8 -Xlint:all,-options -Werror -d "$1" \
        -sourcepath "$here/src/annotations" -implicit:none "$here"/src/main/java/arsis/*.java
}

# Usage: link_jni FILE PREFIX COMPILER [FLAG...]
link_jni() {
    file=$1 prefix=$2 compiler=$3
    shift 3
    mkdir -p "$(dirname "$file")"
    # Android 15 and later may have 16 KB pages.
    case $file in *.so) set -- "$@" -Wl,-z,max-page-size=16384,--gc-sections,--exclude-libs,ALL,--no-undefined,-s ;; esac
    # shellcheck disable=SC2086
    $compiler -std=c11 -O2 -Wall -Wextra -pedantic ${CFLAGS:-} -shared -fPIC -fvisibility=hidden -o "$file" \
        -I"$prefix/include" "$here"/src/main/c/*.c "$prefix/lib/libarsis.a" "$@"
}
