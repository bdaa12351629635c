//! Words whose form is Modern Greek and not Ancient.

use heapless::Vec;

use crate::letters::glyph::decompose;
use crate::text::is_space;
use crate::verse::Verse;

/// Words that Ancient Greek lacks, even with its accents gone.
const MODERN_WORDS: &str = "να θα δεν για στο στην στον στα στις στους στων κι οχι ηταν εχουν \
    μας γιατι μαζι πιο πια ενω εδω ετσι ενας εναν εισαι ειχα ειχαν εγινε κανει εκανε λεει παει ολο \
    ολες οσο τοσο ποσο μονο λιγο πολλες αλλες αυτες εμεις εσεις εσυ εμενα εσενα κανεις κανενα καμια \
    ακομα ακομη αφου ωστοσο επισης σημερα πανω πισω κοντα γυρω μερα τιποτα οποιο οποιες περιπου \
    πρωτο υπαρχουν τωρα καθε";
/// `-endings` and `beginnings-` that it lacks. The loss of a final ν has made most of the endings.
const MODERN_AFFIXES: &str = "\
    -κο -μο -γο -δο -φο -χο -βο -ψο -ζο -ερο -ενο -ριο -λιο -μιο -νιο -σιο -τιο -χιο -θεση \
    -τικες -μικες -γικες -τητες -ουμε -ομαστε -ηκαμε -σαμε -ζουν -ξουν -ψουν -ονταν \
    μπ- γκ- τζ- τσ- βγ- φτ- χτ- καποι- βρισκ-";
/// Those that it has, but far more seldom.
const LIKELY: &str = "κατι στη μια μιας μιαν λοιπον σαν χθες ειμαι \
    -λο -νο -ξο -σο -ειο -ιες -κες -λες -σες -μενες -ση -ξη -ψη -σης -οτητα -οτητας \
    -αμε -αει -ηκε -ηκαν -σουν -νουν -ουσε";
/// After these, Ancient Greek has no accent on the third syllable from the end: not `κυβέρνηση`.
const LONG_ENDINGS: &str = "-η -ην -ης -ου -ουν -ους -ει -ειν -εις";

/// How many of a line's words are modern, and how many more are likely to be.
#[derive(Clone, Copy, Default)]
pub(super) struct Count {
    pub modern: u64,
    pub likely: u64,
}

/// What stands between two spaces.
#[derive(Default)]
struct Word {
    /// Its letters, small and with no accents, in UTF-8.
    letters: Vec<[u8; 2], 32>,
    begins_with_capital: bool,
    has_small_letter: bool,
    /// How many runs of vowels follow that of the accent, if it has one.
    after_accent: Option<u8>,
    is_in_vowels: bool,
    is_closed: bool,
    /// Whether a hyphen, an elision, a bracket or a gap shows that it may be part of a word.
    is_broken: bool,
}

/// Counts the whole words of a line that has no polytonic marks.
pub(super) fn count(line: &Verse) -> Count {
    let (mut count, mut word, mut is_first) = (Count::default(), Word::default(), true);
    for character in line.chars_from(0).map(|(character, _)| character).chain([' ']) {
        if !is_space(character) {
            decompose(character).for_each(|part| word.push(part));
            continue;
        }
        // A line of song may begin with the end of a word.
        if !word.is_broken && (word.begins_with_capital && word.has_small_letter || !is_first) {
            // The detector gives capitals less weight, and so could not outweigh a chance ending.
            let has_affix = word.is_among(MODERN_AFFIXES);
            let is_modern = has_affix && word.has_small_letter
                || word.is_among(MODERN_WORDS)
                || word.after_accent >= Some(2) && word.is_among(LONG_ENDINGS);
            count.modern += u64::from(is_modern);
            count.likely += u64::from(!is_modern && (has_affix || word.is_among(LIKELY)));
        }
        is_first &= word.letters.is_empty();
        word = Word::default();
    }
    count
}

impl Word {
    fn push(&mut self, part: char) {
        match part {
            'Α'..='Ω' => {
                self.begins_with_capital |= self.letters.is_empty();
                self.push_letter(u32::from(part) + 0x20);
            }
            'α'..='ω' => {
                self.has_small_letter = true;
                self.push_letter(part.into());
            }
            '\u{301}' => self.after_accent = Some(0),
            '\u{308}' => {}
            '«' | '"' | '“' | '(' if self.letters.is_empty() => {}
            ',' | '.' | ';' | '·' | ':' | '!' | '?' | '»' | '"' | '”' | ')' => {
                self.is_closed = true
            }
            _ => self.is_broken = true,
        }
    }

    fn push_letter(&mut self, point: u32) {
        let is_vowel = "αεηιουω".chars().any(|vowel| u32::from(vowel) == point);
        let is_new_run = is_vowel && !self.is_in_vowels;
        self.after_accent = self.after_accent.map(|runs| runs.saturating_add(is_new_run.into()));
        self.is_in_vowels = is_vowel;
        let letter = [0xC0 | (point >> 6) as u8, 0x80 | (point & 0x3F) as u8];
        self.is_broken |= self.letters.push(letter).is_err() || self.is_closed;
    }

    /// Whether it has one of some forms, which are written as in [`LIKELY`].
    fn is_among(&self, forms: &str) -> bool {
        let letters = self.letters.as_flattened();
        let is = |part: Option<&[u8]>, form: &[u8]| {
            part.is_some_and(|part| part.len() == form.len() && plain(part).eq(plain(form)))
        };
        forms.as_bytes().split(|&byte| byte == b' ').any(|form| match form {
            [b'-', ending @ ..] => {
                is(letters.get(letters.len().saturating_sub(ending.len()).max(2)..), ending)
            }
            [beginning @ .., b'-'] => is(letters.get(..beginning.len()), beginning),
            whole => is(Some(letters), whole),
        })
    }
}

/// Letters with one sigma for both.
fn plain(letters: &[u8]) -> impl Iterator<Item = [u8; 2]> {
    letters
        .as_chunks()
        .0
        .iter()
        .map(|&letter| if letter == [0xCF, 0x82] { [0xCF, 0x83] } else { letter })
}
