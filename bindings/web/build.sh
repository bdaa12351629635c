#!/usr/bin/env bash
# Builds the npm package and the app. It needs Node 20, and Rust with the target wasm32-unknown-unknown.
# Usage: build.sh [--serve [PORT]]
#
#   dist/package     the package, and beside it the archive that `npm pack` makes of it
#   dist/site        the app, as static files
set -euo pipefail
cd "$(dirname "$0")"
[[ $# -eq 0 || ($1 == --serve && $# -le 2) ]] || { echo "usage: build.sh [--serve [PORT]]" >&2 && exit 2; }
root=../..
target=wasm32-unknown-unknown
built=${CARGO_TARGET_DIR:-target}/$target
package=dist/package
site=dist/site

[ -d "$(rustc --print target-libdir --target $target)" ] || { echo "first run: rustup target add $target" >&2 && exit 1; }
[ -x node_modules/.bin/tsc ] || npm ci --silent
rm -rf dist
mkdir -p $package/models $site

# Builds the module `$1` in the profile `$2`, with the flags `$3` and Cargo's further arguments.
module() {
    RUSTFLAGS="-Ctarget-feature=+simd128 $3" cargo rustc -q --locked --target $target --profile "$2" "${@:4}" \
        --message-format json-render-diagnostics -- -Clink-arg=--compress-relocations >>dist/messages
    install -m 644 "$built/$2/arsis_web.wasm" "$package/$1.wasm"
}
module engine small "-Cllvm-args=-inline-threshold=25 -Cllvm-args=-inlinehint-threshold=60"
module engine-fast release ""
module documents release "" --features documents

cp -RL lib view README.md $package
cp $root/core/models/*.arsis $package/models
$root/ffi/package/licences.sh $package <dist/messages
rm dist/messages
node -e 'const { devDependencies, ...rest } = require("./package.json"); console.log(JSON.stringify(rest, null, 2))' >$package/package.json
node_modules/.bin/tsc --allowJs --declaration --emitDeclarationOnly --skipLibCheck --strict --target es2023 --module nodenext \
    --rootDir $package --outDir $package/types $package/lib/index.js $package/view/view.js
(cd dist && npm pack --silent ./package)

cp -RL site/* app $package/{lib,view,engine.wasm,documents.wasm,LICENSE-MIT,LICENSE-APACHE,THIRD-PARTY.txt} $site
mkdir $site/models
cp $package/models/{greek,languages}.arsis $site/models
cp $package/LICENSE-MODELS.md $site/LICENSE-MODELS.txt
node list-files.js $site

[ $# -eq 0 ] || exec node_modules/.bin/sirv $site --host 127.0.0.1 --port "${2:-8080}" --etag --no-clear --no-logs
