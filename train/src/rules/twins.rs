//! Rare forms that are a common word in disguise.

use arsis_core::letters::Sound::{Alpha, Eta};

use super::spelling::Spelling;
use super::tables::Tables;
use super::tag::Tag;

/// How many times commoner a twin must be, for the form to be no word of its own.
const DOMINANCE: f32 = 4.0;
/// Shorter words have twins by chance.
const MIN_LETTERS: usize = 4;

fn is_outnumbered(form: &Spelling, twin: &Spelling, tables: &Tables) -> bool {
    form.signs.len() >= MIN_LETTERS && tables.count(twin) > DOMINANCE * tables.count(form)
}

/// Whether `form` has α at `place` for the η of a commoner form: κλάροισι, ἁλικίας.
pub fn has_doric_alpha(form: &Spelling, place: usize, tables: &Tables) -> bool {
    let is_alpha = |&place: &usize| form.at(place).is(Alpha);
    // The ending may be Doric too: ἀμάχανος has one such α, and Μεσσάνας two.
    let with_etas = |other: usize| {
        let mut twin = form.clone();
        [place, other].into_iter().for_each(|it| twin.signs[it] = form.signs[it].with_sound(Eta));
        twin
    };
    let mut twins = (0..form.signs.len()).filter(is_alpha).map(with_etas);
    is_alpha(&place) && twins.any(|twin| is_outnumbered(form, &twin, tables))
}

/// Whether the article has merged in a first α, and left only its breathing: ἁνήρ. It does so
/// in the nominative; other such forms are a second spelling: ἁθροίζεται.
pub fn has_merged_article(form: &Spelling, tables: &Tables) -> bool {
    let Some(first) = form.signs.first().filter(|it| it.is(Alpha) && it.is_rough()) else {
        return false;
    };
    let mut twin = form.clone();
    twin.signs[0] = first.smooth();
    let attestations = tables.number(&twin).map_or(&[][..], |it| &tables.records[it].attestations);
    is_outnumbered(form, &twin, tables) && attestations.iter().any(|it| it.tag.has(Tag::NOMINATIVE))
}
