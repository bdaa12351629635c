//! The places where poets avoid ending a word.

use super::appositive::Leaning;
use super::terms::{Law, Place};
use super::verse::Analysis;
use crate::quantity::Weight::{Heavy, Light};

/// A word end that a law forbids.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Breach {
    /// The law.
    pub law: Law,
    /// The syllable before the word end.
    pub syllable: usize,
}

impl Analysis {
    /// The laws of the verse's metre.
    pub fn laws(&self) -> &'static [Law] {
        self.scheme.map_or(&[], |scheme| scheme.laws)
    }

    /// Where it breaks them.
    pub fn breaches(&self) -> impl Iterator<Item = Breach> {
        self.laws().iter().filter_map(|&law| Some(Breach { law, syllable: self.breach_of(law)? }))
    }

    fn breach_of(&self, law: Law) -> Option<usize> {
        let place = match law {
            Law::Hermann => Place::half_past(7),
            Law::Porson => Place::of(self.beats.last()?.position?.element.checked_sub(2)?),
            Law::MeyerFirst => Place::half_past(3),
            Law::MeyerSecond => Place::of(5),
            Law::MeyerThird => Place::of(9),
            Law::Naeke => Place::of(8),
        };
        let syllable = self.at(place)?;
        let group = self.group_ending_at(syllable)?;
        let is_broken = match law {
            Law::Hermann => true,
            Law::Porson => {
                let word = self.words.get(self.word_of(syllable)?)?;
                let stands_alone = word.syllables.len() == 1 && word.leaning == Leaning::Free;
                self.weight(syllable)? == Heavy && !stands_alone
            }
            Law::MeyerFirst => self.place(group.start)? <= Place::of(2),
            Law::MeyerSecond => group.len() == 2 && self.weight(group.start)? == Light,
            Law::MeyerThird => self.break_at(Place::of(5)).is_some(),
            Law::Naeke => self.weight(syllable)? == Heavy,
        };
        is_broken.then_some(syllable)
    }
}

#[cfg(all(test, feature = "embedded-model"))]
mod tests {
    use super::super::verse::analysed;
    use super::Law::*;

    #[test]
    fn each_law_is_broken_where_its_example_says() {
        for (law, marked) in [
            (Hermann, "Πηλεύς θήν μοι ἔπειτα γυναῖκα | γαμέσσεται αὐτός"),
            (Porson, "Ἄτλας ὁ χαλκέοισι νώτοις | οὐρανόν"),
            (MeyerFirst, "μῆνιν ἄειδε | θεὰ Πηληϊάδεω Ἀχιλῆος"),
            (MeyerSecond, "μῆνιν ἄειδε θεὰ | Πηληϊάδεω Ἀχιλῆος"),
            (MeyerThird, "μῆνιν ἄειδε θεὰ Πηληϊάδεω | Ἀχιλῆος"),
            (Naeke, "οὐλομένην, ἣ μυρί’ Ἀχαιοῖς | ἄλγε’ ἔθηκε"),
        ] {
            let metre = if law == Porson { "trimeter" } else { "hexameter" };
            let analysis = analysed(metre, &marked.replace('|', " "));
            let breach = analysis.breaches().find(|breach| breach.law == law).expect(marked);
            let word = &analysis.words()[analysis.word_of(breach.syllable).unwrap()];
            assert_eq!(word.span.end + 1, marked.find('|').unwrap(), "{marked}");
        }
    }

    #[test]
    fn appositives_and_monosyllables_break_no_law() {
        for (metre, law, verse) in [
            ("hexameter", Hermann, "ἄνδρα μοι ἔννεπε, Μοῦσα, πολύτροπον, ὃς μάλα πολλά"),
            ("hexameter", Hermann, "Πηλεύς θήν μοι ἔπειτα γυναῖκά γε μάσσεται αὐτός"),
            ("hexameter", Naeke, "Ἀτρεΐδης τε ἄναξ ἀνδρῶν καὶ δῖος Ἀχιλλεύς"),
            ("trimeter", Porson, "ἥκω νεκρῶν κευθμῶνα καὶ σκότου πύλας"),
            ("trimeter", Porson, "Ἄτλας ὁ χαλκέοισι νώτοις γὰρ φέρει"),
            ("trimeter", Porson, "Ἄτλας ὁ χαλκέοις πόνοις γῆν οὐρανόν"),
        ] {
            let analysis = analysed(metre, verse);
            assert!(analysis.laws().contains(&law));
            assert!(analysis.breaches().all(|breach| breach.law != law), "{verse}");
        }
    }
}
