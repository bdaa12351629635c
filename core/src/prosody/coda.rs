//! What follows a vowel, and what that does to the syllable's weight.

use super::{Chance, Family, Length, Licence, Way, Ways, Weight, had_digamma};
use crate::Odds;
use crate::letters::{Manner, Marks, Sound, Spelling, Window};
use crate::table::{Table, tabulate};

/// The letters between a vowel and the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Coda {
    /// One consonant inside a word: λό-γος.
    Open,
    /// One consonant at a word end: δὲ καί, λόγος ἐστί.
    WordEnd,
    /// A word end, then λ, μ, ν, ρ or σ alone: ἐνὶ μεγάροισι.
    BeforeLiquid,
    /// One consonant beside a ϝ, lost or written: γάρ οἱ, ἔδεισεν.
    Digamma,
    /// Stop + liquid or nasal, in one word: πατρός, τὰ πρῶτα.
    StopLiquid,
    /// γμ, γν, δμ, δν or μν, which nearly always close the syllable: ἁγνός.
    VoicedNasal,
    /// A word end, then σκ or ζ: τε Ζάκυνθον.
    BeforeName,
    /// Any other cluster, a double consonant, or a consonant that ends the line: ἄνδρα.
    Closed,
    /// A word end, then a vowel: μοι ἔννεπε.
    Hiatus,
    /// A vowel in the same word: θε-ός.
    InnerVowel,
    /// The same after a diphthong in ι, which is often shortened: τοι-οῦτος.
    InnerGlide,
    /// Nothing: the line ends.
    LineEnd,
    /// At most one consonant, then a lacuna.
    Gap,
}

const CODAS: [Coda; 13] = {
    use Coda::*;
    [
        Open,
        WordEnd,
        BeforeLiquid,
        Digamma,
        StopLiquid,
        VoicedNasal,
        BeforeName,
        Closed,
        Hiatus,
        InnerVowel,
        InnerGlide,
        LineEnd,
        Gap,
    ]
};

/// What one family allows before one coda.
#[derive(Clone, Copy)]
struct Rule {
    heavy: [Chance; 2],
    usual: Ways,
}

static RULES: Table<Table<Rule, 16>, 4> = tabulate!(|family| {
    let mut rules = Table::filled(Coda::Open.rule(Family::ALL[family]));
    let mut coda = 0;
    while coda < CODAS.len() {
        rules.0[coda] = CODAS[coda].rule(Family::ALL[family]);
        coda += 1;
    }
    rules
});

impl Coda {
    /// The coda of the vowel `first..=last`, which stands in the word numbered `word`.
    #[inline(always)]
    pub(crate) fn after(window: &Window, first: u8, last: u8, word: u8) -> Self {
        use Manner as M;
        let [a, b, c] = [1, 2, 3].map(|distance| &window.letters[last + distance]);
        match (a.sound.manner(), b.sound.manner()) {
            (M::End, _) => Self::LineEnd,
            (M::Gap, _) => Self::Gap,
            (M::Vowel, _) if a.starts_word() => Self::Hiatus,
            (M::Vowel, _) if first < last && window.letters[last].sound == Sound::Iota => {
                Self::InnerGlide
            }
            (M::Vowel, _) => Self::InnerVowel,
            (M::Double, M::Vowel) if a.sound == Sound::Zeta && a.starts_word() => Self::BeforeName,
            (M::Double, _) => Self::Closed,
            (_, M::Vowel) => Self::of_one_consonant(window, last + 1, word),
            (_, M::Gap) => Self::Gap,
            _ if !c.sound.is_vowel() => Self::Closed,
            (_, M::Digamma) => Self::Digamma,
            _ if b.starts_word() => Self::Closed,
            (M::Voiceless, M::Liquid | M::Nasal) | (M::Voiced, M::Liquid) => Self::StopLiquid,
            (M::Voiced, M::Nasal) => Self::VoicedNasal,
            _ => match (a.sound, b.sound) {
                (Sound::Mu, Sound::Nu) => Self::VoicedNasal,
                (Sound::Sigma, Sound::Kappa) if a.starts_word() => Self::BeforeName,
                _ => Self::Closed,
            },
        }
    }

    #[inline(always)]
    fn of_one_consonant(window: &Window, index: u8, word: u8) -> Self {
        let (consonant, vowel) = (&window.letters[index], &window.letters[index + 1]);
        let next_word = &window.words[word + 1];
        match (consonant.starts_word(), vowel.starts_word()) {
            (false, false) => {
                let rest = window.spelling_from(index, &window.words[word]);
                if rest.starts_with(const { Spelling::of("δεισ") }) {
                    Self::Digamma
                } else {
                    Self::Open
                }
            }
            (false, true) if consonant.has(Marks::CUT) => Self::Open,
            (true, true) => Self::WordEnd,
            (true, false)
                if matches!(
                    consonant.sound.manner(),
                    Manner::Liquid | Manner::Nasal | Manner::Sigma
                ) =>
            {
                Self::BeforeLiquid
            }
            _ if had_digamma(window, next_word) => Self::Digamma,
            _ => Self::WordEnd,
        }
    }

    /// The chance that the syllable is heavy, given the length of its vowel.
    #[inline(always)]
    pub fn chance_of_heavy(self, family: Family, length: Length) -> Chance {
        let [short, long] = RULES[family as usize][self as usize].heavy;
        if length == Length::Short { short } else { long }
    }

    /// The ways that need no rare licence.
    #[inline(always)]
    pub fn usual_ways(self, family: Family) -> Ways {
        RULES[family as usize][self as usize].usual
    }

    const fn rule(self, family: Family) -> Rule {
        let epic = matches!(family, Family::Dactylic);
        let heavy = match (self, family) {
            (Self::Closed, _) => [Chance::ALWAYS; 2],
            (Self::StopLiquid | Self::VoicedNasal | Self::BeforeName, Family::Prose) => {
                [Chance::ALWAYS; 2]
            }
            (Self::LineEnd, _) | (_, Family::Prose) => [Chance::NEVER, Chance::ALWAYS],
            (Self::Open, _) => [Chance::seldom(if epic { 9.5 } else { 11.0 }), Chance::ALWAYS],
            (Self::WordEnd, _) => [Chance::seldom(if epic { 6.0 } else { 9.0 }), Chance::ALWAYS],
            (Self::BeforeLiquid | Self::Digamma | Self::StopLiquid, _) => {
                [Chance::Learned, Chance::ALWAYS]
            }
            (Self::VoicedNasal | Self::BeforeName, _) => {
                [Chance::nearly_always(6.5), Chance::ALWAYS]
            }
            (Self::Hiatus, _) => [Chance::seldom(if epic { 6.0 } else { 9.0 }), Chance::Learned],
            (Self::InnerVowel, _) => [Chance::seldom(9.5), Chance::nearly_always(7.0)],
            (Self::InnerGlide, _) => [Chance::NEVER, Chance::Learned],
            (Self::Gap, _) => [Chance::Fixed(Odds::nats(-0.5)), Chance::Fixed(Odds::nats(2.0))],
        };
        let spoken = matches!(family, Family::Iambic);
        let mut usual = Ways::NONE;
        let mut index = 0;
        #[expect(clippy::indexing_slicing, reason = "called at compile time")]
        while index < Way::ALL.len() {
            let way = Way::ALL[index];
            let is_heavy = matches!(way.weight, Weight::Heavy);
            let is_usual = match (heavy[way.length as usize], self) {
                (Chance::Fixed(odds), _) => {
                    (if is_heavy { odds.0 } else { -odds.0 }) > Odds::nats(-3.0).0
                }
                (Chance::Learned, Self::BeforeLiquid | Self::Digamma) => !is_heavy || epic,
                (Chance::Learned, Self::Hiatus) => is_heavy || !spoken,
                (Chance::Learned, _) => true,
            };
            usual = usual.with(way, is_usual);
            index += 1;
        }
        Rule { heavy, usual }
    }

    /// Whether the weight of a word's last syllable hangs on how the next word begins.
    #[inline(always)]
    pub(crate) const fn is_fork_at_word_end(self) -> bool {
        matches!(self, Self::Digamma | Self::Hiatus | Self::StopLiquid | Self::BeforeLiquid)
    }

    /// Whether a short vowel here is heavy only by lengthening, which wants the princeps.
    #[inline(always)]
    pub(crate) const fn lengthens(self) -> bool {
        matches!(
            self,
            Self::Open | Self::WordEnd | Self::BeforeLiquid | Self::Hiatus | Self::InnerVowel
        )
    }

    /// The licence that `way` takes here.
    #[inline]
    pub(crate) const fn licence(self, way: Way) -> Option<Licence> {
        use {Length::*, Weight::*};
        Some(match (self, way.length, way.weight) {
            (Self::Closed | Self::Gap | Self::LineEnd, ..) => return None,
            (_, Long, Light) => Licence::Correption,
            (Self::StopLiquid, Short, Heavy) => Licence::StopLiquidSplit,
            (Self::StopLiquid | Self::VoicedNasal, Short, Light) => Licence::StopLiquidJoined,
            (Self::BeforeName, Short, Light) => Licence::ShortBeforeName,
            (Self::VoicedNasal | Self::BeforeName, ..) => return None,
            (Self::BeforeLiquid, Short, Heavy) => Licence::BeforeLiquid,
            (Self::Digamma, Short, Heavy) => Licence::Digamma,
            (_, Short, Heavy) => Licence::Lengthening,
            (Self::Hiatus, ..) => Licence::Hiatus,
            _ => return None,
        })
    }
}
