//! What follows a vowel, and what that does to the syllable's weight.

use crate::cost::{Cost, Odds};
use crate::licence::{Chance, Family, Licence};
use crate::quantity::{Length, Way, Ways, Weight};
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

/// The set of the codas, a bit for each, of which `$holds` is true.
macro_rules! codas_where {
    (|$coda:ident| $holds:expr) => {{
        let (mut set, mut rest) = (0, Coda::ALL.as_slice());
        while let &[$coda, ref later @ ..] = rest {
            (set, rest) = (set | ($holds as u32) << $coda as u8, later);
        }
        set
    }};
}

/// A way that is this unlikely is not taken for the sake of the model's verdict on a length.
const FAR_FETCHED: Odds = Odds::nats(-7.0);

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

    /// The coda with this number.
    #[cfg_attr(speed, inline(always))]
    pub(crate) fn numbered(number: usize) -> Self {
        static CODAS: Table<Coda, 16> = tabulate!(|number| Coda::ALL[number % Coda::ALL.len()]);
        CODAS[number]
    }

    /// The chance that the syllable is heavy, given the length of its vowel.
    #[inline(always)]
    pub const fn chance_of_heavy(self, family: Family, length: Length) -> Chance {
        let [short, long] = self.chances(family);
        if matches!(length, Length::Short) { short } else { long }
    }

    /// The costs of the syllable's being light and heavy, which may be the `learned` ones.
    #[cfg_attr(speed, inline(always))]
    pub(crate) const fn costs_of_weights(
        self,
        family: Family,
        length: Length,
        learned: [Cost; 2],
    ) -> [Cost; 2] {
        /// No fixed chance leaves both weights impossible.
        const LEARNED: [Cost; 2] = [Cost::NEVER; 2];
        static COSTS: Table<[Cost; 2], 128> = tabulate!(|i| {
            let coda = Coda::ALL[i % 16 % Coda::ALL.len()];
            match coda.chance_of_heavy(Family::ALL[i / 32], Length::long_if(i / 16 % 2 == 1)) {
                Chance::Fixed(odds) => odds.costs(),
                Chance::Learned => LEARNED,
            }
        });
        let costs @ [light, heavy] =
            COSTS.at(32 * family as usize + 16 * length as usize + self as usize);
        if light.0 & heavy.0 == Cost::NEVER.0 { learned } else { costs }
    }

    #[inline(always)]
    const fn chances(self, family: Family) -> [Chance; 2] {
        let epic = matches!(family, Family::Dactylic);
        match (self, family) {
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
        }
    }

    /// The odds of a way's weight, unless they are the model's to give.
    const fn odds(self, family: Family, way: Way) -> Option<i16> {
        match (self.chance_of_heavy(family, way.length), way.weight) {
            (Chance::Learned, _) => None,
            (Chance::Fixed(odds), Weight::Heavy) => Some(odds.0),
            (Chance::Fixed(odds), Weight::Light) => Some(-odds.0),
        }
    }

    const fn is_usual(self, family: Family, way: Way) -> bool {
        let is_heavy = matches!(way.weight, Weight::Heavy);
        match (self.odds(family, way), self) {
            (Some(odds), _) => odds > Odds::nats(-3.0).0,
            (_, Self::BeforeLiquid | Self::Digamma) => {
                !is_heavy || matches!(family, Family::Dactylic)
            }
            (_, Self::Hiatus | Self::LostDigamma) => is_heavy || !matches!(family, Family::Iambic),
            _ => true,
        }
    }

    /// Whether a syllable of this way's weight is never given this way's length.
    const fn rules_out(self, family: Family, way: Way) -> bool {
        let other = Way::new(Length::long_if(matches!(way.length, Length::Short)), way.weight);
        match (self.odds(family, way), self.odds(family, other)) {
            (Some(odds), other) => {
                odds == Odds::NEVER.0 || other.is_some() && odds <= FAR_FETCHED.0
            }
            (None, _) => false,
        }
    }

    /// The ways that need no rare licence.
    pub fn usual_ways(self, family: Family) -> Ways {
        Ways::that(|way| Self::usual_with(family, way) & self.alone() != 0)
    }

    /// The codas before which `way` needs no rare licence.
    #[cfg_attr(speed, inline(always))]
    pub(crate) const fn usual_with(family: Family, way: Way) -> u32 {
        let sets: &Table<u32, 16> =
            &tabulate!(|i| codas_where!(|coda| coda.is_usual(Family::ALL[i / 4], Way::ALL[i % 4])));
        sets.at(4 * family as usize + way.index())
    }

    /// The codas before which the weight of `way` shows that the vowel has the other length.
    #[cfg_attr(speed, inline(always))]
    pub(crate) const fn ruling_out(family: Family, way: Way) -> u32 {
        let sets: &Table<u32, 16> = &tabulate!(|i| codas_where!(
            |coda| coda.rules_out(Family::ALL[i / 4], Way::ALL[i % 4])
        ));
        sets.at(4 * family as usize + way.index())
    }

    /// The codas before which the model weighs a short vowel's syllable, and a long one's.
    pub(crate) const LEARNED: [u32; 2] = [
        codas_where!(|coda| matches!(coda.chances(Family::Lyric), [Chance::Learned, _])),
        codas_where!(|coda| matches!(coda.chances(Family::Lyric), [_, Chance::Learned])),
    ];
    /// Those of which [`Coda::lengthens`] holds.
    pub(crate) const LENGTHENING: u32 = codas_where!(|coda| coda.lengthens());
    /// Those that hide the length of a vowel inside its word from every metre.
    pub(crate) const HIDING: u32 = Self::Closed.alone() | Self::VoicedNasal.alone();

    /// The set of this one coda.
    #[cfg_attr(speed, inline(always))]
    pub(crate) const fn alone(self) -> u32 {
        1 << self as u8
    }

    /// The codas before which `way` takes a licence.
    #[cfg_attr(speed, inline(always))]
    pub(crate) const fn licensing(way: Way) -> u32 {
        let sets: &Table<u32, 4> =
            &tabulate!(|i| codas_where!(|coda| coda.licence(Way::ALL[i]).is_some()));
        sets.at(way.index())
    }

    /// Whether the weight of a word's last syllable hangs on how the next word begins.
    #[cfg_attr(speed, inline(always))]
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
    #[cfg_attr(speed, inline(always))]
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
    #[cfg_attr(speed, inline(always))]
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
