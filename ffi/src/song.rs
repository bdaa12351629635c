//! The cola and the responsion of song, beside the scansions of a batch.

use arsis_core::metre::Colometry;
use arsis_core::passage::{Contents, Scanned};
use safer_ffi::c_char;
use safer_ffi::prelude::{Out, derive_ReprC, ffi_export};

use crate::memory::{Output, input, required};
use crate::names::period_code;
use crate::record::{Scansion, Syllable, UNKNOWN};
use crate::scan::Records;
use crate::scanner::{HostScanner, Wanted};
use crate::status::{Status, guard};
use crate::text::HostVerse;

/// A verse of song, or of an anapaestic system. Its syllables are counted from `first_syllable`.
#[derive_ReprC(rename = "arsis_song")]
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Song {
    /// Bit i is set if responsion decided syllable i against the model.
    pub settled: u64,
    /// Bit i is set if syllable i fails to respond, by more than an anceps or a resolution.
    pub failures: u64,
    /// The index of the line in which it begins.
    pub line: u32,
    /// That of the line in which the verse that it answers begins; negative if it answers none.
    pub partner: i32,
    /// The index of its first syllable in the array of syllables.
    pub first_syllable: u32,
    /// The index of its first colon in the array of cola.
    pub first_colon: u32,
    /// How many cola it has: none if it is unanalysed, or is in a metre.
    pub colon_count: u32,
    /// The probability of `name`; negative if there is none.
    pub confidence: f32,
    /// That of `next_best_name`; negative if there is none.
    pub next_best_probability: f32,
    /// What shows that a period ends with it, an `ARSIS_PERIOD_` value.
    pub period_end: u8,
    /// Zeros.
    pub reserved: [u8; 3],
    /// Its cola together, such as "glyconic + bacchiac", in UTF-8 with a terminator; or empty.
    pub name: [c_char; 256],
    /// The same of the next best analysis.
    pub next_best_name: [c_char; 256],
}

/// One colon or metron of a verse of song.
#[derive_ReprC(rename = "arsis_colon")]
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Colon {
    /// The index of its first syllable in its verse.
    pub first_syllable: u32,
    /// How many syllables it has.
    pub syllable_count: u32,
    /// Its name, such as "glyconic", with a terminator.
    pub name: [c_char; 32],
}

/// The arrays for songs and their cola. The counts are stored, also when they do not fit.
#[derive_ReprC(rename = "arsis_songs")]
#[repr(C)]
pub struct Songs {
    /// Room for the songs.
    pub songs: *mut Song,
    /// How many fit there.
    pub song_capacity: usize,
    /// How many there are.
    pub song_count: usize,
    /// Room for the cola.
    pub cola: *mut Colon,
    /// How many fit there.
    pub colon_capacity: usize,
    /// How many there are.
    pub colon_count: usize,
}

/// As `arsis_scan_part`, and also lists the verses of song that begin in those lines, with their
/// cola and the verses that they answer.
#[ffi_export]
#[allow(clippy::too_many_arguments, reason = "C has no slices")]
unsafe fn arsis_scan_with_songs(
    scanner: Option<&HostScanner>,
    verses: *const HostVerse,
    count: usize,
    start: usize,
    end: usize,
    scansions: *mut Scansion,
    syllables: *mut Syllable,
    capacity: usize,
    syllable_count: Option<Out<'_, usize>>,
    songs: Option<&mut Songs>,
) -> Status {
    guard(|| unsafe {
        let (scanner, arrays) = (required(scanner)?, required(songs)?);
        let mut records =
            Records::new(input(verses, count)?, start..end, scansions, syllables, capacity)?;
        let mut songs = Output::new(arrays.songs, arrays.song_capacity)?;
        let mut cola = Output::new(arrays.cola, arrays.colon_capacity)?;
        let (verses, wanted) =
            (records.verses.clone(), Wanted { contents: Contents::Everything, detail: None });
        scanner.scan_verses(&verses, start..end, wanted, &mut |it| {
            let is_sung = it.remarks.song.is_some() || it.response().is_some();
            if is_sung && it.is_first && it.text.lines().start >= start {
                add(it, records.syllables.count, &mut songs, &mut cola);
            }
            records.add(it);
        })?;
        (arrays.song_count, arrays.colon_count) = (songs.count, cola.count);
        records.finish(syllable_count).and(songs.finish(None)).and(cola.finish(None))
    })
}

#[inline(never)]
fn add(
    scanned: &Scanned,
    first_syllable: usize,
    songs: &mut Output<Song>,
    cola: &mut Output<Colon>,
) {
    let (first_colon, song, response) = (cola.count, scanned.remarks.song, scanned.response());
    for colon in scanned.cola().iter() {
        let mut bytes = colon.name.bytes().take(31);
        cola.push(Colon {
            first_syllable: colon.syllables.start as u32,
            syllable_count: colon.syllables.len() as u32,
            name: core::array::from_fn(|_| c_char(bytes.next().unwrap_or(0))),
        });
    }
    let next_best = song.and_then(|it| it.next_best());
    songs.push(Song {
        settled: response.map_or(0, |it| mask(it.settled())),
        failures: response.map_or(0, |it| mask(it.failures())),
        line: scanned.text.lines().start as u32,
        partner: response.map_or(-1, |it| it.partner as i32),
        first_syllable: first_syllable as u32,
        first_colon: first_colon as u32,
        colon_count: (cola.count - first_colon) as u32,
        confidence: song.and_then(|it| it.confidence()).unwrap_or(UNKNOWN),
        next_best_probability: next_best.map_or(UNKNOWN, |(_, probability)| probability),
        period_end: period_code(scanned.period_end()),
        reserved: [0; _],
        name: spelt(Some(*scanned.cola().colometry())),
        next_best_name: spelt(next_best.map(|(name, _)| name)),
    });
}

fn mask(indices: impl Iterator<Item = usize>) -> u64 {
    indices.fold(0, |mask, index| mask | 1 << (index % 64))
}

fn spelt(name: Option<Colometry>) -> [c_char; 256] {
    let mut text = [c_char(0); 256];
    let [room @ .., _] = &mut text;
    let mut slots = room.iter_mut();
    name.inspect(|name| {
        name.spell(&mut |piece| {
            piece.bytes().zip(&mut slots).for_each(|(byte, slot)| slot.0 = byte)
        });
    });
    text
}
