//! Characters whose meaning depends on those about them.

use super::buffer::Packed;
use super::glyph::Glyph;
use super::letter::Marks;
use super::sound::Sound;
use crate::text::is_space;
use crate::verse::Verse;

/// How far to each side a word of look-alikes has its company looked at, in characters.
const NEAR: usize = 24;

fn glyphs_from(verse: &Verse, start: usize) -> impl Iterator<Item = Glyph> {
    verse.chars_from(start).map(|(character, _)| Glyph::of(character))
}

/// The end of the URL in which a stop or colon at `sign` follows a Latin letter, if it is one:
/// `https://…`, `www.…`, `example.org/…`.
pub fn end_of_address(verse: &Verse, sign: usize) -> Option<usize> {
    let has = |at: usize, text: &str| {
        verse.chars_from(at).map(|(it, _)| it).take(text.len()).eq(text.chars())
    };
    let after_domain = end_of(verse, sign + 1, |it| it.is_ascii_lowercase());
    let is_address = has(sign, "://")
        || has(sign.saturating_sub(3), "www.")
        || has(sign, ".") && after_domain > sign + 2 && has(after_domain, "/");
    let is_part = |it| !is_space(it) && !matches!(it, '<' | '>' | '"' | '”' | '»');
    is_address.then(|| end_of(verse, sign, is_part))
}

/// The offset of the first character from `start` on that is not `taken`.
fn end_of(verse: &Verse, start: usize, taken: impl Fn(char) -> bool) -> usize {
    verse.chars_from(start).find(|&(it, _)| !taken(it)).map_or_else(|| verse.len(), |(_, at)| at)
}

/// The end of a numeral that begins with the sign of the thousands: ͵αωκαʹ.
pub fn end_of_thousands(verse: &Verse, start: usize) -> usize {
    end_of(verse, start, |it| matches!(Glyph::of(it), Glyph::Letter(..) | Glyph::Ignored))
}

/// Whether a character is the stroke of a numeral, or is typed for it.
pub const fn is_keraia(character: char) -> bool {
    matches!(character, '\u{374}' | '\u{2B9}' | '\u{B4}' | '\u{384}' | '\u{1FFD}' | '′')
}

/// Whether the letters before a keraia are a numeral: hundreds, tens and units, with no marks. A
/// lone consonant is rather an elided word: δ´.
pub fn is_numeral(word: &[Packed], verse: &Verse, after: usize, is_beta: bool) -> bool {
    use Sound::*;
    let (mut last, mut before) = (u8::MAX, End);
    let descends = |letter: &Packed| {
        let is_after_sigma = core::mem::replace(&mut before, letter.sound()) == Sigma;
        let rank = match letter.sound() {
            Iota | Kappa | Lambda | Mu | Nu | Xi | Omicron | Pi => 2,
            // ς and στ are typed for the stigma.
            Sigma if last <= 3 => 1,
            Tau if is_after_sigma => 0,
            Rho | Sigma | Tau | Upsilon | Phi | Chi | Psi | Omega => 3,
            _ => 1,
        };
        !letter.has(Marks::ACCENT | Marks::BREATHING | Marks::SUBSCRIPT)
            && rank < core::mem::replace(&mut last, rank)
    };
    let goes_on = verse.chars_from(after).next().is_some_and(|(next, _)| match is_beta {
        true => next.is_ascii_alphabetic() || next == '*',
        false => matches!(Glyph::of(next), Glyph::Letter(..) | Glyph::LookAlike(..)),
    });
    !goes_on && !matches!(word, [one] if !one.sound().is_vowel()) && word.iter().all(descends)
}

/// If an `h` that ends at `after` is the rough breathing of an inscription, how many letters on it
/// belongs: 1 in hόν, 2 in hοῦτος.
pub fn place_of_breathing(verse: &Verse, after: usize) -> Option<u8> {
    let start = end_of(verse, after, |it| matches!(it, '[' | ']' | '\u{323}'));
    let mut glyphs = glyphs_from(verse, start);
    let Glyph::Letter(first, marks) = glyphs.next()? else { return None };
    let is_glide = matches!(glyphs.next(), Some(Glyph::Letter(Sound::Iota | Sound::Upsilon, _)));
    Some(1 + u8::from(is_glide && first.is_vowel() && !marks.intersects(Marks::ACCENT)))
}

/// Whether the word that begins with a look-alike at `start` is Greek. It is if a Greek letter is in
/// it; or if it could be a word (`KAI`, `µ’`, but not `II` or `B`), and only Greek stands about it.
pub fn is_greek_word(verse: &Verse, start: usize) -> bool {
    let (mut count, mut is_spoken, mut is_roman, mut is_article) = (0, false, true, false);
    let mut room = 32;
    for (character, _) in verse.chars_from(start) {
        match Glyph::of(character) {
            _ if room == 0 => break,
            Glyph::Letter(..) => return true,
            Glyph::Foreign | Glyph::Digit => return false,
            Glyph::LookAlike(sound, _) => {
                room -= 1;
                (count, is_spoken) = (count + 1, is_spoken || sound.is_vowel());
                is_roman &= matches!(character, 'I' | 'X' | 'M');
                is_article = matches!(sound, Sound::Omicron | Sound::Eta);
            }
            Glyph::Diacritic(_) => count += 1,
            Glyph::AsciiLength(_) => {}
            Glyph::Apostrophe | Glyph::SpacingDiacritic(_) if count == 1 && !is_spoken => {
                return is_among_greek(verse, start);
            }
            _ => break,
        }
    }
    is_spoken && !is_roman && (count > 1 || is_article) && is_among_greek(verse, start)
}

/// Whether the nearest letter on one side is Greek, and that on the other side is not foreign.
/// Look-alikes do not count.
fn is_among_greek(verse: &Verse, start: usize) -> bool {
    let is_greek = |character| match Glyph::of(character) {
        Glyph::Letter(..) => Some(true),
        Glyph::Foreign => Some(false),
        _ => None,
    };
    // Marks are no distance, or marking a text would change its letters.
    let signs_from = |offset| {
        let is_mark = |it| matches!(Glyph::of(it), Glyph::Diacritic(_) | Glyph::AsciiLength(_));
        verse.chars_from(offset).filter(move |&(character, _)| !is_mark(character))
    };
    // A letter and its marks seldom have more than eight units.
    let earlier = signs_from(start.saturating_sub(8 * NEAR)).take_while(|&(_, at)| at < start);
    let (before, distance) = earlier.fold((None, 0), |(last, distance), (character, _)| {
        is_greek(character).map_or((last, distance + 1), |found| (Some(found), 0))
    });
    let after = signs_from(start).take(NEAR).find_map(|(character, _)| is_greek(character));
    let sides = [before.filter(|_| distance < NEAR), after];
    sides.contains(&Some(true)) && !sides.contains(&Some(false))
}
