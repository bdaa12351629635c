# The jar is built and tested, and runs its README's example outside the checkout.
need_packages cmake junit4
command -v javac >/dev/null || need_packages default-jdk-headless
export LC_ALL=C.UTF-8
jar=$build/java/arsis.jar

CFLAGS=-Werror bindings/java/build.sh "$build/java" >/dev/null
[ "$(readelf -lW "$build/java/native/libarsisjni.so" | awk '$1 == "LOAD" { print $NF }' | sort -u)" = 0x4000 ]
javap -v -cp "$jar" arsis.Arsis | grep 'major version: 52' >/dev/null

cd bindings/java
javadoc -quiet -Xdoclint:all,-missing -Werror -d "$build/java/docs" src/main/java/arsis/*.java
path=$jar:/usr/share/java/junit4.jar:$build/java/tests
mkdir -p "$build/java/tests"
javac --release 8 -Xlint:all,-options,-path -Werror -cp "$path" -d "$build/java/tests" src/test/java/arsis/*.java ../../benches/interfaces/Speed.java
java -Xcheck:jni -cp "$path" org.junit.runner.JUnitCore arsis.ConformanceTest arsis.ArsisTest arsis.DetectorTest | tee "$build/java/log.txt"
if grep WARNING "$build/java/log.txt"; then exit 1; fi

cd "$outside"
cp "$jar" .
example "$root/bindings/java/README.md" java >Example.java
prints_as_told "$root/bindings/java/README.md" java -cp arsis.jar Example.java
