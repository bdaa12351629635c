//! Reading a file leniently: its bad bytes are set aside while it is read.

/// The control character SUB, which the core passes over as it does a bad byte.
const SUBSTITUTE: u8 = 0x1A;

/// What each [`SUBSTITUTE`] of a text stands for, in order.
pub struct BadBytes(Vec<u8>);

impl BadBytes {
    pub const NONE: Self = Self(Vec::new());

    /// Replaces each byte that is not UTF-8, or in Beta Code each byte of a Unicode character.
    pub fn take(bytes: &mut Vec<u8>, is_beta: bool) -> Self {
        let openings: [&[u8]; 3] = [b"PK\x03\x04", b"\xFF\xFE", b"\xFE\xFF"];
        let is_tlg = is_beta && str::from_utf8(bytes).is_err();
        // Archives, UTF-16 and the citations of the TLG have such bytes by right.
        if is_tlg || openings.iter().any(|it| bytes.starts_with(it)) {
            return Self::NONE;
        }
        let (mut taken, mut mended) = (Vec::new(), Vec::with_capacity(bytes.len()));
        for chunk in bytes.utf8_chunks() {
            let valid = chunk.valid().bytes().map(|byte| (byte, is_beta && !byte.is_ascii()));
            for (byte, is_bad) in valid.chain(chunk.invalid().iter().map(|&byte| (byte, true))) {
                taken.extend((is_bad || byte == SUBSTITUTE).then_some(byte));
                mended.push(if is_bad { SUBSTITUTE } else { byte });
            }
        }
        *bytes = mended;
        Self(taken)
    }

    /// Restores them in a marked copy of the text.
    pub fn put_back(self, marked: &mut [u8]) {
        let places = marked.iter_mut().filter(|byte| **byte == SUBSTITUTE);
        self.0.into_iter().zip(places).for_each(|(byte, place)| *place = byte);
    }
}
