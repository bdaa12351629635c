# The package is linted, compiled with every warning an error, is tested, and runs its README's example.
with_swift /usr/libexec/swift/bin/swift-format lint --strict --recursive \
    "$root"/bindings/swift/{Package.swift,Examples,Sources,Tests} "$root/benches/interfaces"
with_swift swift test -q --package-path "$root/bindings/swift" --scratch-path "$build/swift" \
    -Xswiftc -warnings-as-errors -Xswiftc -strict-concurrency=complete

example bindings/swift/README.md swift | swift_program example
prints_as_told bindings/swift/README.md with_swift "$outside/example/.build/release/example"

# It does the same job as the program in C. Under the same name, the package need not be built again.
swift_program example <bindings/swift/Examples/reader.swift
with_swift "$outside/example/.build/release/example" | diff ffi/examples/reader.txt -
