//! Compiling the notation of metres, which the parent module describes.

use super::compiled::{Element, MAX_ELEMENTS, Metre, RARE, Rigour};
use crate::cost::Cost;
use crate::licence::Family;
use crate::table::Table;

/// Why a metre's notation cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotationError {
    /// The byte at this offset does not belong there.
    #[error(
        "unexpected sign at byte {0}: write - u x w, | for a word end, or a choice like (- uu)"
    )]
    Unexpected(usize),
    /// The choice that opens at this offset is not closed, or offers nothing.
    #[error("the choice at byte {0} is empty or not closed")]
    BadChoice(usize),
    /// There are no elements, or too many.
    #[error("a metre needs 1 to {MAX_ELEMENTS} elements")]
    Length,
}

/// The proportions of heavy, light and two light syllables.
type Shares = [u32; 3];

#[expect(clippy::indexing_slicing, reason = "`get` is not const; each index is checked before use")]
impl<'a> Metre<'a> {
    /// Compiles a metre from its notation, which the [`metre`](crate::metre) module describes.
    ///
    /// # Errors
    /// If the notation is malformed, empty or longer than [`MAX_ELEMENTS`].
    pub const fn new(name: &'a str, family: Family, notation: &str) -> Result<Self, NotationError> {
        let fillings = Table::filled(element([0; 3]));
        let mut metre = Self {
            name,
            family,
            count: 0,
            most_syllables: 0,
            fillings,
            id: None,
            steps: Table::filled([0; 3]),
            princeps: 0,
            word_ends: 0,
            cheapest: Cost::ZERO,
        };
        let signs = notation.as_bytes();
        let (mut at, mut count) = (0, 0);
        while at < signs.len() {
            let (shares, is_princeps) = match signs[at] {
                b'-' => ([1, 0, 0], true),
                b'u' => ([0, 1, 0], false),
                b'x' => ([1, 1, 0], false),
                b'w' => ([1, 0, 1], false),
                b'(' => match choice(signs, at) {
                    Ok((shares, close)) => {
                        at = close;
                        (shares, shares[1] == 0 && shares[0] > 3 * shares[2])
                    }
                    Err(error) => return Err(error),
                },
                b'|' if count > 0 && count <= MAX_ELEMENTS => {
                    metre.word_ends |= 1 << (count - 1);
                    at += 1;
                    continue;
                }
                b' ' | b'\t' | b'\n' | b'\r' => {
                    at += 1;
                    continue;
                }
                _ => return Err(NotationError::Unexpected(at)),
            };
            if count >= MAX_ELEMENTS {
                return Err(NotationError::Length);
            }
            metre.fillings.0[count] = element(shares);
            metre.princeps |= (is_princeps as u32) << count;
            count += 1;
            at += 1;
        }
        if count == 0 || count > MAX_ELEMENTS {
            return Err(NotationError::Length);
        }
        let last = &mut metre.fillings.0[count - 1];
        (last.heavy, last.light) = (Cost::ZERO, Cost::ZERO);
        metre.word_ends &= !(1 << (count - 1));
        metre.count = count as u8;
        metre.steps = Table([metre.steps_below(RARE), metre.steps_below(Cost::NEVER)]);
        metre.most_syllables = metre.count + crate::mask::count(metre.steps(Rigour::Any).two_light);
        metre.cheapest = metre.cheapest_pattern();
        Ok(metre)
    }

    const fn steps_below(&self, limit: Cost) -> [u32; 3] {
        let mut steps = [0; 3];
        let mut index = 0;
        while index < self.elements() && index < MAX_ELEMENTS {
            let Element { heavy, light, two_light } = self.fillings.0[index];
            steps[0] |= ((heavy.0 < limit.0) as u32) << index;
            steps[1] |= ((light.0 < limit.0) as u32) << index;
            steps[2] |= ((two_light.0 < limit.0) as u32) << index;
            index += 1;
        }
        steps
    }

    const fn cheapest_pattern(&self) -> Cost {
        let (mut total, mut index) = (0, 0);
        while index < self.elements() && index < MAX_ELEMENTS {
            let Element { heavy, light, two_light } = self.fillings.0[index];
            let single = if heavy.0 < light.0 { heavy.0 } else { light.0 };
            total += if single < two_light.0 { single } else { two_light.0 };
            index += 1;
        }
        Cost(total)
    }
}

const fn element([heavy, light, two_light]: Shares) -> Element {
    let whole = heavy + light + two_light;
    Element {
        heavy: Cost::of_share(heavy, whole),
        light: Cost::of_share(light, whole),
        two_light: Cost::of_share(two_light, whole),
    }
}

/// Reads the choice that opens at `open`, and finds its closing parenthesis.
const fn choice(signs: &[u8], open: usize) -> Result<(Shares, usize), NotationError> {
    let [mut heavy, mut light, mut two_light] = [0; 3];
    let Some((_, mut rest)) = signs.split_at_checked(open + 1) else {
        return Err(NotationError::BadChoice(open));
    };
    loop {
        let share;
        (share, rest) = match rest {
            [b' ' | b'\t' | b'\n' | b'\r', tail @ ..] => {
                rest = tail;
                continue;
            }
            [b'-', tail @ ..] => (&mut heavy, tail),
            [b'u', b'u', tail @ ..] => (&mut two_light, tail),
            [b'u', tail @ ..] => (&mut light, tail),
            [b')', ..] if heavy + light + two_light > 0 => {
                return Ok(([heavy, light, two_light], signs.len() - rest.len()));
            }
            [b')', ..] | [] => return Err(NotationError::BadChoice(open)),
            _ => return Err(NotationError::Unexpected(signs.len() - rest.len())),
        };
        let (mut number, mut digits) = (0, 0);
        while let [digit @ b'0'..=b'9', tail @ ..] = rest
            && digits < 6
        {
            (number, digits, rest) = (number * 10 + (*digit - b'0') as u32, digits + 1, tail);
        }
        *share = if digits == 0 { 1 } else { number };
    }
}
