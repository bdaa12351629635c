//! The rhythm of prose: its weights as an Attic ear heard them, its hiatus and its sentence ends.

use super::appositive::Class;
use crate::letters::{Letter, Marks, Masks, Sound, Window, with_masks};
use crate::mask::{Mask, Planes, Wide};
use crate::passage::Scanned;
use crate::prosody::{Coda, Diphthongs, codas};
use crate::quantity::{Length, Weight};
use crate::result::Syllable;
use crate::simd::Backend;
use crate::verse::Verse;

/// What parts a syllable of prose from the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Ending {
    /// Nothing: they are in one word.
    Inner,
    /// The end of a prepositive or an elided word, where no sentence could end: τὸν λόγον.
    Bound,
    /// The end of any other word.
    Word,
    /// Punctuation inside a sentence.
    Pause,
    /// A full stop, a high dot or a question mark.
    Sentence,
}

/// A word's last vowel before the next word's first, by how much it jars.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hiatus {
    /// After a long vowel or a diphthong: λέγω ὅτι.
    AfterLong,
    /// After a short vowel, which a speaker could often elide: ταῦτα ἔλεγε.
    AfterShort,
    /// After a prepositive, which even Isocrates allows: καὶ ἐγώ.
    AfterPrepositive,
    /// Across punctuation: λέγω, ὦ ἄνδρες.
    AtPause,
}

impl Hiatus {
    /// Every kind.
    pub const ALL: [Self; 4] =
        [Self::AfterLong, Self::AfterShort, Self::AfterPrepositive, Self::AtPause];

    /// The name used in output.
    pub const fn name(self) -> &'static str {
        match self {
            Self::AfterLong => "after a long vowel",
            Self::AfterShort => "after a short vowel",
            Self::AfterPrepositive => "after a prepositive",
            Self::AtPause => "at punctuation",
        }
    }
}

/// One syllable of prose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ProseSyllable {
    /// Its weight, with a short vowel light before stop + liquid: the πα- of πατρός. It has none
    /// where a speaker could choose: in hiatus, before punctuation, and at the end of the text.
    pub weight: Option<Weight>,
    /// What follows it.
    pub ending: Ending,
    /// The hiatus after it, if there is one.
    pub hiatus: Option<Hiatus>,
    /// Whether a word is elided after it.
    pub has_elision: bool,
    /// The offset after the last word that ends with it, and that word's punctuation.
    pub end: usize,
}

/// A syllable whose letters are still being read.
struct Open {
    scanned: Syllable,
    is_short: bool,
    coda: Coda,
    is_prepositive: bool,
    ending: Ending,
    has_elision: bool,
    end: usize,
}

impl Open {
    fn new(scanned: Syllable, vowel: &Letter) -> Self {
        let is_short = matches!(vowel.sound, Sound::Epsilon | Sound::Omicron)
            || scanned.vowel.as_ref().is_some_and(|it| it.length == Length::Short);
        let (coda, ending, end) = (Coda::LineEnd, Ending::Inner, scanned.nucleus.end);
        let is_short = is_short && vowel.end == end;
        Self { scanned, is_short, coda, is_prepositive: false, ending, has_elision: false, end }
    }

    fn end_word(&mut self, verse: &Verse, last: &Letter, is_prepositive: bool) {
        let is_elided = last.has(Marks::CUT);
        let signs = verse.chars_from(last.end).take_while(|(it, _)| !it.is_alphabetic());
        let mut ending = if is_prepositive || is_elided { Ending::Bound } else { Ending::Word };
        self.end = last.end;
        if last.has(Marks::PAUSE) {
            ending = Ending::Pause;
            for (sign, offset) in signs {
                if ending == Ending::Sentence && sign.is_whitespace() {
                    break;
                }
                if matches!(sign, '.' | ';' | '\u{37E}' | '·' | '\u{387}' | ':' | '?' | '!') {
                    ending = Ending::Sentence;
                }
                self.end = verse.chars_from(offset).nth(1).map_or(verse.len(), |(_, next)| next);
            }
        }
        self.ending = self.ending.max(ending);
        self.is_prepositive = is_prepositive;
        self.has_elision |= is_elided && last.has(Marks::APOSTROPHE | Marks::SMOOTH);
    }

    fn close(self) -> ProseSyllable {
        let Self { ending, has_elision, end, .. } = self;
        let is_open = matches!(self.coda, Coda::Hiatus | Coda::LostDigamma) && !has_elision;
        let hiatus = is_open.then_some(match ending {
            Ending::Pause | Ending::Sentence => Hiatus::AtPause,
            _ if self.is_prepositive => Hiatus::AfterPrepositive,
            _ if self.is_short => Hiatus::AfterShort,
            _ => Hiatus::AfterLong,
        });
        let weight = match self.coda {
            _ if is_open || ending >= Ending::Pause => None,
            Coda::LineEnd | Coda::Gap => None,
            Coda::StopLiquid if self.is_short => Some(Weight::Light),
            _ => Some(self.scanned.weight),
        };
        ProseSyllable { weight, ending, hiatus, has_elision, end }
    }
}

/// Visits each syllable of a text of any length that was scanned as prose, with at least
/// [`Detail::Lengths`](crate::Detail::Lengths).
pub fn for_each_prose_syllable(scanned: &Scanned, mut visit: impl FnMut(ProseSyllable)) {
    let (verse, mut syllables) = (scanned.text.verse(), scanned.syllables().peekable());
    let (mut window, mut open) = (Window::new(), None::<Open>);
    window.start(&verse);
    loop {
        let codas = Backend::detect()
            .run(|backend| with_masks!(window, backend, |letters| wide_codas(letters, &window)));
        for index in window.own.clone() {
            let letter = window.letter(index);
            if let Some(next) = syllables.next_if(|next| next.nucleus.start < letter.end) {
                open.replace(Open::new(next, &letter)).map(Open::close).map(&mut visit);
            }
            let Some(open) = &mut open else { continue };
            if letter.sound.is_vowel() {
                open.coda = Coda::numbered(codas.at(index));
                open.is_short &= !letter.has(Marks::SUBSCRIPT);
            }
            if letter.has(Marks::WORD_END) {
                let class = Class::of(&window, window.word(window.word_at(index)));
                let is_prepositive = matches!(class, Class::Prepositive | Class::ArticleOrPronoun);
                open.end_word(&verse, &letter, is_prepositive);
            }
        }
        if !window.advance(&verse) {
            open.map(Open::close).map(visit);
            return;
        }
    }
}

fn wide_codas<M: Mask>(letters: &Masks<M>, window: &Window) -> Planes<Wide, 4> {
    let planes = codas(letters, Diphthongs::of(letters).sure, window);
    Planes(planes.0.map(|plane| Wide::narrow(plane.into())))
}
