# The jar is built, is tested from Java and from Kotlin, and runs the examples of the manual.
kotlin=$tools/kotlin/libexec/kotlin
# Nothing may depend on the locale.
export LC_ALL=C
jar=$build/java/arsis.jar

CFLAGS=-Werror bindings/java/build.sh "$build/java" -q >/dev/null
javap -v -cp "$jar" arsis.Arsis | grep 'major version: 52' >/dev/null
bindings/java/test.sh "$jar"

cd bindings/java
javadoc -quiet -encoding UTF-8 -Xdoclint:all,-missing -Werror -sourcepath src/annotations -d "$build/java/docs" src/main/java/arsis/*.java
javac --release 8 -Xlint:all,-options -Werror -cp "$jar" -d "$build/java/tests" ../../benches/interfaces/Speed.java
"$kotlin/bin/kotlinc" -J-XX:TieredStopAtLevel=1 -Werror -cp "$jar" -d "$outside/kotlin" src/test/kotlin/FromKotlin.kt
"$kotlin/bin/kotlin" -cp "$jar:$outside/kotlin" FromKotlinKt
prints_as_told "$root/docs/java.md" java -Dfile.encoding=UTF-8 -cp "$jar" example/Reader.java

cd "$outside"
readme=$root/bindings/java/README.md
mkdir -p bindings/java/build
cp "$jar" bindings/java/build
example "$readme" java >Example.java
prints_as_told "$readme" sh -c "$(example "$readme" sh | grep '^java ')"
