//! Word ends inside feet and between them.

use super::terms::{Caesura, Place};
use super::verse::Analysis;
use super::word::Juncture;

/// The end of a word and its appositives, inside a verse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Break {
    /// The syllable before it.
    pub syllable: usize,
    /// That syllable's place.
    pub place: Place,
    /// Whether it falls between feet. Inside one it is a caesura.
    pub is_diaeresis: bool,
    /// Its name in this metre.
    pub name: Option<Caesura>,
    /// Whether a word is elided there.
    pub has_elision: bool,
    /// Whether there is punctuation.
    pub has_pause: bool,
}

impl Analysis {
    /// The caesurae and diaereses, in order.
    pub fn breaks(&self) -> impl Iterator<Item = Break> {
        (0..self.beats.len().saturating_sub(1)).filter_map(|syllable| self.break_after(syllable))
    }

    /// The names that breaks have in the verse's metre.
    pub fn possible_caesurae(&self) -> impl Iterator<Item = Caesura> {
        self.scheme.into_iter().flat_map(|scheme| scheme.caesurae).map(|&(_, name)| name)
    }

    /// The break that divides the verse. Of the metre's two usual ones it is that with punctuation,
    /// or else the commoner; failing both, a hexameter's hephthemimeral or a trimeter's median.
    pub fn main_caesura(&self) -> Option<Break> {
        let scheme = self.scheme?;
        let found = scheme.caesurae.iter().take(scheme.main).enumerate();
        let found = found.filter_map(|(rank, &(place, _))| Some((rank, self.break_at(place)?)));
        found.min_by_key(|&(rank, found)| (rank >= 2, !found.has_pause)).map(|(_, found)| found)
    }

    pub(super) fn break_at(&self, place: Place) -> Option<Break> {
        self.break_after(self.at(place)?)
    }

    fn break_after(&self, syllable: usize) -> Option<Break> {
        let beat = self.beats.get(syllable).filter(|beat| beat.after == Juncture::Free)?;
        let place = self.place(syllable)?;
        let named = self.scheme?.caesurae.iter().find(|&&(named, _)| named == place);
        Some(Break {
            syllable,
            place,
            is_diaeresis: self.ends_foot(syllable),
            name: named.map(|&(_, name)| name),
            has_elision: beat.has_elision,
            has_pause: beat.has_pause,
        })
    }
}

#[cfg(all(test, feature = "embedded-model"))]
mod tests {
    use super::super::verse::analysed;
    use super::Caesura::*;

    #[test]
    fn each_caesura_falls_where_its_example_says() {
        for (metre, name, is_main, marked) in [
            ("hexameter", Trithemimeral, false, "οὐλομένην, ‖ ἣ μυρί’ Ἀχαιοῖς ἄλγε’ ἔθηκε"),
            ("hexameter", Penthemimeral, true, "μῆνιν ἄειδε θεὰ ‖ Πηληϊάδεω Ἀχιλῆος"),
            ("hexameter", Trochaic, true, "ἄνδρα μοι ἔννεπε, Μοῦσα, ‖ πολύτροπον, ὃς μάλα πολλά"),
            ("hexameter", Hephthemimeral, true, "διογενὲς Λαερτιάδη, ‖ πολυμήχαν’ Ὀδυσσεῦ"),
            ("hexameter", Bucolic, false, "ἄνδρα μοι ἔννεπε, Μοῦσα, πολύτροπον, ‖ ὃς μάλα πολλά"),
            ("pentameter", Median, true, "κείμεθα τοῖς κείνων ‖ ῥήμασι πειθόμενοι"),
            ("trimeter", Penthemimeral, true, "Κόλχων ἐς αἶαν ‖ κυανέας Συμπληγάδας"),
            ("trimeter", Hephthemimeral, true, "ἥκω νεκρῶν κευθμῶνα ‖ καὶ σκότου πύλας"),
        ] {
            let analysis = analysed(metre, &marked.replace('‖', "   "));
            let found = analysis.breaks().find(|found| found.name == Some(name)).unwrap();
            let word = &analysis.words()[analysis.word_of(found.syllable + 1).unwrap()];
            assert_eq!(word.span.start, marked.find('‖').unwrap() + "‖ ".len(), "{marked}");
            assert_eq!(analysis.main_caesura() == Some(found), is_main, "{marked}");
        }
    }

    #[test]
    fn no_caesura_follows_a_prepositive() {
        // ἣ ends the second foot, and leans on μυρί’.
        let analysis = analysed("hexameter", "οὐλομένην, ἣ μυρί’ Ἀχαιοῖς ἄλγε’ ἔθηκε");
        let breaks: Vec<_> =
            analysis.breaks().map(|it| (it.place.number(), it.is_diaeresis)).collect();
        assert_eq!(breaks, [(3.0, false), (5.5, false), (8.0, true), (9.5, false)]);
        assert!(analysis.main_caesura().unwrap().has_elision);
    }
}
