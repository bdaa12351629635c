//! The places, caesurae and laws that metricians have names for.

use crate::result::Position;

/// A place in a verse: the number of an element, or half less for the first of its two syllables.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place(u8);

impl Place {
    /// The end of this element, counted from 1.
    pub const fn of(element: u8) -> Self {
        Self(element.saturating_mul(2))
    }

    /// The first of two light syllables after this element.
    pub const fn half_past(element: u8) -> Self {
        Self(Self::of(element).0.saturating_add(1))
    }

    /// The place as a number, such as 5.5.
    pub fn number(self) -> f32 {
        f32::from(self.0) / 2.0
    }
}

impl From<Position> for Place {
    fn from(Position { element, half }: Position) -> Self {
        if half == Some(0) { Self::half_past(element) } else { Self::of(element.saturating_add(1)) }
    }
}

impl core::fmt::Display for Place {
    fn fmt(&self, f: &mut core::fmt::Formatter) -> core::fmt::Result {
        write!(f, "{}{}", self.0 / 2, if self.0 % 2 == 1 { ".5" } else { "" })
    }
}

/// A caesura or diaeresis that has a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Caesura {
    /// After the third element: οὐλομένην, ‖ ἣ μυρί’ Ἀχαιοῖς ἄλγε’ ἔθηκε.
    Trithemimeral,
    /// After the fifth: μῆνιν ἄειδε θεὰ ‖ Πηληϊάδεω Ἀχιλῆος.
    Penthemimeral,
    /// Between the shorts of the third foot: ἄνδρα μοι ἔννεπε, Μοῦσα, ‖ πολύτροπον, ὃς μάλα πολλά.
    Trochaic,
    /// After the seventh element: διογενὲς Λαερτιάδη, ‖ πολυμήχαν’ Ὀδυσσεῦ.
    Hephthemimeral,
    /// After a hexameter's fourth foot: ἄνδρα μοι ἔννεπε, Μοῦσα, πολύτροπον, ‖ ὃς μάλα πολλά.
    Bucolic,
    /// In the middle of the verse: κείμεθα τοῖς κείνων ‖ ῥήμασι πειθόμενοι.
    Median,
}

impl Caesura {
    /// Every one.
    pub const ALL: [Self; 6] = {
        use Caesura::*;
        [Trithemimeral, Penthemimeral, Trochaic, Hephthemimeral, Bucolic, Median]
    };

    /// The name used in output.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Trithemimeral => "trithemimeral",
            Self::Penthemimeral => "penthemimeral",
            Self::Trochaic => "trochaic",
            Self::Hephthemimeral => "hephthemimeral",
            Self::Bucolic => "bucolic",
            Self::Median => "median",
        }
    }
}

/// A law of the hexameter, or Porson's. A word counts together with its appositives. Each example
/// breaks its law at the `|`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Law {
    /// No word ends between the shorts of the fourth foot:
    /// Πηλεύς θήν μοι ἔπειτα γυναῖκα | γαμέσσεται αὐτός.
    Hermann,
    /// In a trimeter or trochaic tetrameter, no word but a monosyllable ends with a heavy syllable
    /// before the last three elements: Ἄτλας ὁ χαλκέοισι νώτοις | οὐρανόν.
    Porson,
    /// No word that begins in the first foot ends between the shorts of the second:
    /// μῆνιν ἄειδε | θεὰ Πηληϊάδεω Ἀχιλῆος.
    MeyerFirst,
    /// No iambic word stands before the penthemimeral caesura: μῆνιν ἄειδε θεὰ | Πηληϊάδεω Ἀχιλῆος.
    MeyerSecond,
    /// Words do not end after both the third and the fifth foot's long:
    /// μῆνιν ἄειδε θεὰ Πηληϊάδεω | Ἀχιλῆος.
    MeyerThird,
    /// No word ends with a spondee in the fourth foot: οὐλομένην, ἣ μυρί’ Ἀχαιοῖς | ἄλγε’ ἔθηκε.
    Naeke,
}

impl Law {
    /// Every law.
    pub const ALL: [Self; 6] = {
        use Law::*;
        [Hermann, Porson, MeyerFirst, MeyerSecond, MeyerThird, Naeke]
    };

    /// The name used in output.
    pub const fn name(self) -> &'static str {
        self.names().0
    }

    /// What the handbooks call it.
    pub const fn title(self) -> &'static str {
        self.names().1
    }

    const fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Hermann => ("hermann", "Hermann’s bridge"),
            Self::Porson => ("porson", "Porson’s law"),
            Self::MeyerFirst => ("meyer-1", "Meyer’s first law"),
            Self::MeyerSecond => ("meyer-2", "Meyer’s second law"),
            Self::MeyerThird => ("meyer-3", "Meyer’s third law"),
            Self::Naeke => ("naeke", "Naeke’s law"),
        }
    }
}
