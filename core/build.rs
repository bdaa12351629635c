//! Writes the canonical decompositions of the two Greek blocks, since the crates that know them
//! need an allocator.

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
    let folder = env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?;
    println!("cargo::rerun-if-changed=build.rs");
    fs::write(Path::new(&folder).join("decompositions.rs"), format!("{decompositions:?}"))
}
