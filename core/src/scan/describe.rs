//! From a reading to its rows.

use super::decider::Decider;
use super::edges::costs;
use super::state::{Guide, VerseState};
use super::trellis::Reading;
use crate::cost::{Cost, Odds};
use crate::lattice::{Arc, ArcId, Arcs, Lattice, MAX_VOWELS};
use crate::letters::{Marks, Sound, Window};
use crate::licence::Family;
use crate::mask::{Mask, Wide, bit, bits, count, next, previous, spread};
use crate::model::Head;
use crate::prosody::Coda;
use crate::quantity::{Basis, Length, Way, Weight};
use crate::result::{Detail, Pattern};
use crate::rows::{Contents, Facts, SyllableRow, VerseRow};
use crate::simd::Backend;
use crate::table::IS_SMALL_MACHINE;

/// The odds above which the length of a hidden vowel counts as on record.
const ATTESTED: Odds = Odds::nats(0.0);
const SURELY_LONG: Odds = Odds::nats(1.5);
/// The least doubt of a metre where it proves nothing.
const UNPROVED: Cost = Cost::nats(2.5);

/// The rows of one window, after the last two of the window before.
#[derive(Clone, Debug)]
pub struct RowBuffer {
    rows: [SyllableRow; MAX_VOWELS + 2],
    count: usize,
}

impl Default for RowBuffer {
    fn default() -> Self {
        // Hidden from the compiler, which would otherwise keep a copy of all the rows in flash.
        Self { rows: [core::hint::black_box(SyllableRow::BLANK); _], count: 0 }
    }
}

impl RowBuffer {
    pub const EMPTY: Self = Self { rows: [SyllableRow::BLANK; _], count: 0 };

    #[cfg_attr(speed, inline(always))]
    pub fn all(&self) -> &[SyllableRow] {
        self.rows.get(..self.count).unwrap_or_default()
    }

    #[cfg_attr(speed, inline(always))]
    pub fn last_mut(&mut self) -> Option<&mut SyllableRow> {
        self.rows.get_mut(self.count.wrapping_sub(1))
    }

    /// Holds these rows and no others.
    #[cfg_attr(speed, inline(always))]
    pub fn set(&mut self, rows: impl IntoIterator<Item = SyllableRow>) {
        self.count = self.rows.iter_mut().zip(rows).map(|(slot, row)| *slot = row).count();
    }

    /// Drops the rows before `first`.
    pub fn keep_from(&mut self, first: usize) {
        self.count = self.count.saturating_sub(first);
        for index in 0..self.count {
            if let Ok([to, from]) = self.rows.get_disjoint_mut([index, index + first]) {
                core::mem::swap(to, from);
            }
        }
    }

    /// So many more rows, which are yet to be written.
    #[cfg_attr(speed, inline(always))]
    fn extend(&mut self, more: usize) -> &mut [SyllableRow] {
        self.count += more;
        self.rows.get_mut(self.count - more..self.count).unwrap_or_default()
    }
}

impl Reading {
    /// The weights of the syllables.
    #[cfg_attr(speed, inline(always))]
    pub fn pattern(&self, lattice: &Lattice, backend: Backend) -> Pattern {
        let syllables = self.syllables(lattice);
        Pattern::new(backend.gather(self.heavy, syllables), count(syllables))
    }
}

impl Lattice {
    /// The single vowels before the codas that `set` gives for a family.
    #[cfg_attr(speed, inline(always))]
    fn before_in(&self, family: Family, set: impl Fn(Family) -> u32) -> u64 {
        // Each arm has a constant set.
        match family {
            _ if IS_SMALL_MACHINE => self.codas.among(set(family)),
            Family::Dactylic => self.codas.among(set(Family::Dactylic)),
            Family::Iambic => self.codas.among(set(Family::Iambic)),
            Family::Lyric => self.codas.among(set(Family::Lyric)),
            Family::Prose => self.codas.among(set(Family::Prose)),
        }
    }

    /// The letters that follow the syllables with these last vowels. A syllable in `open` leaves
    /// all its consonants to the next.
    #[cfg_attr(speed, inline(always))]
    fn boundaries<M: Mask>(&self, syllables: u64, open: u64, backend: Backend) -> M {
        let (places, open) = (M::narrow(self.places), open & !next(self.gaps));
        let split = spread(backend.scatter(syllables & !open, places), M::narrow(self.consonants));
        previous(split) & M::narrow(self.onsets)
            | previous(backend.scatter(syllables & open, places))
    }

    /// The offset at which a syllable of verse ends if it is spoken in this way, unless it is the last.
    pub fn syllable_end(&self, arc: &Arc, way: Way) -> Option<usize> {
        let is_open = way.weight == Weight::Light
            || way.length == Length::Long && arc.coda == Coda::StopLiquid;
        let (last, backend) = (bit(arc.to - 1), Backend::SCALAR);
        let mut next = self.boundaries::<Wide>(last, last & u64::all_if(is_open), backend);
        (next != Wide::NONE).then(|| self.window.buffer.offset_before(next.take_first()) as usize)
    }

    /// Whether a vowel's letter may be no vowel by itself: a numeral (ιαʹ), or half a diphthong that
    /// a lacuna cuts (μ[…]ι).
    #[cold]
    fn is_fragment(&self, vowel: u8) -> bool {
        let [index, _] = self.letters_between(vowel, vowel + 1);
        let (letter, (_, accent)) = (self.window.letter(index), self.place_in_word(vowel));
        let is_alone = letter.starts_word() && !letter.has(Marks::BREATHING);
        let is_numeral = is_alone || (letter.sound == Sound::Alpha && accent & 0b11 == 0);
        let follows_gap = self.window.packed(index.wrapping_sub(1)).sound() == Sound::Gap;
        let meets_gap = letter.has(Marks::CUT) && self.coda_after(vowel) == Coda::Gap;
        (letter.has(Marks::APOSTROPHE) && is_numeral) || (is_alone && follows_gap) || meets_gap
    }
}

impl VerseState {
    /// What is concluded about the verse as a whole.
    #[cfg_attr(speed, inline(always))]
    pub(crate) fn row(&self, detail: Detail, backend: Backend) -> VerseRow {
        let Self { lattice, decision, doubts, .. } = self;
        let mut row = VerseRow {
            status: decision.status,
            kind: decision.kind,
            pattern: self.pattern,
            ..VerseRow::NOT_GREEK
        };
        if detail == Detail::Certainty && lattice.is_whole() && lattice.is_greek() {
            let (kind, cost, second) = &doubts.second;
            (row.confidence, row.second_cost) = (doubts.confidence, *cost);
            (row.second_kind, row.second_pattern) = (*kind, second.pattern(lattice, backend));
        }
        row
    }

    /// The last vowels of the syllables whose vowel is ambiguous.
    #[cfg_attr(speed, inline(always))]
    fn ambiguous(&self) -> u64 {
        let Self { lattice, best: Reading { arcs, .. }, .. } = self;
        let dropping = arcs.bridges & !lattice.merging();
        lattice.ambiguous & (arcs.singles | previous(dropping) & !lattice.halves.0)
    }

    /// The costs of each way to speak the syllable that ends with this vowel.
    #[inline(never)]
    pub(super) fn costs_at(&self, last: u8, asked: u64) -> [Cost; 4] {
        let arc = self.lattice.arc(self.lattice.arc_in(self.best.arcs, last));
        costs(&arc, self.verdicts.on(arc.voiced, Arcs::singles(asked)), self.decision.family)
    }

    /// The probability of a length, over all readings in which the vowel is a syllable of its own.
    fn probability(&self, last: u8, is_long: bool, asked: u64) -> f32 {
        let [short_light, short_heavy, long_light, long_heavy] = self.costs_at(last, asked);
        let [light, heavy] = self.doubts.chances[last];
        let share = |part: Cost, other: Cost| {
            if part == Cost::NEVER { part } else { part - part.or(other) }
        };
        let natural = (short_light.or(short_heavy), long_light.or(long_heavy));
        let (short, long) = if last + 1 == self.lattice.end
            || self.lattice.coda_after(last) == Coda::Closed
        {
            natural
        } else {
            (
                (light + share(short_light, long_light)).or(heavy + share(short_heavy, long_heavy)),
                (light + share(long_light, short_light)).or(heavy + share(long_heavy, short_heavy)),
            )
        };
        // A metre that proves nothing of the vowel leaves room for the length that it has by nature.
        let is_unproved = matches!(self.decision.guide, Guide::Metre(_))
            && !(self.doubts.proved[0] | self.doubts.proved[1]).has(last);
        let doubt =
            if is_unproved { self.doubts.of_metre.complement().or(UNPROVED) } else { Cost::NEVER };
        let total = short.or(long);
        let (short, long) =
            ((short - total).or(natural.0 + doubt), (long - total).or(natural.1 + doubt));
        let likelier = 1.0 / (1.0 + Cost(short.0.abs_diff(long.0)).probability());
        if is_long == (long < short) { likelier } else { 1.0 - likelier }
    }
}

impl Decider<'_, '_> {
    /// The last vowels of the syllables whose vowel is long. Of those whose weight does not show
    /// it, only the `wanted` are decided, which may need the network.
    #[cfg_attr(speed, inline(always))]
    pub(crate) fn long_vowels(&mut self, wanted: u64) -> u64 {
        let VerseState { lattice, best, decision, .. } = &*self.verse;
        let (heavy, family, [short, long]) = (best.heavy, decision.family, lattice.known);
        let ruling_out = inlined!(|length, weight| {
            lattice.before_in(
                family,
                #[cfg_attr(speed, inline(always))]
                |it| Coda::ruling_out(it, Way::new(length, weight)),
            )
        });
        let shown_long = heavy & ruling_out(Length::Short, Weight::Heavy);
        let shown = shown_long | !heavy & ruling_out(Length::Long, Weight::Light);
        // A length that the accent proves stands, unless the weight that goes with it is rare.
        let gate = &lattice.gates[family as usize];
        let strained = heavy & !gate.princeps.singles | !heavy & !gate.light.singles;
        let strained = strained & (short | long) & u64::all_if(family != Family::Prose);
        let open = !short & !long;
        let weighed = self.verse.ambiguous() & wanted & (open & !shown | strained | lattice.given);
        let bridges = best.arcs.bridges & (lattice.merging() | next(lattice.halves.0));
        let merged = lattice.halves.lasts(Arcs::bridges(bridges));
        let settled = (long | open & shown_long | merged) & !weighed;
        if weighed == 0 {
            return settled;
        }
        let asked = weighed & (open | lattice.forks().singles);
        self.ask(Arcs::singles(asked));
        settled
            | weighed.filter(|last| {
                let [short_light, short_heavy, long_light, long_heavy] =
                    self.verse.costs_at(last, asked);
                if heavy.has(last) { long_heavy < short_heavy } else { long_light < short_light }
            })
    }

    /// Adds the rows of the window's syllables. The last may end too soon, if it is the verse's.
    #[inline(never)]
    pub fn describe(&mut self, contents: Contents, rows: &mut RowBuffer) {
        self.settings.backend.run(
            #[cfg_attr(speed, inline(always))]
            |backend| {
                self.settings.backend = backend;
                self.add_rows(contents, rows);
            },
        );
    }

    #[cfg_attr(speed, inline(always))]
    fn add_rows(&mut self, contents: Contents, rows: &mut RowBuffer) {
        let VerseState { lattice, best, decision, .. } = &*self.verse;
        let (syllables, heavy, is_verse) =
            (best.syllables(lattice), best.heavy, decision.family != Family::Prose);
        let has_lengths = self.settings.detail != Detail::Weights && contents != Contents::Weights;
        let vowels = self.verse.ambiguous() & u64::all_if(has_lengths);
        // Verse keeps stop + liquid together after a long vowel.
        let stop_liquid = lattice.codas.among(Coda::StopLiquid.alone()) & u64::all_if(is_verse);
        let unlicensed = Coda::HIDING | Coda::LineEnd.alone() | Coda::Gap.alone();
        let wanted = match contents {
            Contents::Syllables | Contents::Everything if is_verse => {
                !lattice.codas.among(unlicensed)
            }
            _ => stop_liquid & heavy,
        };
        let long = self.long_vowels(wanted | vowels);
        let listed = if contents == Contents::Vowels { vowels } else { syllables };
        let rows = rows.extend(count(listed).into());
        if contents == Contents::Vowels {
            rows.fill(SyllableRow::BLANK);
        } else {
            self.add_syllables(syllables, !heavy | long & stop_liquid, rows);
        }
        if contents >= Contents::Syllables {
            self.verse.add_places(long, rows);
            if self.settings.detail == Detail::Certainty {
                let chances = bits(syllables).map(|last| self.verse.doubts.chances[last]);
                rows.iter_mut().zip(chances).for_each(|(row, chances)| row.chances = chances);
            }
        }
        if vowels != 0 {
            self.add_vowels(vowels, long, listed, rows);
        }
    }

    /// Fills in the end and the weight of each syllable.
    #[cfg_attr(speed, inline(always))]
    fn add_syllables(&self, syllables: u64, open: u64, rows: &mut [SyllableRow]) {
        let (VerseState { lattice, best, .. }, backend) = (&*self.verse, self.settings.backend);
        let window = &lattice.window;
        let heavy = backend.gather(best.heavy, syllables);
        match window.fits_one_word() {
            true => fill_syllables(
                window,
                lattice.boundaries::<u64>(syllables, open, backend),
                heavy,
                rows,
            ),
            false => fill_syllables(
                window,
                lattice.boundaries::<Wide>(syllables, open, backend),
                heavy,
                rows,
            ),
        }
    }

    /// Fills in the `vowels`, given a row for each of `listed`.
    #[cfg_attr(speed, inline(always))]
    fn add_vowels(&mut self, vowels: u64, long: u64, listed: u64, rows: &mut [SyllableRow]) {
        let is_certain = self.settings.detail == Detail::Certainty;
        let lattice = &self.verse.lattice;
        let [known_short, known_long] = lattice.known;
        let known = lattice.given | known_short & !long | known_long & long;
        let guessed = vowels & !known & lattice.hidden();
        let asked = vowels & (!known_short & !known_long | lattice.forks().singles);
        self.ask(Arcs::singles(if is_certain { asked | guessed } else { guessed }));

        let VerseState { lattice, verdicts, doubts, .. } = &*self.verse;
        let proved = (doubts.proved[0] & !long | doubts.proved[1] & long) & u64::all_if(is_certain);
        // Few hidden vowels are long, and no metre corrects a mistake, so a macron needs more than
        // even odds.
        let unattested = guessed.filter(
            #[cfg_attr(speed, inline(always))]
            |vowel| {
                let odds = |head| verdicts.on(ArcId::single(vowel), Arcs::ALL).odds(head);
                (odds(Head::Attested) <= ATTESTED)
                    | long.has(vowel) & (odds(Head::Long) <= SURELY_LONG)
            },
        );
        for vowel in bits(vowels) {
            let Some(row) = rows.get_mut(usize::from(listed.rank(vowel))) else { continue };
            let letter = lattice.window.buffer.letter(lattice.letters_between(vowel, vowel + 1)[1]);
            let is_fragment =
                (lattice.has_gap() || letter.has(Marks::APOSTROPHE)) && lattice.is_fragment(vowel);
            let unknown = if proved.has(vowel) { Basis::Metre } else { Basis::Model };
            row.basis = if known.has(vowel) { lattice.basis_of(vowel) } else { unknown } as u8;
            (row.nucleus_end, row.vowel_width) = (letter.end as u32, letter.span().len() as u8);
            row.facts |= Facts::VOWEL;
            row.facts.set(Facts::LONG, long.has(vowel));
            row.facts.set(Facts::HAS_EVIDENCE, !is_fragment & !unattested.has(vowel));
            row.facts.set(Facts::IS_MARKED, letter.has(Marks::MACRON | Marks::BREVE));
            if is_certain {
                row.probability = self.verse.probability(vowel, long.has(vowel), asked);
            }
        }
    }
}

impl VerseState {
    /// Fills in the nuclei, the positions and the licences.
    #[cfg_attr(speed, inline(always))]
    fn add_places(&self, long: u64, rows: &mut [SyllableRow]) {
        let Self { lattice, best, decision, .. } = self;
        let (syllables, heavy, buffer) =
            (best.syllables(lattice), best.heavy, &lattice.window.buffer);
        let mut states =
            bits(if matches!(decision.guide, Guide::Metre(_)) { best.states } else { 0 });
        let starts = bits(lattice.halves.starts(best.arcs) & !lattice.gaps);
        for ((from, last), row) in starts.zip(bits(syllables)).zip(&mut *rows) {
            let [first, last] = lattice.letters_between(from, last + 1);
            (row.nucleus_start, row.nucleus_end) =
                (buffer.letter(first).start as u32, buffer.end(last));
            row.state = states.next().map_or(0, |state| state + 1);
            row.facts
                .set(Facts::FIRST_HALF, (row.state % 2 == 1) & best.states_after.has(row.state));
        }
        let licensed = Way::ALL.into_iter().fold(
            0,
            #[cfg_attr(speed, inline(always))]
            |licensed, way| {
                let of_length = long ^ u64::all_if(way.length == Length::Short);
                let of_weight = heavy ^ u64::all_if(way.weight == Weight::Light);
                licensed | of_length & of_weight & lattice.codas.among(Coda::licensing(way))
            },
        );
        let irregular = lattice.known[0] & long | lattice.known[1] & !long;
        let licensed = licensed | irregular | !best.arcs.singles | lattice.halves.0;
        for last in bits(licensed & syllables & u64::all_if(decision.family != Family::Prose)) {
            let way = Way::new(Length::long_if(long.has(last)), Weight::heavy_if(heavy.has(last)));
            if let Some(row) = rows.get_mut(usize::from(syllables.rank(last))) {
                row.licences = lattice.licences(&lattice.arc(lattice.arc_in(best.arcs, last)), way);
            }
        }
    }
}

#[cfg_attr(speed, inline(always))]
fn fill_syllables<M: Mask>(
    window: &Window,
    boundaries: M,
    mut heavy: u64,
    rows: &mut [SyllableRow],
) {
    // The next vowel may be out of sight, behind a window's worth of consonants.
    let mut rest = boundaries
        | !M::first(window.own.end) & M::all_if(boundaries.into() >> (window.own.end % 128) == 0);
    for row in rows {
        let (end, facts) = (
            window.buffer.offset_before(rest.take_first()),
            Facts::from_bits_retain(heavy as u8 & 1),
        );
        (*row, heavy) = (SyllableRow { end, facts, ..SyllableRow::BLANK }, heavy >> 1);
    }
}
