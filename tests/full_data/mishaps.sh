#!/usr/bin/env bash
# A full disk or a signal leaves each output as it was or whole, and no other file. It mounts a small
# disk, so run it under `unshare -m`. Usage: mishaps.sh ARSIS
set -euo pipefail
arsis=$(realpath "$1")
iliad=$(realpath "$(dirname "$0")/../../examples/iliad.txt")
folder=$(mktemp -d)
trap 'cd /; umount "$folder/disk"; rm -rf "$folder"' EXIT
cd "$folder"
mkdir disk
mount -t tmpfs -o size=256k tmpfs disk

for _ in {1..2000}; do echo "$(<"$iliad")"; done >long.txt
"$arsis" macronize --marks ascii "$iliad" | paste "$iliad" - >marks.txt
cat >recipe.toml <<END
seed = 1
epochs = 100
unaccented = 0.1
model = [{ file = "old", kib = 2048 }]
source = [{ path = "marks.txt", role = "verse", labels = "marks" }]
held-out = {}
END
train=(train . --recipe recipe.toml --threads 1)

# Runs a command whose output is too much for the disk.
overflows() {
    echo precious >disk/old
    local status=0
    "$arsis" "$@" >/dev/null 2>messages || status=$?
    [ $status = 1 ] || { echo "$*: exit status $status" && exit 1; }
    grep -q "disk/.*No space left" messages
    [ "$(cat disk/old)" = precious ]
    [ "$(ls -A disk)" = old ]
}

for command in scan "scan --format html" macronize syllabify "stats --rows words" find "silver mine"; do
    # shellcheck disable=SC2086
    overflows $command long.txt -o disk/old
done
overflows silver mine long.txt --corpus disk/old
overflows silver screen long.txt --against marks.txt --report disk/old
overflows "${train[@]}" -o disk
overflows "${train[@]}" -o disk --checkpoint disk/new
echo "a full disk harms nothing"

# Training that is stopped again and again, mostly while it saves, ends with the same model.
"$arsis" "${train[@]}" -o calm 2>/dev/null
signals=(INT TERM KILL)
for ((round = 0; ; round++)); do
    status=0
    timeout --foreground -s "${signals[round % 3]}" "$((50 + 7 * round))e-3" \
        "$arsis" "${train[@]}" -o troubled --checkpoint troubled/run 2>messages || status=$?
    [ $status != 0 ] || break
    [[ $status == 124 || $status == 137 ]] || { cat messages && exit 1; }
done
[ $round -gt 0 ]
cmp calm/old troubled/old
# A draft has a name only between two calls to the system, and is whole by then.
[ "$(find troubled -name '.arsis-*' | wc -l)" -le 1 ]
echo "$round signals harmed no checkpoint"
