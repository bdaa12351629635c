# Not a check: prints what each call costs through each binding, on the texts in the folder that
# TEXTS names. It needs the steps `java`, `python` and `web` to have run. Each figure is the best of all.
programs=benches/interfaces
cp "${TEXTS:?name the folder of texts}"/{line,poem,hypotactic}.txt "$outside"
cargo build -q --locked --release -p arsis-benches --example speed
cc -O2 -Iinclude $programs/speed.c "$prefix/lib/libarsis.a" -lm -o "$outside/speed-c"
c++ -O2 -std=c++17 -Iinclude $programs/speed.cpp "$prefix/lib/libarsis.a" -o "$outside/speed-cpp"
swift_program speed <$programs/speed.swift >/dev/null

for text in "$outside"/{line,poem,hypotactic}.txt; do
    for _ in $(seq "${ROUNDS:-3}"); do
        for program in target/release/examples/speed "$outside"/speed-{c,cpp}; do "$program" "$text"; done
        with_swift "$outside/speed/.build/release/speed" "$text"
        java -cp "$build/java/arsis.jar:$build/java/tests" Speed "$text"
        RAYON_NUM_THREADS=1 "$tools/python/bin/python" $programs/speed.py "$text"
        for engine in default fast; do node $programs/speed.mjs "$text" $engine; done
    done | awk -F '\t' -v title="$(basename "$text"), ns a line" '
        !($1 in seen) { seen[$1]; names[++columns] = $1 }
        !($2 in seen) { seen[$2]; calls[++rows] = $2 }
        !(($1, $2) in best) || $3 + 0 < best[$1, $2] { best[$1, $2] = $3 + 0 }
        END {
            printf "\n%-28s", title
            for (n = 1; n <= columns; n++) printf "%10s", names[n]
            for (c = 1; c <= rows; c++) {
                printf "\n%-28s", calls[c]
                for (n = 1; n <= columns; n++) printf "%10s", best[names[n], calls[c]]
            }
            print ""
        }'
done
