#!/bin/sh
# Compiles the tests and runs them against a jar. JUNIT names the jar of JUnit 4, if it is not Debian's.
# Usage: test.sh JAR [CLASS...]
set -eu

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
path=$(realpath "$1"):${JUNIT:-/usr/share/java/junit4.jar}:$work
shift
cd "$(dirname "$0")"
[ $# -gt 0 ] || set -- arsis.ConformanceTest arsis.ArsisTest arsis.DetectorTest arsis.PageTest arsis.ValueTest

javac --release 8 -encoding UTF-8 -Xlint:all,-options,-path -Werror -cp "$path" -d "$work" src/test/java/arsis/*.java
java -Xcheck:jni -cp "$path" org.junit.runner.JUnitCore "$@" >"$work/log" || status=$?
cat "$work/log"
# The checks of JNI only warn.
if grep -q WARNING "$work/log"; then exit 1; fi
exit "${status:-0}"
