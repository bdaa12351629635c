//! Hands the input to `c_abi.c`, which calls the library as a C program does.
#![no_main]

use arsis_ffi as _;

#[link(name = "c_abi", kind = "static")]
unsafe extern "C" {
    fn exercise(options: &[u8; 12], text: *const u8, length: usize);
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((options, rest)) = bytes.split_first_chunk() else { return };
    let greek = arsis_fuzz::greek(rest);
    let text = match options[0] % 4 {
        0 => greek.into_bytes(),
        1 => greek.encode_utf16().flat_map(u16::to_ne_bytes).collect(),
        _ => rest.to_vec(),
    };
    // SAFETY: it only reads the options and the text.
    unsafe { exercise(options, text.as_ptr(), text.len()) }
});
