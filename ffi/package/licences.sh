#!/bin/sh
# Writes the licences and the models' credit into a folder.
# Usage: licences.sh FOLDER, with the JSON messages of Cargo's build on standard input.
set -eu

root=$(cd "$(dirname "$0")/../.." && pwd)
mkdir -p "$1"
install -m 644 "$root/LICENSE-MIT" "$root/LICENSE-APACHE" "$1"
install -m 644 "$root/core/models/LICENSE.md" "$1/LICENSE-MODELS.md"

crates=$(grep '"compiler-artifact","package_id":"registry' | sed 's|.*"manifest_path":"\([^"]*\).Cargo.toml".*|\1|' | LC_ALL=C sort -u)
{
    echo "Arsis is built with Rust's own libraries (The Rust Project Contributors; MIT OR Apache-2.0)"
    echo "and with these crates, some of which only serve the build."
    echo "$crates" | while read -r crate; do
        printf '\n== %s: %s\n\n' "${crate##*[/\\]}" "$(sed -n 's/^license = "\(.*\)"/\1/p' "$crate/Cargo.toml")"
        # Where a crate offers a choice, MIT is the shortest.
        for file in "$crate"/LICENSE-MIT* "$crate"/LICEN[CS]E*; do
            if [ -f "$file" ]; then cat "$file" && break; fi
        done
    done
} >"$1/THIRD-PARTY.txt"
