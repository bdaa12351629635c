//! Rare forms that are a common word in disguise.

use arsis_core::letters::Sound::{Alpha, Eta};

use super::lengths::Places;
use super::spelling::Spelling;

/// How many times commoner a twin must be, for the form to be no word of its own.
const DOMINANCE: f32 = 4.0;
/// Shorter words have twins by chance.
const MIN_LETTERS: usize = 4;

fn is_outnumbered(form: &Spelling, twin: &Spelling, count: &impl Fn(&Spelling) -> f32) -> bool {
    form.signs.len() >= MIN_LETTERS && count(twin) > DOMINANCE * count(form)
}

/// The places at which `form` has α for the η of a commoner form: κλάροισι, ἁλικίας.
pub fn doric_alphas(form: &Spelling, count: impl Fn(&Spelling) -> f32) -> Places {
    let mut places = Places::default();
    let alphas = || (0..form.signs.len()).filter(|&place| form.at(place).is(Alpha));
    let with_etas = |etas: &[usize]| {
        let mut twin = form.clone();
        etas.iter().for_each(|&place| twin.signs[place] = form.signs[place].with_sound(Eta));
        twin
    };
    for place in alphas() {
        // The ending may be Doric too: ἀμάχανος has one such α, and Μεσσάνας two.
        let mut twins = alphas().map(|other| with_etas(&[place, other]));
        if twins.any(|twin| is_outnumbered(form, &twin, &count)) {
            places.insert(place);
        }
    }
    places
}

/// Whether the article has merged in a first α, and left only its breathing: ἁνήρ.
pub fn has_merged_article(form: &Spelling, count: impl Fn(&Spelling) -> f32) -> bool {
    let Some(first) = form.signs.first().filter(|it| it.is(Alpha) && it.is_rough()) else {
        return false;
    };
    let mut twin = form.clone();
    twin.signs[0] = first.smooth();
    is_outnumbered(form, &twin, &count)
}
