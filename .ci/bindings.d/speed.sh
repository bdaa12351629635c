# Not a check: prints what each binding costs on the file of verse that VERSE names. It needs the
# steps `java` and `python` to have run. Rounds alternate, and each figure is the best of all.
cp "${VERSE:?name a file of verse}" "$outside/verse.txt"
cargo build -q --locked --release -p arsis-conformance --bin speed
cc -O2 -Iinclude tests/speed/speed.c "$prefix/lib/libarsis.a" -lm -o "$outside/speed-c"
c++ -O2 -std=c++17 -Iinclude tests/speed/speed.cpp "$prefix/lib/libarsis.a" -o "$outside/speed-cpp"
swift_program speed <tests/speed/speed.swift >/dev/null

for _ in 1 2 3; do
    for program in target/release/speed "$outside"/speed-{c,cpp}; do "$program" "$outside/verse.txt"; done
    "$outside/speed-c" "$outside/verse.txt" "C, model checked"
    with_swift "$outside/speed/.build/release/speed" "$outside/verse.txt"
    java -cp "$build/java/arsis.jar:$build/java/tests" Speed "$outside/verse.txt"
    "$tools/python/bin/python" tests/speed/speed.py "$outside/verse.txt"
done | awk -F '\t' '
    !($1 in seen) { seen[$1]; names[++count] = $1 }
    { for (i = 2; i <= NF; i++) if (!(($1, i) in best) || $i + 0 < best[$1, i]) best[$1, i] = $i + 0 }
    END {
        print "\tbatch, ns a line\tover Rust\tone line, ns\tfirst result, us\tloading, us"
        for (n = 1; n <= count; n++) {
            it = names[n]
            printf "%s\t%d\t%.2f\t%d\t%d\t%s\n", it, best[it, 2], best[it, 2] / best["Rust", 2], best[it, 3], best[it, 4], best[it, 5]
        }
    }'
