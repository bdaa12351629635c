//! Scanning, with each line the work of one thread.
//!
//! [`Survey`] finds what each line shows of its style, and [`Scan`] then reads each line in the style
//! of its neighbours. Lattices are built twice, because they are far dearer to store than to build:
//! a thread's own memory is interleaved with its warp's, and an array of them would not be.

use core::mem::MaybeUninit;

use arsis_core::lattice::Lattice;
use arsis_core::scan::Workspace;
use arsis_core::style::Evidence;
use arsis_core::{
    Choice, Constraint, Demand, Detail, Dialect, Family, Length, Metre, Model, Scanner, Style,
    Text, Verse,
};
use bytemuck::{NoUninit, Pod, Zeroable};

use crate::record::{Contents, Record};
use crate::tape::{Page, Writer};
use crate::{Kernel, Span};

/// A line of the text, whether to be scanned or only the context of others.
#[derive(Clone, Copy, Debug, NoUninit)]
#[repr(C)]
pub struct Entry {
    /// Where its text begins.
    pub start: u32,
    /// Where its marks begin.
    pub first_mark: u32,
    /// How long its text is.
    pub bytes: u16,
    /// How many marks it has.
    pub marks: u16,
    /// How many of the entries before it are of its poem and in reach.
    pub behind: u8,
    /// The same of those after it.
    pub ahead: u8,
    /// Whether it is to be scanned.
    pub is_own: bool,
    /// Whether it is Beta Code, and not UTF-8.
    pub is_beta: bool,
}

/// A length from the user's word list.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(transparent)]
pub struct Mark(u32);

impl Mark {
    /// The vowel at offset `at` has this length.
    pub fn new(at: usize, length: Length) -> Self {
        Self((at as u32) << 1 | u32::from(length == Length::Long))
    }

    fn constraint(self) -> Constraint {
        let length = if self.0 & 1 == 1 { Length::Long } else { Length::Short };
        Constraint { at: (self.0 >> 1) as usize, demand: Demand::Length(length) }
    }
}

/// Room for a value that only the device reads. The compiler may lay it out differently there, so
/// the host knows only that it fits.
#[derive(Clone, Copy, Debug, Zeroable)]
#[repr(C, align(16))]
pub struct Room<const BYTES: usize>([u8; BYTES]);

impl<const BYTES: usize> Span<Room<BYTES>> {
    #[inline(always)]
    fn of<T>(self) -> Span<T> {
        const { assert!(size_of::<T>() <= BYTES) };
        self.cast().part(0, self.count())
    }
}

/// Room for what [`Prepare`] makes.
pub type PlanRoom = Room<4096>;
/// Room for what [`Survey`] finds in a line.
pub type EvidenceRoom = Room<128>;
/// Room for a [`Mark`] as the core takes it.
pub type ConstraintRoom = Room<16>;

/// How many lines a thread takes in turn. They share the cost of clearing its scratch memory.
const TURNS: usize = 2;

/// A value that is copied into a thread's memory in the widest steps.
#[repr(C, align(16))]
struct Aligned<T>(T);

struct Plan {
    scanner: Scanner<'static>,
    choice: Choice<'static>,
    own_metre: MaybeUninit<[Metre<'static>; 1]>,
}

/// Opens the model and compiles the metre, once for all the launches that follow.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct Prepare {
    plan: Span<PlanRoom>,
    model: Span<u8>,
    metre: Span<u8>,
    /// The index of the family of the user's own metre, or none in range.
    family: u32,
    detail: u32,
}

impl Prepare {
    const DETAILS: [Detail; 3] = [Detail::Weights, Detail::Lengths, Detail::Certainty];

    /// Makes a `plan` that points into the `model` file. The `metre` is a name or, if it has a
    /// `family`, notation. The host must have found both valid.
    pub fn new(
        plan: Span<PlanRoom>,
        model: Span<u8>,
        (metre, family): (Span<u8>, Option<Family>),
        detail: Detail,
    ) -> Self {
        let family = family.map_or(u32::MAX, |family| family as u32);
        Self { plan, model, metre, family, detail: detail as u32 }
    }
}

impl Kernel for Prepare {
    const BLOCK: u32 = 1;

    fn threads(&self) -> usize {
        1
    }

    unsafe fn run(&self, _: usize) {
        let plan = self.plan.of::<Plan>().place(0);
        // SAFETY: this is the only thread, and the metre is UTF-8.
        unsafe {
            let text = core::str::from_utf8_unchecked(self.metre.all());
            let choice = match Family::ALL.get(self.family as usize) {
                None => Choice::named(text),
                Some(&family) => Metre::new("", family, text)
                    .ok()
                    .map(|metre| Choice::Among((*plan).own_metre.write([metre]))),
            };
            let (Some(choice), Ok(model)) = (choice, Model::from_trusted_bytes(self.model.all()))
            else {
                panic!("the host checks the model and the metre")
            };
            let detail = Self::DETAILS[self.detail as usize];
            (&raw mut (*plan).choice).write(choice);
            (&raw mut (*plan).scanner)
                .write(Scanner::new(model).with_metre(choice).with_detail(detail));
        }
    }
}

/// The lines of a launch, and what is made of them on the way.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct Lines {
    /// What [`Prepare`] made.
    pub plan: Span<PlanRoom>,
    /// The lines' text.
    pub text: Span<u8>,
    /// The lines.
    pub entries: Span<Entry>,
    /// Their marks.
    pub marks: Span<Mark>,
    /// Room for each mark.
    pub constraints: Span<ConstraintRoom>,
    /// Room for each line.
    pub evidence: Span<EvidenceRoom>,
}

impl Lines {
    #[inline(always)]
    fn threads(&self) -> usize {
        self.entries.count().div_ceil(TURNS)
    }

    /// The lines of a thread. At each turn neighbouring threads have neighbouring lines, which tend
    /// to be in one metre and so to take the same branches.
    #[inline(always)]
    fn of_thread(&self, thread: usize) -> impl Iterator<Item = usize> {
        let (threads, count) = (self.threads(), self.entries.count());
        (0..TURNS).map(move |turn| turn * threads + thread).take_while(move |&line| line < count)
    }

    /// # Safety
    /// As for [`Kernel::run`]. The line's constraints must have been written.
    #[inline(always)]
    unsafe fn verse<'a>(&self, index: usize) -> Verse<'a> {
        // SAFETY: the host cuts UTF-8 only between lines, and the caller vouches for the rest.
        unsafe {
            let entries = self.entries.all();
            let line = |entry: &Entry| {
                let bytes = self.text.part(entry.start as usize, entry.bytes.into()).all();
                Verse::new(match entry.is_beta {
                    true => Text::Beta(bytes),
                    false => Text::Utf8(core::str::from_utf8_unchecked(bytes)),
                })
            };
            let entry = &entries[index];
            let before = if entry.behind > 0 { line(&entries[index - 1]) } else { "".into() };
            let after = if entry.ahead > 0 { line(&entries[index + 1]) } else { "".into() };
            line(entry).between(&before, &after).constrained(self.constraints_of(entry).all())
        }
    }

    #[inline(always)]
    fn constraints_of(&self, entry: &Entry) -> Span<Constraint> {
        self.constraints.of().part(entry.first_mark as usize, entry.marks.into())
    }
}

/// Writes each line's evidence and constraints.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct Survey(pub Lines);

impl Kernel for Survey {
    const BLOCK: u32 = 64;

    fn threads(&self) -> usize {
        self.0.threads()
    }

    #[inline(always)]
    unsafe fn run(&self, thread: usize) {
        let mut lattice = const { Aligned(Lattice::new()) };
        for line in self.0.of_thread(thread) {
            // SAFETY: no other thread has this line.
            unsafe { self.survey(line, &mut lattice.0) };
        }
    }
}

impl Survey {
    #[inline(always)]
    unsafe fn survey(&self, line: usize, lattice: &mut Lattice) {
        let Self(lines) = self;
        // SAFETY: each line has its own evidence and constraints, and the rest is only read.
        unsafe {
            let entry = &lines.entries.all()[line];
            let marks = lines.marks.part(entry.first_mark as usize, entry.marks.into()).all();
            for (index, mark) in marks.iter().enumerate() {
                lines.constraints_of(entry).place(index).write(mark.constraint());
            }
            let scanner = &lines.plan.of::<Plan>().all()[0].scanner;
            let evidence = scanner.read(&lines.verse(line), lattice);
            lines.evidence.of::<Evidence>().place(line).write(evidence);
        }
    }
}

/// Scans the lines that [`Survey`] has been over, and writes each one's [`Record`] on its tape.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct Scan {
    lines: Lines,
    pages: Span<Page>,
    /// The index of the dialect, or none in range if it is to be guessed.
    dialect: u32,
    contents: Contents,
}

impl Scan {
    /// The `pages` must be zeroed, and more than the lines.
    pub fn new(
        lines: Lines,
        pages: Span<Page>,
        dialect: Option<Dialect>,
        contents: Contents,
    ) -> Self {
        Self { lines, pages, dialect: dialect.map_or(u32::MAX, |dialect| dialect as u32), contents }
    }
}

impl Kernel for Scan {
    const BLOCK: u32 = 64;

    fn threads(&self) -> usize {
        self.lines.threads()
    }

    #[inline(always)]
    unsafe fn run(&self, thread: usize) {
        let mut lattice = const { Aligned(Lattice::new()) };
        let mut workspace = const { Aligned(Workspace::new()) };
        for line in self.lines.of_thread(thread) {
            // SAFETY: no other thread has this line.
            unsafe { self.scan(line, &mut lattice.0, &mut workspace.0) };
        }
    }
}

impl Scan {
    #[inline(always)]
    unsafe fn scan(&self, line: usize, lattice: &mut Lattice, workspace: &mut Workspace) {
        let lines = &self.lines;
        // SAFETY: nothing is written but the line's own tape.
        let (entry, plan, evidence, verse, tape) = unsafe {
            (
                &lines.entries.all()[line],
                &lines.plan.of::<Plan>().all()[0],
                lines.evidence.of::<Evidence>().all(),
                lines.verse(line),
                Writer::new(self.pages, lines.entries.count(), line),
            )
        };
        if !entry.is_own {
            return;
        }
        let (behind, ahead) = (usize::from(entry.behind), usize::from(entry.ahead));
        let mut style = Style::around(&evidence[line - behind..=line + ahead], behind);
        if let Some(&dialect) = Dialect::ALL.get(self.dialect as usize) {
            style = style.in_dialect(dialect);
        }
        lattice.read_doubting(&verse, Some(plan.scanner.model().diaereses()));
        let mut scansion =
            plan.scanner.scan_lattice(verse, lattice, &evidence[line], &style, workspace);
        Record::new(tape, plan.choice).put(self.contents, &style, &mut scansion);
    }
}
