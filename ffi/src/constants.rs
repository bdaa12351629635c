//! The numbers and the model file's header, from which `include/arsis_constants.h` is generated.
//! A number, once released, never changes its meaning.

/// The version of the ABI. It rises when something is added.
pub const ABI_VERSION: u32 = 4;

/// Scratch memory that is enough for any call on any platform.
pub const SCRATCH_BYTES: usize = 32768;
/// How many lines on each side of a verse can bear on its scansion.
pub const CONTEXT_LINES: usize = 1024;
/// The most runs in one verse.
pub const MAX_RUNS: usize = 65535;
/// The most syllables in one word.
pub const MAX_WORD_SYLLABLES: usize = 31;

/// UTF-8. Lengths and offsets count bytes.
pub const ENCODING_UTF8: u8 = 0;
/// UTF-16 in the machine's byte order. Lengths and offsets count 16-bit units.
pub const ENCODING_UTF16: u8 = 1;
/// Beta Code. Lengths and offsets count bytes.
pub const ENCODING_BETA: u8 = 2;
/// A bit to add to an encoding. Each ill-formed unit is then passed over, and copied unchanged.
pub const ENCODING_LENIENT: u8 = 16;

/// Syllables, weights, positions, licences and the lengths of ambiguous vowels.
pub const DETAIL_LENGTHS: u8 = 0;
/// No lengths, which is faster.
pub const DETAIL_WEIGHTS: u8 = 1;
/// Also probabilities, what the metre proves and the next best reading, which is slower.
pub const DETAIL_CERTAINTY: u8 = 2;

/// Each verse of song is scanned alone, and not together with those that answer it.
pub const OPTION_NO_RESPONSION: u8 = 1;
/// Each line is one verse as it stands: no title, name or number is passed over, and no lines are
/// joined.
pub const OPTION_LINES: u8 = 2;

/// Syllables stop at word ends.
pub const DIVISION_BY_WORD: u8 = 0;
/// Syllables run across word ends, as in verse.
pub const DIVISION_RUNNING: u8 = 1;

/// A combining macron on long vowels; `%26` in Beta Code.
pub const NOTATION_MACRONS: u8 = 0;
/// Also a combining breve on short vowels; `%27` in Beta Code.
pub const NOTATION_MACRONS_AND_BREVES: u8 = 1;
/// `_` after long vowels and `^` after short ones; `%26` and `%27` in Beta Code.
pub const NOTATION_ASCII: u8 = 2;

/// A metre with the licences of song and anapaests.
pub const FAMILY_LYRIC: u8 = 0;
/// A metre with the licences of epic and elegy.
pub const FAMILY_DACTYLIC: u8 = 1;
/// A metre with the licences of spoken verse.
pub const FAMILY_IAMBIC: u8 = 2;

/// Read as prose.
pub const METRE_PROSE: u8 = 0;
/// Read as song, in no known metre.
pub const METRE_LYRIC: u8 = 1;
/// Read in the caller's own metre. The built-in metres follow; `arsis_metre_name` names them.
pub const METRE_CUSTOM: u8 = 2;

/// The verse fits its metre.
pub const FIT_SCANS: u8 = 0;
/// It fits only by a licence that is rare in its metre.
pub const FIT_RARE_LICENCE: u8 = 1;
/// Part of it is lost.
pub const FIT_LACUNOSE: u8 = 2;
/// It is only the beginning or the end of a verse.
pub const FIT_INCOMPLETE: u8 = 3;
/// It is a cry outside the metre.
pub const FIT_OUTSIDE_METRE: u8 = 4;
/// It does not fit.
pub const FIT_DOES_NOT_SCAN: u8 = 5;
/// It has no Greek vowel, is mostly in another script, is surely Modern Greek, or is a title.
pub const FIT_NOT_GREEK: u8 = 6;
/// It is song that no cola describe well, and has its likeliest weights.
pub const FIT_UNANALYSED: u8 = 7;

/// Nothing shows that a period ends with the verse.
pub const PERIOD_UNKNOWN: u8 = 0;
/// Its last vowel stands unchanged before the next verse's first, here or in a verse that answers it.
pub const PERIOD_HIATUS: u8 = 1;
/// A light syllable fills its last long, here or in a verse that answers it.
pub const PERIOD_BREVIS_IN_LONGO: u8 = 2;
/// Its last metron is cut short.
pub const PERIOD_CATALEXIS: u8 = 3;

/// In a scanner, the dialect is to be guessed; in a result, the verse is not Greek.
pub const DIALECT_UNKNOWN: u8 = 0;
/// Epic and elegy.
pub const DIALECT_EPIC: u8 = 1;
/// The Doric of Theocritus and his followers.
pub const DIALECT_BUCOLIC: u8 = 2;
/// The Doric of Pindar and Bacchylides.
pub const DIALECT_CHORAL: u8 = 3;
/// The songs of tragedy.
pub const DIALECT_TRAGIC_SONG: u8 = 4;
/// The dialogue and anapaests of tragedy.
pub const DIALECT_TRAGIC: u8 = 5;
/// Comedy.
pub const DIALECT_COMIC: u8 = 6;
/// Ionic prose.
pub const DIALECT_IONIC_PROSE: u8 = 7;
/// Attic and later prose.
pub const DIALECT_PROSE: u8 = 8;

/// An open syllable with a short vowel.
pub const WEIGHT_LIGHT: u8 = 0;
/// A closed syllable, or one with a long vowel.
pub const WEIGHT_HEAVY: u8 = 1;

/// The syllable has no ambiguous vowel, or lengths were not asked for.
pub const LENGTH_NONE: u8 = 0;
/// The vowel is short.
pub const LENGTH_SHORT: u8 = 1;
/// The vowel is long.
pub const LENGTH_LONG: u8 = 2;

/// The spelling shows the length, as crasis does.
pub const BASIS_SPELLING: u8 = 0;
/// The laws of the accent demand it.
pub const BASIS_ACCENT: u8 = 1;
/// Every reading that fits the metre agrees on it.
pub const BASIS_METRE: u8 = 2;
/// The text marks it, or a word list or a correction gives it.
pub const BASIS_USER: u8 = 3;
/// The model finds it likelier.
pub const BASIS_MODEL: u8 = 4;

/// Stop + liquid closes the syllable before it.
pub const LICENCE_STOP_LIQUID_SPLIT: u16 = 1;
/// Stop + liquid opens the next syllable.
pub const LICENCE_STOP_LIQUID_JOINED: u16 = 2;
/// A long vowel is shortened before a vowel.
pub const LICENCE_CORREPTION: u16 = 4;
/// Two vowels are sung as one.
pub const LICENCE_SYNIZESIS: u16 = 8;
/// A final vowel stands unchanged before a vowel.
pub const LICENCE_HIATUS: u16 = 16;
/// A lost digamma still counts as a consonant.
pub const LICENCE_DIGAMMA: u16 = 32;
/// A final short vowel is lengthened by a liquid, a nasal or sigma.
pub const LICENCE_BEFORE_LIQUID: u16 = 64;
/// A light syllable is lengthened by its place in the verse.
pub const LICENCE_LENGTHENING: u16 = 128;
/// A short vowel stays light before a cluster that begins a name.
pub const LICENCE_SHORT_BEFORE_NAME: u16 = 256;
/// Iota or upsilon is spoken as a consonant.
pub const LICENCE_CONSONANTAL: u16 = 512;
/// A final vowel is elided, though written.
pub const LICENCE_ELISION: u16 = 1024;
/// What looks like a diphthong is two syllables.
pub const LICENCE_DIAERESIS: u16 = 2048;
/// The vowel has a length that accent or spelling speaks against.
pub const LICENCE_IRREGULAR_LENGTH: u16 = 4096;

/// The first bytes of a model file. Its numbers are little-endian.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct ModelHeader {
    /// The letters `ARSISGRC`.
    pub magic: [u8; 8],
    /// The XXH3 hash of everything after this field.
    pub checksum: u64,
    /// From 1 to `ARSIS_MODEL_VERSION`.
    pub version: u32,
    /// How many rows the table of dialects has.
    pub dialect_rows: u32,
    /// How many rows the table of features has.
    pub rows: u32,
    /// How many entries the table of word classes has; 0 in version 1.
    pub word_classes: u32,
    /// Zeros.
    pub padding: [u8; 32],
}

const _: () = assert!(size_of::<ModelHeader>() == arsis_core::model::file::HEADER_BYTES);
#[cfg(feature = "pages")]
const _: () = assert!(MAX_WORD_SYLLABLES == arsis_core::Word::MAX_SYLLABLES);
const _: () = assert!(CONTEXT_LINES == arsis_core::passage::CONTEXT_LINES);

/// A word. Its name is "free", "prepositive" or "postpositive".
pub const FEATURE_WORD: u8 = 0;
/// A foot.
pub const FEATURE_FOOT: u8 = 1;
/// A word end inside a foot.
pub const FEATURE_CAESURA: u8 = 2;
/// A word end between feet.
pub const FEATURE_DIAERESIS: u8 = 3;
/// Two light syllables for one. Its name is "resolution" or "substitution".
pub const FEATURE_RESOLUTION: u8 = 4;
/// A word end that breaks a law.
pub const FEATURE_BREACH: u8 = 5;
/// A colon of song.
pub const FEATURE_COLON: u8 = 6;

/// A language is named.
pub const DOUBT_NONE: u8 = 0;
/// The text has no letters.
pub const DOUBT_NO_LETTERS: u8 = 1;
/// The text is too short, or fits several languages alike.
pub const DOUBT_TOO_LITTLE: u8 = 2;
/// The text is like none of the model's languages.
pub const DOUBT_UNKNOWN: u8 = 3;
