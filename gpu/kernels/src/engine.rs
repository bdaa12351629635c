//! The scanner and its scratch memory, which are made once and stay on the device.

use core::mem::MaybeUninit;

use arsis_core::passage::device::LineScratch;
use arsis_core::{Choice, Detail, Dialect, Family, Metre, Model, Scanner, WordList};
use bytemuck::Zeroable;

use crate::{Kernel, Span};

/// Room for a value that only the device reads. The compiler may lay it out differently there, so
/// the host knows only that it fits.
#[derive(Clone, Copy, Debug, Zeroable)]
#[repr(C, align(16))]
pub struct Opaque<const BYTES: usize>([u8; BYTES]);

impl<const BYTES: usize> Span<Opaque<BYTES>> {
    #[inline(always)]
    fn of<T>(self) -> Span<T> {
        const { assert!(size_of::<T>() <= BYTES) };
        self.cast().part(0, self.count())
    }
}

/// Room for the scanner, and the metre that it may point to.
pub type OpaqueScanner = Opaque<1024>;
/// Room for one thread's [`LineScratch`].
pub type OpaqueScratch = Opaque<{ 14 << 10 }>;

struct OwnedScanner {
    scanner: Scanner<'static>,
    own_metre: MaybeUninit<[Metre<'static>; 1]>,
}

/// What stays on the device from one launch to the next.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct Engine {
    /// Room for one scanner.
    pub scanner: Span<OpaqueScanner>,
    /// Room for each thread. It is too large to be the threads' local memory.
    pub scratch: Span<OpaqueScratch>,
}

impl Engine {
    /// The scanner, and a thread's scratch memory.
    ///
    /// # Safety
    /// [`Prepare`] must have run, and nothing else may be using that scratch memory.
    #[inline(always)]
    pub(crate) unsafe fn lend<'a>(self, thread: usize) -> (&'a Scanner<'a>, &'a mut LineScratch) {
        // SAFETY: the scanner is only read, and the caller vouches for the rest.
        unsafe {
            (&self.scanner.of::<OwnedScanner>().all()[0].scanner, self.scratch.of().own(thread))
        }
    }
}

/// The data that a scanner is made from. The host must have found it valid.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct Sources {
    /// The model file.
    pub model: Span<u8>,
    /// The table of the word list, or nothing.
    pub words: Span<u8>,
    /// The name of the metre, or its notation.
    pub metre: Span<u8>,
}

/// Fills an [`Engine`], which then points into the model and the word list.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct Prepare {
    engine: Engine,
    sources: Sources,
    /// Indices, which are out of range where there is no value.
    family: u8,
    dialect: u8,
    detail: Detail,
}

impl Prepare {
    /// With a `family`, the metre is notation.
    pub fn new(
        engine: Engine,
        sources: Sources,
        family: Option<Family>,
        dialect: Option<Dialect>,
        detail: Detail,
    ) -> Self {
        let family = family.map_or(u8::MAX, |family| family as u8);
        let dialect = dialect.map_or(u8::MAX, |dialect| dialect as u8);
        Self { engine, sources, family, dialect, detail }
    }

    /// # Safety
    /// As for [`Kernel::run`]. Only one thread may call it.
    #[inline(always)]
    unsafe fn make_scanner(&self) {
        let (owned, sources) = (self.engine.scanner.of::<OwnedScanner>().place(0), self.sources);
        // SAFETY: the sources are only read, and the metre is UTF-8.
        unsafe {
            let text = core::str::from_utf8_unchecked(sources.metre.all());
            let choice = match Family::ALL.get(usize::from(self.family)) {
                None => Choice::named(text),
                Some(&family) => Metre::new("", family, text)
                    .ok()
                    .map(|metre| Choice::Among((*owned).own_metre.write([metre]))),
            };
            let (Some(choice), Ok(model)) =
                (choice, Model::from_trusted_bytes(sources.model.all()))
            else {
                panic!("the host checks the model and the metre")
            };
            let table = sources.words.all();
            let scanner = Scanner::new(model)
                .with_metre(choice)
                .with_detail(self.detail)
                .with_dialect(Dialect::ALL.get(usize::from(self.dialect)).copied())
                .with_words((!table.is_empty()).then_some(WordList { table }));
            (&raw mut (*owned).scanner).write(scanner);
        }
    }
}

impl Kernel for Prepare {
    const BLOCK: u32 = 64;

    fn threads(&self) -> usize {
        self.engine.scratch.count()
    }

    #[inline(always)]
    unsafe fn run(&self, thread: usize) {
        // SAFETY: each thread has its own scratch, and the first has the scanner.
        unsafe {
            self.engine.scratch.of::<LineScratch>().place(thread).write(LineScratch::FRESH);
            if thread == 0 {
                self.make_scanner();
            }
        }
    }
}
