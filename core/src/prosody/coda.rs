//! What follows a vowel, and what that does to the syllable's weight.

use super::{Chance, Family, Length, Licence, Nucleus, Way, Ways, Weight};
use crate::Odds;
use crate::letters::{Manner, Marks, Sound, Window};
use crate::model::Verdict;
use crate::table::{IS_SMALL_MACHINE, Table, tabulate};

/// The letters between a vowel and the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Coda {
    /// One consonant inside a word: λό-γος.
    Open,
    /// One consonant at a word end: δὲ καί, λόγος ἐστί.
    WordEnd,
    /// A word end, then λ, μ, ν, ρ or σ alone: ἐνὶ μεγάροισι.
    BeforeLiquid,
    /// One consonant beside a lost ϝ: γάρ οἱ, ἔδεισεν.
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
    /// One consonant before a written ϝ, which song may still pass over: τὸν ϝοῖκον.
    WrittenDigamma,
    /// A word end, then a vowel that has lost its ϝ: μέγα ἰάχουσα.
    LostDigamma,
}

/// What one family allows before one coda.
#[derive(Clone, Copy)]
struct Rule {
    heavy: [Chance; 2],
    usual: Ways,
    /// The ways that no verdict of the model could make the likelier of their weight.
    hopeless: Ways,
}

static RULES: Table<Table<Rule, 16>, 4> = tabulate!(|family| {
    let mut rules = Table::filled(Coda::Open.rule(Family::ALL[family]));
    let mut coda = 0;
    while coda < Coda::ALL.len() {
        rules.0[coda] = Coda::ALL[coda].rule(Family::ALL[family]);
        coda += 1;
    }
    rules
});

impl Coda {
    pub(crate) const ALL: [Self; 15] = {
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
            WrittenDigamma,
            LostDigamma,
        ]
    };

    /// The coda of `nucleus`. `next_had_digamma` tells of the word after its own.
    #[inline(always)]
    pub(crate) fn after(window: &Window, nucleus: &Nucleus, next_had_digamma: bool) -> Self {
        const SOUNDS: usize = Sound::ALL.len();
        static BY_LETTERS: Table<[[[Coda; 2]; 2]; 2], { SOUNDS * SOUNDS }> = tabulate!(|pair| {
            let (mut codas, mut case) = ([[[Coda::Open; 2]; 2]; 2], 0);
            while case < 8 {
                let a = (Sound::ALL[pair / SOUNDS], case & 4 != 0);
                let b = (Sound::ALL[pair % SOUNDS], case & 2 != 0);
                codas[case / 4][case / 2 % 2][case % 2] = Coda::of_letters(a, b, case & 1 != 0);
                case += 1;
            }
            codas
        });
        static IN_CASE: Table<Coda, 512> = tabulate!(|case| Coda::in_case(case));
        let [a, b, c] = [1, 2, 3].map(|distance| &window.letters[nucleus.last + distance]);
        #[expect(clippy::indexing_slicing, reason = "the indices are truth values")]
        let coda = if IS_SMALL_MACHINE {
            Self::of_letters(
                (a.sound, a.starts_word()),
                (b.sound, b.starts_word()),
                c.sound.is_vowel(),
            )
        } else {
            BY_LETTERS[a.sound as usize * SOUNDS + b.sound as usize][usize::from(a.starts_word())]
                [usize::from(b.starts_word())][usize::from(c.sound.is_vowel())]
        };

        let vowel = &window.letters[nucleus.last];
        let is_glide = (nucleus.first < nucleus.last) & (vowel.sound == Sound::Iota);
        let case = [
            is_glide,
            vowel.has(Marks::CUT),
            a.has(Marks::CUT),
            a.starts_word() & b.starts_word(),
            next_had_digamma,
        ];
        let case =
            case.into_iter().fold(coda as usize, |bits, holds| bits << 1 | usize::from(holds));
        let coda = if IS_SMALL_MACHINE { Self::in_case(case) } else { IN_CASE[case] };
        // ἔδεισεν was once ἔδϝεισεν.
        if (a.sound == Sound::Delta) & (b.sound == Sound::Epsilon) & (c.sound == Sound::Iota)
            && window.letters[nucleus.last + 4].sound == Sound::Sigma
            && window.word(nucleus.word).end > nucleus.last + 4
        {
            return Self::Digamma;
        }
        coda
    }

    /// What becomes of a coda, whose number stands above five bits: whether the vowel is a diphthong
    /// in ι, and whether it is cut off; whether the next letter is cut off, and whether it is a word
    /// by itself; and whether the next word had a digamma.
    #[expect(clippy::indexing_slicing, reason = "the index is a remainder")]
    const fn in_case(case: usize) -> Self {
        let (is_glide, is_cut, is_next_cut) = (case & 16 != 0, case & 8 != 0, case & 4 != 0);
        let (is_next_alone, had_digamma) = (case & 2 != 0, case & 1 != 0);
        match Self::ALL[case / 32 % Self::ALL.len()] {
            Self::InnerVowel if is_glide => Self::InnerGlide,
            Self::Hiatus if had_digamma && !is_cut => Self::LostDigamma,
            // A word of one consonant stands between the vowel and any digamma.
            Self::WordEnd if is_next_alone => Self::WordEnd,
            Self::WordEnd if is_next_cut => Self::Open,
            Self::WordEnd if had_digamma => Self::Digamma,
            coda => coda,
        }
    }

    /// The coda that the next three letters make. Of two, it is told whether they start a word.
    const fn of_letters(
        (a, a_starts): (Sound, bool),
        (b, b_starts): (Sound, bool),
        is_third_a_vowel: bool,
    ) -> Self {
        use Manner as M;
        match (a.manner(), b.manner()) {
            (M::End, _) => Self::LineEnd,
            (M::Gap, _) => Self::Gap,
            (M::Vowel, _) if a_starts => Self::Hiatus,
            (M::Vowel, _) => Self::InnerVowel,
            (M::Double, M::Vowel) if matches!(a, Sound::Zeta) && a_starts => Self::BeforeName,
            (M::Double, _) => Self::Closed,
            (M::Liquid | M::Nasal | M::Sigma, M::Vowel) if a_starts && !b_starts => {
                Self::BeforeLiquid
            }
            (_, M::Vowel) if a_starts || b_starts => Self::WordEnd,
            (_, M::Vowel) => Self::Open,
            (_, M::Gap) => Self::Gap,
            _ if !is_third_a_vowel => Self::Closed,
            (_, M::Digamma) => Self::WrittenDigamma,
            _ if b_starts => Self::Closed,
            (M::Voiceless, M::Liquid | M::Nasal) | (M::Voiced, M::Liquid) => Self::StopLiquid,
            (M::Voiced, M::Nasal) => Self::VoicedNasal,
            _ => match (a, b) {
                (Sound::Mu, Sound::Nu) => Self::VoicedNasal,
                (Sound::Sigma, Sound::Kappa) if a_starts => Self::BeforeName,
                _ => Self::Closed,
            },
        }
    }

    /// The chance that the syllable is heavy, given the length of its vowel.
    #[inline(always)]
    pub const fn chance_of_heavy(self, family: Family, length: Length) -> Chance {
        let [short, long] = self.looked_up(family).heavy;
        if matches!(length, Length::Short) { short } else { long }
    }

    /// The ways that need no rare licence.
    #[inline(always)]
    pub const fn usual_ways(self, family: Family) -> Ways {
        self.looked_up(family).usual
    }

    /// Whether a syllable of this weight has only one length to its vowel.
    #[inline(always)]
    pub(crate) const fn shows_length(self, family: Family, weight: Weight) -> bool {
        self.looked_up(family).hopeless.allows(weight)
    }

    #[inline(always)]
    #[expect(clippy::indexing_slicing, reason = "every family and coda has its slot")]
    const fn looked_up(self, family: Family) -> &'static Rule {
        &RULES.0[family as usize].0[self as usize]
    }

    const fn rule(self, family: Family) -> Rule {
        let epic = matches!(family, Family::Dactylic);
        let heavy = match (self, family) {
            (Self::Closed, _) => [Chance::ALWAYS; 2],
            (
                Self::StopLiquid | Self::VoicedNasal | Self::BeforeName | Self::WrittenDigamma,
                Family::Prose,
            ) => [Chance::ALWAYS; 2],
            (Self::LineEnd, _) | (_, Family::Prose) => [Chance::NEVER, Chance::ALWAYS],
            (Self::Open, _) => [Chance::seldom(if epic { 9.5 } else { 11.0 }), Chance::ALWAYS],
            (Self::WordEnd, _) => [Chance::seldom(if epic { 4.0 } else { 9.5 }), Chance::ALWAYS],
            (Self::BeforeLiquid | Self::Digamma | Self::StopLiquid, _) => {
                [Chance::Learned, Chance::ALWAYS]
            }
            (Self::VoicedNasal | Self::BeforeName, _) => {
                [Chance::nearly_always(6.5), Chance::ALWAYS]
            }
            (Self::WrittenDigamma, _) => [Chance::nearly_always(1.5), Chance::ALWAYS],
            (Self::Hiatus, _) => [Chance::seldom(if epic { 4.0 } else { 9.5 }), Chance::Learned],
            (Self::LostDigamma, _) => {
                [Chance::seldom(if epic { 2.0 } else { 9.5 }), Chance::Learned]
            }
            (Self::InnerVowel, _) => [Chance::seldom(9.5), Chance::nearly_always(7.0)],
            (Self::InnerGlide, _) => [Chance::NEVER, Chance::Learned],
            (Self::Gap, _) => [Chance::Fixed(Odds::nats(-0.5)), Chance::Fixed(Odds::nats(2.0))],
        };
        let spoken = matches!(family, Family::Iambic);
        let (mut usual, mut hopeless) = (Ways::NONE, Ways::NONE);
        let mut index = 0;
        #[expect(clippy::indexing_slicing, reason = "called at compile time")]
        while index < Way::ALL.len() {
            let way = Way::ALL[index];
            let is_heavy = matches!(way.weight, Weight::Heavy);
            let is_usual = match (heavy[way.length as usize], self) {
                (Chance::Fixed(odds), _) => {
                    let odds = if is_heavy { odds.0 } else { -odds.0 };
                    let is_sole = matches!(heavy[1 - way.length as usize], Chance::Fixed(_));
                    let is_hopeless = odds == Odds::NEVER.0 || (is_sole && odds < -Verdict::SUREST);
                    hopeless = hopeless.with(way, is_hopeless);
                    odds > Odds::nats(-3.0).0
                }
                (Chance::Learned, Self::BeforeLiquid | Self::Digamma) => !is_heavy || epic,
                (Chance::Learned, Self::Hiatus | Self::LostDigamma) => is_heavy || !spoken,
                (Chance::Learned, _) => true,
            };
            usual = usual.with(way, is_usual);
            index += 1;
        }
        Rule { heavy, usual, hopeless }
    }

    /// Whether the weight of a word's last syllable hangs on how the next word begins.
    #[inline(always)]
    pub(crate) const fn is_fork_at_word_end(self) -> bool {
        matches!(
            self,
            Self::Digamma
                | Self::Hiatus
                | Self::LostDigamma
                | Self::StopLiquid
                | Self::BeforeLiquid
        )
    }

    /// Whether a short vowel here is heavy only by lengthening, which wants the princeps.
    #[inline(always)]
    pub(crate) const fn lengthens(self) -> bool {
        matches!(
            self,
            Self::Open
                | Self::WordEnd
                | Self::BeforeLiquid
                | Self::Hiatus
                | Self::LostDigamma
                | Self::InnerVowel
        )
    }

    /// The licence that `way` takes here.
    #[inline(always)]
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
            (Self::Digamma | Self::WrittenDigamma, Short, Heavy) => Licence::Digamma,
            (Self::LostDigamma, ..) => Licence::Digamma,
            (_, Short, Heavy) => Licence::Lengthening,
            (Self::Hiatus, ..) => Licence::Hiatus,
            _ => return None,
        })
    }
}
