//! Writes the canonical decompositions of the two Greek blocks, since the crates that know them
//! need an allocator; and says whether the code is to be fast or small.

use std::{env, fs, io, path::Path};

use unicode_normalization::UnicodeNormalization;

fn main() -> io::Result<()> {
    let decompositions: Vec<[char; 4]> = ('\u{370}'..='\u{3FF}')
        .chain('\u{1F00}'..='\u{1FFF}')
        .map(|character| {
            let mut parts = character.nfd();
            [(); 4].map(|()| parts.next().unwrap_or('\0'))
        })
        .collect();
    // With `fast_paths`, common cases get code and tables of their own. With `speed` as well, all
    // hot code is inlined into the copy that each instruction set gets. WebAssembly is downloaded,
    // and so has that only at the highest level.
    println!("cargo::rustc-check-cfg=cfg(fast_paths, speed)");
    let is = |name, value| env::var_os(name).is_some_and(|it| it == value);
    if !is("CARGO_CFG_TARGET_OS", "none") && !is("OPT_LEVEL", "z") {
        println!("cargo::rustc-cfg=fast_paths");
        if !is("CARGO_CFG_TARGET_ARCH", "wasm32") || is("OPT_LEVEL", "3") {
            println!("cargo::rustc-cfg=speed");
        }
    }
    let folder = env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?;
    println!("cargo::rerun-if-changed=build.rs");
    fs::write(Path::new(&folder).join("decompositions.rs"), format!("{decompositions:?}"))
}
