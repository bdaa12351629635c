//! Reading a corrections file, which `docs/formats.md` defines.

use core::ops::Range;

use crate::lattice::MAX_VOWELS;
use crate::letters::letters;
use crate::licence::Family;
use crate::lines::Layout;
use crate::lists::{Bracketing, Corrections, Demands, HashTable, ListError, Problem};
use crate::lists::{brackets, numbered_lines};
use crate::metre::{Choice, Metre};
use crate::model::Model;
use crate::passage::Memory;
use crate::quantity::{Length, Weight};
use crate::result::{Status, Syllable};
use crate::scanner::Scanner;

/// The version of the format that a file with no `version:` line has, and the only one so far.
const VERSION: &str = "1";
/// While an entry is compiled, this marks the letters that are in one nucleus with the last.
const CONTINUES: u8 = 1 << 7;

impl<'a> Corrections<'a> {
    /// How many bytes of memory a list needs.
    pub fn memory_for(text: &str) -> usize {
        HashTable::bytes_for(numbered_lines(text).count())
            .saturating_add(text.len().saturating_mul(2))
    }

    /// Compiles a list into `memory`, and checks each scansion against its verse and its metre.
    ///
    /// # Errors
    /// If an entry is malformed or repeated, its scansion is impossible, or there is too little
    /// memory.
    pub fn parse<'t>(
        text: &'t str,
        model: Model,
        scratch: Memory,
        memory: &'a mut [u8],
    ) -> Result<Self, ListError<'t>> {
        let no_room = ListError { line: 0, problem: Problem::NoRoom };
        let memory = memory
            .get_mut(..Self::memory_for(text))
            .filter(|it| u32::try_from(it.len()).is_ok())
            .ok_or(no_room)?;
        memory.fill(0);
        let (plain, rest) = memory.split_at_mut_checked(text.len()).ok_or(no_room)?;
        let (entries, table) = rest.split_at_mut_checked(text.len()).ok_or(no_room)?;
        let scanner = Scanner::new(model).with_layout(Layout::Lines).with_responsion(false);
        let mut compiler = Compiler { scanner, scratch, table: HashTable(table), entries, used: 0 };
        for (line, text) in numbered_lines(text) {
            compiler
                .add(line, text.trim(), plain)
                .map_err(|problem| ListError { line, problem })?;
        }
        Ok(Self { table: compiler.table.0, entries: compiler.entries })
    }
}

struct Compiler<'a, 'm> {
    scanner: Scanner<'m>,
    scratch: Memory<'m>,
    table: HashTable<&'a mut [u8]>,
    entries: &'a mut [u8],
    used: usize,
}

/// The span, the weight and the letters of each syllable of a verse whose brackets pair.
fn syllables(bracketed: &str) -> impl Iterator<Item = (Range<usize>, Weight, &str)> + Clone {
    brackets(bracketed).filter_map(|found| match found {
        Ok(Bracketing::Syllable(span, weight, letters)) => Some((span, weight, letters)),
        _ => None,
    })
}

/// Writes a verse without its brackets into `room`.
fn unbracketed<'r>(bracketed: &str, room: &'r mut [u8]) -> Result<&'r str, Problem<'static>> {
    let mut length = 0;
    for found in brackets(bracketed) {
        if let Bracketing::Text(character) = found? {
            let mut bytes = [0; 4];
            let encoded = character.encode_utf8(&mut bytes).bytes();
            room.iter_mut().skip(length).zip(encoded).for_each(|(slot, byte)| *slot = byte);
            length += character.len_utf8();
        }
    }
    room.get(..length).and_then(|bytes| str::from_utf8(bytes).ok()).ok_or(Problem::NoRoom)
}

impl Compiler<'_, '_> {
    fn add<'t>(&mut self, line: usize, text: &'t str, room: &mut [u8]) -> Result<(), Problem<'t>> {
        if text.is_empty() || text.starts_with('#') {
            return Ok(());
        }
        let colon = text.bytes().position(|byte| byte == b':').ok_or(Problem::NoColon)?;
        let [keyword, written] =
            [text.get(..colon), text.get(colon + 1..)].map(|it| it.unwrap_or_default().trim());
        if keyword.eq_ignore_ascii_case("version") {
            return (written == VERSION).then_some(()).ok_or(Problem::Version);
        }
        // A verse with a scheme of its own is stored as song, with the scansion that the scheme gives.
        let scheme = Metre::new("that scheme", Family::Lyric, keyword).ok().map(|it| [it]);
        let name = if scheme.is_some() { "lyric" } else { keyword };
        let listed = Choice::all().position(|(known, _)| known.eq_ignore_ascii_case(name));
        let (choice, spelt) = (Choice::named(name), if listed.is_none() { name } else { "" });
        let (index, verse) = match choice {
            None if keyword.eq_ignore_ascii_case("accept") => (Corrections::ACCEPTED, written),
            None | Some(Choice::Auto) => return Err(Problem::UnknownMetre),
            Some(_) => {
                (listed.map_or(Corrections::SPELT_OUT, |it| it as u8), unbracketed(written, room)?)
            }
        };
        if !letters(verse).any(|letter| letter.sound.is_vowel()) {
            return Err(Problem::NoVerse);
        }
        let key = Corrections::key(&verse.into());
        if let Some(earlier) = self.table.get(key) {
            return Err(Problem::Repeated(earlier as u32 as usize));
        }
        self.table.insert(key, (self.used as u64) << 32 | line as u64);
        let length = u8::try_from(spelt.len()).map_err(|_| Problem::UnknownMetre)?;
        let name =
            [length].into_iter().chain(spelt.bytes()).filter(|_| index == Corrections::SPELT_OUT);
        for byte in [index].into_iter().chain(name) {
            *self.entries.get_mut(self.used).ok_or(Problem::NoRoom)? = byte;
            self.used += 1;
        }
        let entry = self.used..self.used + letters(verse).count();
        self.used = entry.end;
        let demands = self.entries.get_mut(entry).ok_or(Problem::NoRoom)?;
        let Some(choice) = choice else { return Ok(()) };
        note_nuclei(self.scanner, verse, &mut self.scratch, demands);
        match &scheme {
            Some(scheme) if syllables(written).next().is_none() => {
                let scanner = self.scanner.with_metre(Choice::Among(scheme));
                return note_scansion(scanner, verse, &mut self.scratch, demands)
                    .ok_or(Problem::DoesNotScan(keyword));
            }
            Some([scheme]) if !scheme.accepts(syllables(written).map(|(_, weight, _)| weight)) => {
                return Err(Problem::WrongWeights(keyword));
            }
            _ => {}
        }
        let bracketed = syllables(written).map(|(span, weight, _)| (span, weight));
        note_demands(verse, bracketed, demands)?;
        self.verify(keyword, choice, verse, written)
    }

    #[inline(never)]
    fn verify<'t>(
        &mut self,
        name: &'t str,
        choice: Choice,
        verse: &str,
        written: &'t str,
    ) -> Result<(), Problem<'t>> {
        let scanner = self
            .scanner
            .with_corrections(Some(Corrections { table: self.table.0, entries: self.entries }));
        let (wanted, mut met, mut found) = (syllables(written).count(), 0, 0);
        let mut brackets = syllables(written);
        let status =
            scan(scanner, verse, &mut self.scratch, |Syllable { nucleus, weight, .. }| {
                found += 1;
                // The last syllable keeps its natural weight, whatever is written.
                let is_met = brackets.next().is_some_and(|(span, written, _)| {
                    span.contains(&nucleus.start)
                        && nucleus.end <= span.end
                        && (weight == written || found == wanted)
                });
                met += usize::from(is_met && met + 1 == found);
            });
        let fits = status.fits() || status == Status::Lacunose;
        let weights = syllables(written).map(|(_, weight, _)| weight);
        if !fits
            && wanted > 0
            && matches!(choice, Choice::Among(metres) if !metres.iter().any(|it| it.accepts(weights.clone())))
        {
            return Err(Problem::WrongWeights(name));
        }
        let unmet = if met == wanted && found > wanted { wanted.wrapping_sub(1) } else { met };
        match syllables(written).nth(unmet) {
            Some((_, _, letters)) => {
                Err(Problem::NoLicence { syllable: unmet + 1, letters: letters.trim() })
            }
            None => fits.then_some(()).ok_or(Problem::DoesNotScan(name)),
        }
    }
}

fn scan<'a>(
    scanner: Scanner<'a>,
    verse: &'a str,
    scratch: &mut Memory,
    mut visit: impl FnMut(Syllable),
) -> Status {
    let mut status = Status::NotGreek;
    scanner.scan_verse(verse.into(), scratch.reborrow(), &mut |scanned| {
        status = scanned.status();
        scanned.syllables().for_each(&mut visit);
    });
    status
}

#[inline(never)]
fn note_nuclei(scanner: Scanner, verse: &str, scratch: &mut Memory, demands: &mut [u8]) {
    let mut rest = letters(verse).zip(demands);
    let mut next = rest.next();
    scan(scanner.with_metre(Choice::Prose), verse, scratch, |Syllable { nucleus, .. }| {
        while let Some((letter, flags)) = next.take_if(|(letter, _)| letter.end <= nucleus.end) {
            (*flags, next) =
                (if letter.start > nucleus.start { CONTINUES } else { 0 }, rest.next());
        }
    });
}

/// Notes the demands that give a verse the scansion that it has in a scanner's metre, if it fits.
#[inline(never)]
fn note_scansion(
    scanner: Scanner,
    verse: &str,
    scratch: &mut Memory,
    demands: &mut [u8],
) -> Option<()> {
    let mut found = heapless::Vec::<_, MAX_VOWELS>::new();
    let status = scan(scanner, verse, scratch, |it| _ = found.push((it.span, it.weight)));
    status.fits().then(|| note_demands(verse, found.iter().cloned(), demands).ok())?
}

/// Turns the marks of [`CONTINUES`] into what a verse's length marks and syllables demand.
#[inline(never)]
fn note_demands(
    verse: &str,
    syllables: impl Iterator<Item = (Range<usize>, Weight)> + Clone,
    demands: &mut [u8],
) -> Result<(), Problem<'static>> {
    let (mut rest, count) = (letters(verse).zip(&mut *demands), syllables.clone().count());
    let mut next = rest.next();
    for (index, (span, weight)) in syllables.enumerate() {
        let (mut first, mut nuclei) = (None, 0);
        while let Some((letter, flags)) =
            next.take_if(|(letter, _)| letter.start < span.end || letter.end == span.end)
        {
            if letter.sound.is_vowel() && letter.end > span.start {
                nuclei += usize::from(first.is_none() || *flags != CONTINUES);
                first = first.or(Some(flags));
            }
            next = rest.next();
        }
        let runs_on = next.as_ref().is_some_and(|(_, flags)| **flags == CONTINUES);
        let division = match nuclei {
            1 if runs_on => Demands::DIVIDED,
            1 => Demands::UNDIVIDED,
            _ => Demands::UNDIVIDED | Demands::JOINED,
        };
        let weight = if weight == Weight::Heavy { Demands::HEAVY } else { Demands::LIGHT };
        *first.ok_or(Problem::NoVowel(index + 1))? =
            (if index + 1 < count { division | weight } else { division }).bits();
    }
    drop(rest);
    for (letter, flags) in letters(verse).zip(demands) {
        let length = letter
            .marked_length()
            .map(|it| if it == Length::Long { Demands::LONG } else { Demands::SHORT });
        *flags |= length.unwrap_or(Demands::empty()).bits();
    }
    Ok(())
}
