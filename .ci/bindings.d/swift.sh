# The package is linted, compiled with every warning an error, is tested, and runs its README's example.
with_swift /usr/libexec/swift/bin/swift-format lint --strict --recursive \
    "$root"/bindings/swift/{Package.swift,Sources,Tests} "$root/benches/interfaces"
with_swift swift test -q --package-path "$root/bindings/swift" --scratch-path "$build/swift" \
    -Xswiftc -warnings-as-errors -Xswiftc -strict-concurrency=complete

example bindings/swift/README.md swift | swift_program example
prints_as_told bindings/swift/README.md with_swift "$outside/example/.build/release/example"
