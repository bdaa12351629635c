//! Passages that several tests read.

use unicode_normalization::UnicodeNormalization;

pub const WRATH: &str = "μῆνιν ἄειδε θεὰ Πηληϊάδεω Ἀχιλῆος";

pub const RUIN: &str = "οὐλομένην, ἣ μυρί’ Ἀχαιοῖς ἄλγε’ ἔθηκε,";

pub const ILIAD: &str = "\
μῆνιν ἄειδε θεὰ Πηληϊάδεω Ἀχιλῆος
οὐλομένην, ἣ μυρί’ Ἀχαιοῖς ἄλγε’ ἔθηκε,
πολλὰς δ’ ἰφθίμους ψυχὰς Ἄϊδι προΐαψεν
ἡρώων, αὐτοὺς δὲ ἑλώρια τεῦχε κύνεσσιν
οἰωνοῖσί τε πᾶσι, Διὸς δ’ ἐτελείετο βουλή,
ἐξ οὗ δὴ τὰ πρῶτα διαστήτην ἐρίσαντε
Ἀτρεΐδης τε ἄναξ ἀνδρῶν καὶ δῖος Ἀχιλλεύς.
";

pub const MEDEA: &str = "\
Εἴθ’ ὤφελ’ Ἀργοῦς μὴ διαπτάσθαι σκάφος
Κόλχων ἐς αἶαν κυανέας Συμπληγάδας,
μηδ’ ἐν νάπαισι Πηλίου πεσεῖν ποτε
τμηθεῖσα πεύκη, μηδ’ ἐρετμῶσαι χέρας
";

pub const ANABASIS: &str = "\
Δαρείου καὶ Παρυσάτιδος γίγνονται παῖδες δύο, πρεσβύτερος μὲν Ἀρταξέρξης, νεώτερος δὲ Κῦρος.
ἐπεὶ δὲ ἠσθένει Δαρεῖος καὶ ὑπώπτευε τελευτὴν τοῦ βίου, ἐβούλετο τὼ παῖδε ἀμφοτέρω παρεῖναι.
";

pub const WRATH_SCANNED: &str = "[μῆ]{νι}{ν ἄ}[ει]{δε }{θε}[ὰ ][Πη][λη]{ϊ}{ά}[δεω ]{Ἀ}{χι}[λῆ][ος]";

pub const MUSE_SCANNED: &str =
    "[ἄν]{δρα} {μοι} [ἔν]{νε}{πε,} [Μοῦ]{σα,} {πο}[λύτ]{ρο}{πο}[ν, ὃς] {μά}{λα} [πολ][λὰ]";

pub fn unmarked(text: &str) -> String {
    text.replace(['_', '^'], "")
}

/// A text in which `¯` follows each letter that is to get a macron: as it is given, and as
/// `macronize` is to write it.
pub fn before_and_after(text: &str) -> [String; 2] {
    let mut after = String::new();
    for piece in text.split_inclusive('¯') {
        let Some(plain) = piece.strip_suffix('¯') else {
            after.push_str(piece);
            continue;
        };
        let (before, letter) = plain.split_at(plain.floor_char_boundary(plain.len() - 1));
        let mut parts: Vec<char> = letter.nfd().collect();
        parts.insert(1, '\u{304}');
        after.push_str(before);
        after.extend(parts.into_iter().nfc());
    }
    [text.replace('¯', ""), after]
}

/// The text in UTF-16 after a byte-order mark, with `u16::to_le_bytes` or `u16::to_be_bytes`.
pub fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{FEFF}{text}").encode_utf16().flat_map(bytes).collect()
}

/// For each JSON record of a run, the named fields with bars between them.
#[track_caller]
pub fn fields(run: &crate::shell::Run, names: &str) -> Vec<String> {
    let shown = |value: &serde_json::Value| match value.as_array() {
        Some(items) => items.iter().filter_map(|it| it.as_str()).collect::<Vec<_>>().join(","),
        None => value.as_str().unwrap_or_default().into(),
    };
    let row = |record: &serde_json::Value| {
        names.split(' ').map(|name| shown(&record[name])).collect::<Vec<_>>().join("|")
    };
    run.records().iter().map(row).collect()
}
