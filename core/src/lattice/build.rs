//! From a window of letters to arcs.

use core::hint::select_unpredictable as select;

use super::{Arc, Form, Lattice, MAX_VOWELS};
use crate::Verse;
use crate::letters::{MAX_WORDS, Marks, Peak, Sound};
use crate::prosody::{
    Accent, Basis, Coda, Diaereses, Length, Nucleus, Pairing, Ways, had_digamma, is_crasis,
};
use crate::table::Table;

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

/// What a word's vowels need to know of the whole word.
#[derive(Clone, Copy, Debug)]
#[repr(align(8))]
pub(super) struct Profile {
    /// The index after its last nucleus.
    end: u8,
    accent: Accent,
    next_had_digamma: bool,
}

impl Profile {
    pub const NONE: Self = Self { end: 0, accent: Accent::NONE, next_had_digamma: false };
}

impl Lattice {
    /// Each pass is one flat loop, since a loop for each word would end at an unforeseeable turn.
    pub(super) fn build(&mut self, verse: &Verse, diaereses: Option<Diaereses>) {
        self.nuclei.find(&self.window);
        if let Some(diaereses) = diaereses {
            self.nuclei.doubt(&self.window, diaereses);
        }
        self.profile_words();
        if 2 * self.nuclei.all().len() > MAX_VOWELS {
            self.keep_what_fits();
        }
        (self.arc_count, self.end, self.has_gap) = (0, 0, false);
        let mut previous = None;
        for index in 0..self.nuclei.all().len() as u8 {
            let nucleus = *self.nuclei.get_if(true, index);
            if self.window.own.contains(&nucleus.first) {
                let profile = self.profiles[nucleus.word];
                previous = Some(self.add(&nucleus, profile.end - 1 - index, &profile, previous));
            }
        }
        if self.window.marks.intersects(Marks::MACRON | Marks::BREVE)
            || !verse.constraints.is_empty()
        {
            self.bind(verse.constraints);
        }
    }

    #[inline(always)]
    fn profile_words(&mut self) {
        let Self { window, nuclei, profiles, .. } = self;
        let mut ends = Table::<u8, { MAX_WORDS.next_power_of_two() }>::filled(0);
        for (index, nucleus) in nuclei.all().iter().enumerate() {
            ends[nucleus.word] = index as u8 + 1;
        }
        let (trusted, mut start) = (Accent::is_trusted(window), 0);
        for index in 0..window.word_count {
            let end = ends[index].max(start);
            profiles[index] = Profile {
                end,
                accent: Accent::of(window, window.word(index), nuclei, start..end, trusted),
                next_had_digamma: had_digamma(window.beginning(window.word(index + 1))),
            };
            start = end;
        }
    }

    /// Leaves to the next window the words whose vowels there is no room for.
    fn keep_what_fits(&mut self) {
        let mut nodes = 0;
        for nucleus in self.nuclei.all().iter().filter(|one| self.window.own.contains(&one.first)) {
            nodes += 1 + usize::from(nucleus.pairing != Pairing::Sure);
            if nodes > MAX_VOWELS {
                self.window.own.end = self.window.word(nucleus.word).start;
                return;
            }
        }
    }

    /// Adds the arcs that end with `nucleus`, and returns the index of the plain one.
    #[inline(always)]
    fn add(&mut self, nucleus: &Nucleus, from_end: u8, word: &Profile, previous: Option<u8>) -> u8 {
        let index = self.arc_count;
        let place =
            Arc { from: self.end, rival: index, from_end, accent: word.accent.shape, ..Arc::BLANK };
        let mut plain = self.arc_of(nucleus, word, place);
        // A law speaks only of a vowel whose letters do not.
        let proved = word.accent.law(from_end);
        plain.length = select(proved.is_some(), proved, plain.length);
        plain.basis = select(proved.is_some(), Some(Basis::Accent), plain.basis);
        if is_crasis(&self.window, nucleus) && nucleus.length.is_none() {
            (plain.length, plain.basis) = (Some(Length::Long), Some(Basis::Spelling));
        }
        if self.window.letters[nucleus.first].sound == Sound::Gap {
            (plain.form, plain.coda, self.has_gap) = (Form::Gap, Coda::Closed, true);
        }
        plain.to += u8::from(nucleus.pairing != Pairing::Sure);
        self.end = plain.to;
        self.push(plain);
        if nucleus.pairing != Pairing::Sure {
            let is_undotted = nucleus.pairing == Pairing::Undotted;
            self.divide(index, word, if is_undotted { Form::Undotted } else { Form::Divided });
        }
        if let Some(previous) = previous
            && self.arcs[previous].last + 1 == nucleus.first
        {
            self.join(self.arcs[previous], plain);
        }
        index
    }

    #[inline(always)]
    fn arc_of(&self, nucleus: &Nucleus, word: &Profile, place: Arc) -> Arc {
        Arc {
            to: place.from + 1,
            first: nucleus.first,
            last: nucleus.last,
            word: nucleus.word,
            voiced: self.arc_count,
            coda: Coda::after(&self.window, nucleus, word.next_had_digamma),
            length: nucleus.length,
            basis: select(nucleus.length.is_none(), Some(Basis::Model), None),
            ..place
        }
    }

    /// Offers a doubtful diphthong as two syllables.
    #[inline(never)]
    fn divide(&mut self, index: u8, word: &Profile, form: Form) {
        let whole = self.arcs[index];
        let [first, second] = [whole.first, whole.last]
            .map(|letter| Nucleus::single(&self.window, Peak { letter, word: whole.word }));
        let place = Arc { form, from_end: whole.from_end + 1, ..whole };
        self.push(self.arc_of(&first, word, place));
        let place =
            Arc { form: Form::Remainder, from: whole.from + 1, rival: self.arc_count, ..whole };
        self.push(self.arc_of(&second, word, place));
    }

    /// Offers two neighbouring vowels as one syllable.
    #[inline]
    fn join(&mut self, left: Arc, right: Arc) {
        use Sound::*;
        if left.form == Form::Gap || right.form == Form::Gap {
            return;
        }
        let (letter, word) = (&self.window.letters[left.first], self.window.word(left.word));
        let is_single = left.first == left.last;
        let form = match (
            matches!(left.coda, Coda::Hiatus | Coda::LostDigamma) && !letter.has(Marks::CUT),
            letter.sound,
        ) {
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
