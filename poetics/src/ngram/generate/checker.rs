//! What the scanner says of a verse in the making.

use arsis_core::analysis::{Analysis, Law, Leaning};
use arsis_core::lattice::Lattice;
use arsis_core::metre::Solution;
use arsis_core::{
    Choice, Kind, Layout, Licence, Metre, Scanner, Scratch, Status, Syllable, Weight,
};

/// The scanner, with its memory.
#[derive(Debug)]
pub(super) struct Checker<'a> {
    scanner: Scanner<'a>,
    lattice: Lattice,
    scratch: Scratch,
}

impl<'a> Checker<'a> {
    pub fn new(model: arsis_core::Model<'a>) -> Self {
        let scanner = Scanner::new(model).with_layout(Layout::Lines).with_responsion(false);
        Self { scanner, lattice: Lattice::new(), scratch: Scratch::new() }
    }

    /// Whether a verse can begin with `text`. A lacuna stands for the rest of it.
    pub fn can_begin(&mut self, text: &str, metre: &Metre) -> bool {
        self.fits(&format!("{text} …"), metre)
    }

    fn fits(&mut self, text: &str, metre: &Metre) -> bool {
        self.lattice.read(&text.into(), None);
        Solution::new(&self.lattice, metre).fits()
    }

    /// Whether `text` is a whole verse with no fault. Its first `given` bytes are the user's, and
    /// may take liberties.
    pub fn is_faultless(&mut self, text: &str, given: usize, metre: &'a Metre<'a>) -> bool {
        if !self.fits(text, metre) {
            return false;
        }
        let scanner = self.scanner.with_metre(Choice::Among(std::slice::from_ref(metre)));
        let scansion = scanner.scan(text, &mut self.scratch);
        let (kind, status) = (scansion.kind(), scansion.status());
        let syllables = Vec::from_iter(scansion);
        let own = &syllables[syllables.partition_point(|it| it.nucleus.end <= given)..];
        (kind, status) == (Kind::Metre(metre), Status::Scans)
            && own.iter().all(|syllable| is_plain(text, syllable))
            && Analysis::new(text.into(), kind, status, &syllables)
                .is_some_and(|it| keeps_laws(&it))
            && self.has_true_lengths(text, own)
    }

    /// The metre makes α, ι or υ whatever it needs, so each must have the same length in prose.
    fn has_true_lengths(&mut self, text: &str, syllables: &[Syllable]) -> bool {
        let prose = self.scanner.with_metre(Choice::Prose).scan(text, &mut self.scratch);
        let sung = syllables.iter().filter_map(|syllable| syllable.vowel.as_ref());
        prose.syllables().filter_map(|syllable| syllable.vowel).all(|spoken| {
            sung.clone().all(|sung| sung.span != spoken.span || sung.length == spoken.length)
        })
    }
}

/// Whether a syllable takes only the licences that poets take freely. The others, taken at random,
/// would make anything scan.
fn is_plain(text: &str, syllable: &Syllable) -> bool {
    syllable.licences.iter().all(|licence| match licence {
        Licence::StopLiquidSplit | Licence::StopLiquidJoined => true,
        // It may excuse a hiatus, as in τε ἄναξ, but not lengthen.
        Licence::Digamma => syllable.weight == Weight::Light,
        Licence::Correption => !text[syllable.nucleus.end..].starts_with(char::is_alphabetic),
        _ => false,
    })
}

/// Whether a verse has its caesura, keeps the strict laws, and begins and ends with words that
/// can stand there.
fn keeps_laws(analysis: &Analysis) -> bool {
    let words = analysis.words();
    words.first().is_some_and(|word| word.leaning != Leaning::Postpositive)
        && words.last().is_some_and(|word| !word.is_elided && word.leaning != Leaning::Prepositive)
        && (analysis.laws().is_empty() || analysis.main_caesura().is_some())
        && analysis.breaches().all(|breach| !matches!(breach.law, Law::Hermann | Law::Porson))
}
