//! From the masks of the letters to those of the vowels.

use super::arcs::{Arcs, Gate, Halves};
use crate::letters::{Marks, Masks, Sound, Window, with_masks};
use crate::licence::Family;
use crate::mask::{Mask, Planes, below, next, previous};
use crate::prosody::accent::{Accents, crasis, written_lengths};
use crate::prosody::{Coda, Diaereses, Diphthongs, Joins, boundary, codas};
use crate::quantity::{Length, Way};
use crate::simd::Backend;
use crate::table::Table;
use crate::verse::Verse;

/// The most vowels scanned at once. A longer text has no metre, and is read in windows.
pub const MAX_VOWELS: usize = 40;

/// The candidate syllables of a verse, or of one window of a longer text.
#[derive(Clone, Debug)]
pub struct Lattice {
    pub(crate) window: Window,
    /// How many vowels there are, and so the last node.
    pub(crate) end: u8,
    /// How many letters earlier windows had.
    pub(crate) letters_passed: usize,
    /// The last letter of each vowel, as a mask of letters and as a list.
    pub(crate) places: u128,
    pub(super) last_letters: Table<u8, 64>,
    /// The letter that opens each syllable but the first, if clusters are split.
    pub(crate) onsets: u128,
    /// The letters that are no vowels.
    pub(crate) consonants: u128,

    /// The vowels of two letters.
    pub(super) diphthongs: u64,
    pub(crate) halves: Halves,
    /// The first halves of the diphthongs that are doubtful only because a diaeresis may be left out.
    pub(crate) undotted: u64,
    /// The second halves that make an [`Coda::InnerGlide`] when their diphthong is whole.
    pub(super) glides: u64,
    pub(crate) gaps: u64,
    pub(crate) codas: Planes<u64, 4>,
    pub(crate) accents: Accents,
    /// The vowels that are short and long, by their letters, an accent or a crasis.
    pub(crate) known: [u64; 2],
    /// α, ι and υ whose letters do not show their length, and those of them that are a crasis.
    pub(crate) ambiguous: u64,
    pub(super) crasis: u64,
    /// The vowels that the text marks short, and long.
    pub(super) marked: [u64; 2],
    pub(crate) joins: Joins<u64>,
    /// What each family of verse allows with no rare licence, whatever the caller has marked.
    pub(crate) gates: Table<Gate, 3>,

    /// For each [`Way`], the arcs that the caller's marks and constraints bar from it.
    pub(super) barred: Table<Arcs, 4>,
    /// Whether there may be any.
    pub(crate) is_bound: bool,
    /// The vowels whose length the caller gives.
    pub(crate) given: u64,

    /// Whether there is a mark that Modern Greek lacks.
    pub(crate) is_polytonic: bool,
}

impl Default for Lattice {
    fn default() -> Self {
        Self::new()
    }
}

impl Lattice {
    /// An empty lattice.
    pub const fn new() -> Self {
        Self {
            window: Window::new(),
            end: 0,
            letters_passed: 0,
            places: 0,
            last_letters: Table::filled(0),
            onsets: 0,
            consonants: 0,
            diphthongs: 0,
            halves: Halves(0),
            undotted: 0,
            glides: 0,
            gaps: 0,
            codas: Planes([0; 4]),
            accents: Accents { word_last: 0, shapes: Planes([0; 8]), proved: [0; 2] },
            known: [0; 2],
            ambiguous: 0,
            crasis: 0,
            marked: [0; 2],
            joins: Joins { all: 0, synizesis: 0, consonantal: 0, elision: 0 },
            gates: Table::filled(Gate::SHUT),
            barred: Table::filled(Arcs::NONE),
            is_bound: false,
            given: 0,
            is_polytonic: false,
        }
    }

    /// Reads the first window of a verse, and binds nothing. With `diaereses` it offers to divide
    /// the diphthongs that may hide one.
    #[cfg_attr(speed, inline(always))]
    pub(crate) fn start(&mut self, verse: &Verse, diaereses: Option<Diaereses>, backend: Backend) {
        self.window.start(verse);
        self.letters_passed = 0;
        self.build(diaereses, backend);
    }

    /// Reads the next window of the same verse. Returns whether there was one.
    pub(crate) fn move_on(&mut self, verse: &Verse, backend: Backend) -> bool {
        let passed = self.window.own.len();
        self.window.advance(verse) && {
            self.letters_passed += passed.max(1);
            self.build(None, backend);
            true
        }
    }

    #[inline(never)]
    fn build(&mut self, diaereses: Option<Diaereses>, backend: Backend) {
        backend.run(
            #[cfg_attr(speed, inline(always))]
            |backend| {
                with_masks!(self.window, backend, |letters| self
                    .gather(letters, diaereses, backend))
            },
        );
    }

    #[cfg_attr(speed, inline(always))]
    fn gather<M: Mask>(
        &mut self,
        letters: &Masks<M>,
        diaereses: Option<Diaereses>,
        backend: Backend,
    ) {
        let diphthongs = Diphthongs::of(letters);
        let undotted = match diaereses {
            Some(diaereses) => diaereses.among(diphthongs.sure, letters, &self.window),
            None => M::NONE,
        };
        let (pairs, sure) = (diphthongs.all(), diphthongs.sure & !undotted);
        let doubtful = pairs & !sure;
        let places = self.own_vowels(letters.peak() & !sure, pairs, backend);
        let gather = inlined!(|mask: M| backend.gather(mask, places));
        (self.end, self.places) = (places.list(&mut self.last_letters), places.into());
        self.onsets = boundary::onsets(letters, letters.vowel & !sure).into();
        self.consonants = (letters.consonant | letters.gap).into();

        self.diphthongs = gather(previous(sure));
        (self.halves, self.undotted) = (Halves(gather(doubtful)), gather(undotted));
        self.gaps = gather(letters.gap);
        let [a, b, c, d] = codas(letters, sure, &self.window).0;
        self.codas = Planes([gather(a), gather(b), gather(c), gather(d)]);
        let iota = gather(letters.is(Sound::Iota));
        self.glides = self.halves.second() & iota & self.codas.among(Coda::InnerVowel.alone());

        // The accent looks at whole words, of which the context may hold a part.
        let accents = Accents::of(letters, [sure, doubtful], &self.window, backend);
        let before =
            (letters.peak() & !sure & !places & M::first(self.window.own.start + 1)).count();
        let own = |mask: u64| mask.unbounded_shr(before.into());
        let (word_last, shapes) = (own(accents.word_last), Planes(accents.shapes.0.map(own)));
        self.accents = Accents { word_last, shapes, proved: accents.proved.map(own) };
        let [short, long] = written_lengths(letters);
        let [short, long] = [gather(short), gather(long) | self.diphthongs];
        self.ambiguous = self.vowels() & !short & !long;
        self.crasis = self.ambiguous & gather(crasis(letters, pairs)) & !self.halves.second();
        let [proved_short, proved_long] = self.accents.proved.map(|it| it & self.ambiguous);
        // In the old alphabet ε and ο may be long, but they are never marked: κόρε, γάμο.
        let short = match self.is_old_alphabet() {
            true => short & (gather(before_vowel(letters)) | self.accents.short_last()),
            false => short,
        };
        self.known = [short | proved_short & !self.crasis, long | proved_long | self.crasis];
        let [breve, macron] =
            [gather(letters.has(Marks::BREVE)), gather(letters.has(Marks::MACRON))];
        self.marked = [breve & !macron, macron & !breve];

        let joins = Joins::of(letters, pairs);
        let all = gather(joins.all) & next(self.vowels());
        let [_, long] = self.known;
        self.joins = Joins {
            all,
            synizesis: all & gather(joins.synizesis),
            consonantal: all & gather(joins.consonantal),
            elision: all & gather(joins.elision) & !long,
        };
        self.unbind();
        let gate = inlined!(|family| self.gate_of(self.usual_ways(family, 0)));
        self.gates = Table([gate(Family::Dactylic), gate(Family::Iambic), gate(Family::Lyric)]);
        self.is_polytonic = letters.has(Marks::BREATHING | Marks::SUBSCRIPT) != M::NONE;
    }

    /// Those of the vowels at `places` that are the window's own. The words for whose vowels there
    /// is no room are left to the next window.
    #[cfg_attr(speed, inline(always))]
    fn own_vowels<M: Mask>(&mut self, places: M, pairs: M, backend: Backend) -> M {
        let before = |end: u8| M::first(end) & !previous(pairs) | previous(M::first(end) & pairs);
        let places = places & !before(self.window.own.start);
        if usize::from((places & before(self.window.own.end)).count()) > MAX_VOWELS {
            let left_out = backend.nth(places, MAX_VOWELS as u8);
            self.window.own.end = self.window.word(self.window.word_at(left_out)).start;
        }
        places & before(self.window.own.end)
    }

    /// Lifts all that the caller's marks and constraints demand.
    #[cfg_attr(speed, inline(always))]
    pub(super) fn unbind(&mut self) {
        // The open ε and ο need each arc priced by itself, as bound vowels do.
        let is_old_alphabet = self.is_old_alphabet();
        if core::mem::replace(&mut self.is_bound, is_old_alphabet) {
            (self.barred, self.given) = (Table::filled(Arcs::NONE), 0);
        }
    }

    #[cfg_attr(speed, inline(always))]
    fn is_old_alphabet(&self) -> bool {
        cfg!(feature = "pasted") && self.window.buffer.is_old_alphabet
    }

    /// Every vowel.
    #[cfg_attr(speed, inline(always))]
    pub(crate) fn vowels(&self) -> u64 {
        below(self.end)
    }

    /// Every arc.
    #[cfg_attr(speed, inline(always))]
    pub(crate) fn all_arcs(&self) -> Arcs {
        Arcs { singles: self.vowels(), bridges: self.halves.0 | self.joins.all }
    }

    /// The arcs of the plain reading.
    #[cfg_attr(speed, inline(always))]
    pub(crate) fn plain_arcs(&self) -> Arcs {
        let singles = self.vowels() & !self.halves.0 & !self.halves.second();
        Arcs { singles, bridges: self.halves.0 }
    }

    /// The bridges whose vowel is long because it is two: diphthongs made whole, and synizeses.
    #[cfg_attr(speed, inline(always))]
    pub(crate) fn merging(&self) -> u64 {
        self.halves.0 | self.joins.all & !self.joins.consonantal & !self.joins.elision
    }

    /// The arcs whose coda is in `set`.
    #[cfg_attr(speed, inline(always))]
    pub(crate) fn before(&self, set: u32) -> Arcs {
        let singles = self.codas.among(set);
        let glides = self.glides & u64::all_if(set & Coda::InnerGlide.alone() != 0);
        let bridges = self.halves.ending_with(singles & !self.glides | glides).bridges;
        Arcs { singles, bridges } & self.all_arcs()
    }

    /// For each [`Way`], the arcs that need no rare licence to be spoken so. The vowels in `freed`
    /// may have either length.
    #[cfg_attr(speed, inline(always))]
    pub(crate) fn usual_ways(&self, family: Family, freed: u64) -> [Arcs; 4] {
        let [short, long] = self.known.map(|known| known & !freed);
        let may_be_short = Arcs::singles(!long);
        let may_be_long =
            Arcs { singles: !short & !self.gaps, bridges: self.halves.0 | self.joins.synizesis };
        let arcs = inlined!(|way: Way| {
            let of_length = if way.length == Length::Short { may_be_short } else { may_be_long };
            self.before(Coda::usual_with(family, way)) & of_length
        });
        let [a, b, c, d] = Way::ALL;
        [arcs(a), arcs(b), arcs(c), arcs(d)]
    }

    /// The gate of syllables that are spoken in these ways. Lengthening wants the princeps.
    #[cfg_attr(speed, inline(always))]
    pub(crate) fn gate_of(
        &self,
        [short_light, short_heavy, long_light, long_heavy]: [Arcs; 4],
    ) -> Gate {
        let heavy = short_heavy & !self.before(Coda::LENGTHENING) | long_heavy;
        Gate { light: short_light | long_light, heavy, princeps: short_heavy | long_heavy }
    }

    /// The arcs whose weight the network has a say in. It knows nothing of a long ε or ο.
    #[cfg_attr(speed, inline(always))]
    pub(crate) fn forks(&self) -> Arcs {
        let ([short, long], [after_short, after_long]) = (self.known, Coda::LEARNED);
        self.before(!Coda::Closed.alone()) & Arcs::singles(self.ambiguous & !short & !long)
            | self.before(after_short) & Arcs::singles(short)
            | self.before(after_long) & Arcs { singles: long, bridges: self.merging() }
            | Arcs { singles: self.halves.0, bridges: self.joins.synizesis }
    }

    /// Whether the lattice holds the whole verse.
    #[cfg_attr(speed, inline(always))]
    pub fn is_whole(&self) -> bool {
        self.letters_passed == 0 && self.window.is_last()
    }

    /// Whether there is a lacuna.
    #[cfg_attr(speed, inline(always))]
    pub fn has_gap(&self) -> bool {
        self.gaps != 0
    }

    /// Whether there is a Greek vowel, and no more letters of other scripts than Greek ones.
    #[cfg_attr(speed, inline(always))]
    pub fn is_greek(&self) -> bool {
        self.vowels() != self.gaps && self.window.buffer.foreign <= self.window.own.len()
    }
}

/// Each ε before a vowel of its word. There it is seldom long in any alphabet: θεο͂ν.
#[cfg_attr(speed, inline(always))]
fn before_vowel<M: Mask>(letters: &Masks<M>) -> M {
    letters.is(Sound::Epsilon) & next(letters.vowel & letters.inner())
}
