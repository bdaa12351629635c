# The committed headers are fresh.
cargo run -q --locked -p arsis-ffi --features headers -- "$outside"
for header in arsis.h arsis_constants.h; do
    diff -u "include/$header" "$outside/$header" || {
        echo "include/$header is stale: run cargo run -p arsis-ffi --features headers" >&2
        exit 1
    }
done
