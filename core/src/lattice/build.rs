//! From a window of letters to arcs.

use super::{Arc, Form, Lattice, MAX_VOWELS};
use crate::Verse;
use crate::letters::{Marks, Sound, Word};
use crate::prosody::{Accent, Basis, Coda, Length, Nuclei, Nucleus, Pairing, Ways};

impl Arc {
    pub(super) const BLANK: Self = Self {
        from: 0,
        to: 0,
        first: 0,
        last: 0,
        word: 0,
        voiced: 0,
        rival: 0,
        from_end: 0,
        accent: 0,
        allowed: Ways::ALL,
        form: Form::Plain,
        coda: Coda::Closed,
        length: Some(Length::Long),
        basis: None,
    };
}

impl Lattice {
    pub(super) fn build(&mut self, verse: &Verse) {
        (self.arc_count, self.end, self.has_gap) = (0, 0, false);
        let trusted = Accent::is_trusted(&self.window);
        let mut nuclei = Nuclei::new();
        let mut previous = None;
        for index in 0..self.window.word_count {
            let word = self.window.words[index];
            if word.end <= self.window.own.start || word.start >= self.window.own.end {
                continue;
            }
            nuclei.find(&self.window, &word);
            if !self.has_room(&word, &nuclei) {
                self.window.own.end = word.start;
                break;
            }
            let accent = Accent::of(&self.window, &word, &nuclei, trusted);
            for (from_end, nucleus) in (0..nuclei.len()).rev().zip(nuclei.iter()) {
                if self.window.own.contains(&nucleus.first) {
                    let place = Arc {
                        word: index,
                        from_end: from_end as u8,
                        accent: accent.shape,
                        ..Arc::BLANK
                    };
                    previous = Some(self.add(nucleus, place, &accent, previous));
                }
            }
        }
        if self.window.marks.intersects(Marks::MACRON | Marks::BREVE)
            || !verse.constraints.is_empty()
        {
            self.bind(verse.constraints);
        }
    }

    #[inline(always)]
    fn has_room(&self, word: &Word, nuclei: &[Nucleus]) -> bool {
        let free = MAX_VOWELS.saturating_sub(self.end.into());
        let nodes = |nucleus: &Nucleus| if nucleus.pairing == Pairing::Sure { 1 } else { 2 };
        word.len() <= free || nuclei.iter().map(nodes).sum::<usize>() <= free
    }

    /// Adds the arcs that end with `nucleus`, and returns the index of the plain one.
    #[inline(always)]
    fn add(&mut self, nucleus: &Nucleus, place: Arc, accent: &Accent, previous: Option<u8>) -> u8 {
        let index = self.arc_count;
        let mut plain = self.arc_of(nucleus, Arc { from: self.end, rival: index, ..place });
        plain.to += u8::from(nucleus.pairing != Pairing::Sure);
        if nucleus.length.is_none()
            && let Some((length, basis)) = accent.law(&self.window, nucleus, place.from_end.into())
        {
            (plain.length, plain.basis) = (Some(length), Some(basis));
        }
        if self.window.letters[nucleus.first].sound == Sound::Gap {
            (plain.form, plain.coda, self.has_gap) = (Form::Gap, Coda::Closed, true);
        }
        self.end = plain.to;
        self.push(plain);
        if nucleus.pairing != Pairing::Sure {
            self.divide(plain);
        }
        if let Some(previous) = previous
            && self.arcs[previous].last + 1 == nucleus.first
        {
            self.join(self.arcs[previous], plain);
        }
        index
    }

    #[inline(always)]
    fn arc_of(&self, nucleus: &Nucleus, place: Arc) -> Arc {
        Arc {
            to: place.from + 1,
            first: nucleus.first,
            last: nucleus.last,
            voiced: self.arc_count,
            coda: Coda::after(&self.window, nucleus.first, nucleus.last, place.word),
            length: nucleus.length,
            basis: nucleus.length.is_none().then_some(Basis::Model),
            ..place
        }
    }

    /// Offers a doubtful diphthong as two syllables.
    #[cold]
    fn divide(&mut self, whole: Arc) {
        let first = Arc { form: Form::Divided, from_end: whole.from_end + 1, ..whole };
        self.push(self.arc_of(&Nucleus::single(&self.window, whole.first), first));
        let second =
            Arc { form: Form::Remainder, from: whole.from + 1, rival: self.arc_count, ..whole };
        self.push(self.arc_of(&Nucleus::single(&self.window, whole.last), second));
    }

    /// Offers two neighbouring vowels as one syllable.
    #[inline]
    fn join(&mut self, left: Arc, right: Arc) {
        use Sound::*;
        if left.form == Form::Gap || right.form == Form::Gap {
            return;
        }
        let (letter, word) = (&self.window.letters[left.first], &self.window.words[left.word]);
        let is_single = left.first == left.last;
        let form = match (left.coda == Coda::Hiatus && !letter.has(Marks::CUT), letter.sound) {
            (false, Epsilon) if is_single => Form::Synizesis,
            (false, Iota | Upsilon) if is_single => Form::Consonantal,
            (true, _) if is_single && left.length != Some(Length::Long) => Form::Elision,
            (true, Eta | Omega | Epsilon) if word.len() <= 4 => Form::Synizesis,
            _ => Form::RareSynizesis,
        };
        let joined = Arc {
            from: left.from,
            first: left.first,
            word: left.word,
            rival: left.rival,
            form,
            ..right
        };
        self.push(match form {
            Form::Consonantal | Form::Elision => joined,
            _ => Arc { voiced: self.arc_count, length: Some(Length::Long), basis: None, ..joined },
        });
    }

    #[inline(always)]
    fn push(&mut self, arc: Arc) {
        self.arcs[self.arc_count] = arc;
        self.arc_count += 1;
    }
}
