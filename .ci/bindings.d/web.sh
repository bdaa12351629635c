# The npm package is installed from its archive and tested in Node, and with the app in two browsers.
cargo build -q --locked --release
cd bindings/web
with_cross_rust ./build.sh >/dev/null
for features in '' documents; do
    with_cross_rust cargo clippy -q --locked --no-deps --target wasm32-unknown-unknown --features "$features" -- -D warnings
done
node --test --test-concurrency=1 --test-reporter=spec test/*.test.js | grep -v '^ *✔'
