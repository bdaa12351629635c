//! What a word's accent proves about the length of its vowels.

use crate::letters::{Marks, Masks, Sound, Spelling, Stems, Window, class, spellings};
use crate::mask::{Mask, Planes, next, previous, spread};
use crate::simd::Backend;

/// Enclitics that are written as part of the word before them, and leave its accent alone: ἥτις,
/// τάσδε, τοίνυν. Last letter first.
static ENCLITICS: Stems = Stems::new(
    &spellings!("σιτ" "ιτ" "νιτ" "σανιτ" "ανιτ" "ινιτ" "ισιτ" "νισιτ" "εδ" "ετ" "εγ" "ρεπ" "νυν" "ιχ" "ιθ" "ικ" "νιδ"),
    &[],
);

/// The letters that are long or short by their spelling: η, ω and ῖ; ε and ο.
#[cfg_attr(speed, inline(always))]
pub fn written_lengths<M: Mask>(letters: &Masks<M>) -> [M; 2] {
    let circumflexed = letters.among(class::DICHRONON) & letters.has(Marks::CIRCUMFLEX);
    [
        letters.among(class::SHORT_VOWEL),
        letters.among(class::LONG_VOWEL) | circumflexed | letters.gap,
    ]
}

/// The last letters of the vowels and diphthongs that have a breathing inside a word.
#[cfg_attr(speed, inline(always))]
fn may_be_crasis<M: Mask>(letters: &Masks<M>, diphthongs: M) -> M {
    let of_either = |mask: M| mask | previous(mask & diphthongs);
    let is_other = of_either(letters.word_start | letters.cut);
    letters.peak() & !diphthongs & of_either(letters.has(Marks::BREATHING)) & !is_other
}

/// A breathing after a word's first consonant marks a crasis, whose vowel is long: κἀγώ. After ρ
/// it is only misplaced.
#[cfg_attr(speed, inline(always))]
pub fn crasis<M: Mask>(letters: &Masks<M>, diphthongs: M) -> M {
    let onset = letters.word_start & letters.consonant & !letters.is(Sound::Rho);
    may_be_crasis(letters, diphthongs) & previous(onset)
}

/// The accents of the words. These masks have a bit for each vowel or sure diphthong.
#[derive(Clone, Copy, Debug)]
pub struct Accents {
    /// The last vowels of the words.
    pub word_last: u64,
    /// At each of those, from the lowest bit up: the accent's place from the end, in two bits, and
    /// whether it is a circumflex; whether the last vowel is short, or long; the same of the one
    /// before it; and whether the word is cut.
    pub shapes: Planes<u64, 8>,
    /// The vowels that the laws of the accent prove short, and long.
    pub proved: [u64; 2],
}

impl Accents {
    /// Each diphthong, `sure` or `doubtful`, is at its first letter.
    #[cfg_attr(speed, inline(always))]
    pub fn of<M: Mask>(
        letters: &Masks<M>,
        [sure, doubtful]: [M; 2],
        window: &Window,
        backend: Backend,
    ) -> Self {
        let (places, diphthongs) = (letters.peak() & !sure, sure | doubtful);
        let gather = inlined!(|mask: M| backend.gather(mask, places));
        let of_either = |mask: M| mask | previous(mask & diphthongs);
        let first_half = gather(doubtful);
        // What is true of a word's last letter is gathered at the next vowel, and moved back.
        let firsts = letters.peak() & !previous(sure) | !letters.all & previous(letters.all);
        let of_word = inlined!(|last_letters: M| {
            let seeds = last_letters & letters.word_end & !letters.vowelless();
            next(backend.gather(previous(spread(seeds, letters.consonant)), firsts))
        });
        let (word_last, cut) = (of_word(letters.all), of_word(letters.cut));
        // Those whose previous vowel or diphthong is in their word and in `mask`.
        let after = |mask: u64| {
            let moved = previous(mask & !word_last & !first_half);
            moved & !first_half | previous(moved & first_half)
        };

        let [short, long] = written_lengths(letters);
        let long = gather(long | previous(diphthongs));
        let short = gather(short) & !long;
        let accent = gather(of_either(letters.has(Marks::ACCENT)));
        let circumflex = gather(of_either(letters.has(Marks::CIRCUMFLEX)));
        let third = after(after(accent));
        let second = after(accent) & !third;
        let first = accent & !second & !third;
        let circumflex =
            first & circumflex | second & after(circumflex) | third & after(after(circumflex));
        let shapes = [
            first | third,
            second | third,
            circumflex,
            short,
            long,
            after(short),
            after(long),
            cut,
        ];

        // κῆρυξ has its circumflex in spite of its long υ.
        let ends_double = of_word(letters.is(Sound::Xi) | letters.is(Sound::Psi));
        let has_doubt =
            previous(first_half) | after(previous(first_half) | after(previous(first_half)));
        let bound =
            word_last & !cut & !ends_double & !has_doubt & u64::all_if(is_trusted(letters, window));
        let open = !short & !long;

        // θάλασσα, μοῦσα: the accent stands so far back only if the last vowel is short.
        let short_last = bound & open & (third & !circumflex | second & circumflex);
        // χώρα: a long penult before a short vowel would have a circumflex.
        let long_last = open & after(long);
        // φίλος: for the same reason, an acute before a short vowel is on a short one.
        let short_penult = short & after(open);

        // Neither holds of two words that are written as one: ἥτις, χὤτι.
        let first_vowel =
            letters.peak() & !(letters.inner() & previous(letters.rest_of_word(letters.peak())));
        let in_crasis =
            letters.rest_of_word(may_be_crasis(letters, diphthongs) & of_either(first_vowel));
        let paroxytone = bound & second & !circumflex & (long_last | short_penult);
        let paroxytone = paroxytone.filter(|vowel| {
            let letter = backend.nth(places, vowel);
            let word = window.word(letters.word_start.rank(letter));
            !in_crasis.has(letter) & !ENCLITICS.matches(window.ending(word))
        });
        let proved = [short_last | next(paroxytone & short_penult), paroxytone & long_last];
        Self { word_last, shapes: Planes(shapes), proved }
    }

    /// The last vowels that the place of the accent shows to be short, whatever their letter: τοῦτο.
    #[cfg_attr(speed, inline(always))]
    pub const fn short_last(&self) -> u64 {
        let [odd, earlier, circumflex, .., cut] = self.shapes.0;
        self.word_last & earlier & (odd | circumflex) & !cut
    }
}

/// Whether the text tells the circumflex from the acute. Monotonic text does not, and shows itself
/// by an initial vowel with no breathing, or a small word with no accent.
#[cfg_attr(speed, inline(always))]
fn is_trusted<M: Mask>(letters: &Masks<M>, window: &Window) -> bool {
    const ACCENTED: &[Spelling] =
        &spellings!("και" "το" "τα" "τον" "την" "της" "των" "τους" "τας" "γαρ" "μεν" "μη" "προς");
    let is_unaccented = |index| ACCENTED.contains(&window.beginning(window.word(index)));
    letters.has(Marks::BREATHING | Marks::CIRCUMFLEX) != M::NONE
        || letters.word_start & letters.vowel == M::NONE
            && !(0..window.word_count).any(is_unaccented)
}
