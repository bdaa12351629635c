//! Keeps Modern Greek from the scanner, which by itself passes over only lines in other scripts.

use super::detector::Detector;
#[cfg(feature = "embedded-languages")]
use super::file::EMBEDDED;
use super::modern_forms;
use super::scores::Scores;
use crate::text::Text;
use crate::verse::Verse;

/// How much less a line must cost as Modern Greek than as Ancient, and how much more for each feature.
const LEAD: u64 = 380;
const LEAD_PER_FEATURE: u64 = 1;
/// What a modern word adds to the lead, and one that is likely to be; and how many of each count. The
/// model alone would err on cries, and on words that never changed.
const MODERN_WORD: u64 = 350;
const LIKELY_WORD: u64 = 80;
const MOST_WORDS: u64 = 2;
/// No words make up for a line that costs so much more as Modern Greek.
const HOPELESS: u64 = 100;

/// Whether a line is beyond doubt Modern Greek, and so is not to be scanned.
///
/// The first breathing, circumflex or grave accent ends the inquiry, so a polytonic line costs only
/// a look at its first letters.
///
/// ```
/// use arsis_core::language::is_modern_greek;
///
/// assert!(is_modern_greek("Δεν ξέρω αν θα προλάβουμε να φτάσουμε στο λιμάνι"));
/// assert!(!is_modern_greek("άνδρα μοι έννεπε, μούσα, πολύτροπον, ος μάλα πολλά"));
/// ```
#[cfg(feature = "embedded-languages")]
#[inline]
pub fn is_modern_greek<'a>(line: impl Into<Verse<'a>>) -> bool {
    EMBEDDED.finds_modern_greek(line.into())
}

impl Detector<'_> {
    /// Whether this detector has no doubt that a line is Modern Greek.
    #[inline]
    pub(crate) fn finds_modern_greek(&self, line: Verse) -> bool {
        is_monotonic(&line) && is_surely_modern(self, &line)
    }
}

/// Whether there are Greek letters, and no polytonic marks. Beta Code is always ancient.
#[inline]
fn is_monotonic(line: &Verse) -> bool {
    let mut has_greek = false;
    let mut is_plain = |point: u32| {
        has_greek |= matches!(point, 0x391..=0x3C9);
        !matches!(point, 0x1F00..=0x1FFF | 0x300 | 0x313 | 0x314 | 0x342 | 0x345)
    };
    let is_plain = line.runs().all(|run| match run {
        Text::Utf8(text) => text.chars().all(|character| is_plain(character.into())),
        Text::Utf16(units) => units.iter().all(|&unit| is_plain(unit.into())),
        Text::Beta(_) => false,
        #[cfg(feature = "pages")]
        Text::Lenient(_) => run.chars_from(0).all(|(character, _)| is_plain(character.into())),
    });
    is_plain && has_greek
}

#[inline(never)]
fn is_surely_modern(detector: &Detector, line: &Verse) -> bool {
    let mut scores = Scores::new();
    line.runs().for_each(|run| detector.score(run, &mut scores));
    let cost = |code| detector.language(code).map_or(0, |language| scores.cost(language));
    let (ancient, modern) = (cost("grc"), cost("ell"));
    ancient + HOPELESS > modern && {
        let words = modern_forms::count(line);
        let gain =
            MODERN_WORD * words.modern.min(MOST_WORDS) + LIKELY_WORD * words.likely.min(MOST_WORDS);
        gain > 0 && ancient + gain >= modern + LEAD + LEAD_PER_FEATURE * scores.features() as u64
    }
}
