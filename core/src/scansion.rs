//! Results that own their rows, and the plain calls that give them.

use core::fmt;
use core::ops::Range;

use crate::colometry::Cola;
use crate::dialect::Dialect;
use crate::lattice::Lattice;
use crate::macron::Marking;
use crate::metre::Kind;
#[cfg(feature = "embedded-model")]
use crate::model::Model;
use crate::passage::{Memory, Part, Remarks, Response, Scanned, Scratch, Stretches, VerseText};
use crate::result::{Alternative, Pattern, Status, Syllable, Vowel};
use crate::rows::{Contents, VerseRow};
use crate::scan::{Decider, Decision, Settings, VerseState, Workspace};
use crate::scanner::Scanner;
use crate::song::PeriodEnd;
use crate::style::Style;
use crate::text::Text;
use crate::verse::Verse;

/// A scanned verse, or prose of any length. Its spans are of the text that was given.
///
/// It is an iterator of its syllables, and [`Scansion::syllables`] reads them without using it up.
#[derive(Clone, Debug)]
pub struct Scansion<'a> {
    scanner: Scanner<'a>,
    text: VerseText<'a>,
    style: Style,
    remarks: Remarks<'a>,
    row: VerseRow,
    /// All the rows of a verse. Those of a longer text are made as they are read.
    stretch: Stretches,
    /// How many of those the iterator has given.
    taken: usize,
    /// The window that the rows are of, unless it is the first.
    later: Option<(Lattice, Decision)>,
}

impl<'a> Scansion<'a> {
    /// Becomes that of a verse, if this is its first stretch.
    fn fill(&mut self, scanned: &Scanned<'_, 'a>) {
        if scanned.is_first {
            self.stretch.rows.set(scanned.rows.iter().copied());
            (self.stretch.own, self.stretch.is_last) = (scanned.own.clone(), scanned.is_last);
            (self.style, self.remarks, self.row) = (*scanned.style, *scanned.remarks, *scanned.row);
            self.text.clone_from(scanned.text);
        }
    }

    /// That of a line with nothing in it.
    fn blank(scanner: &Scanner<'a>) -> Self {
        let (stretch, remarks) =
            (Stretches { is_last: true, ..Stretches::default() }, Remarks::default());
        Self {
            scanner: *scanner,
            text: VerseText::new(),
            style: Style::NONE,
            remarks,
            row: VerseRow::NOT_GREEK,
            stretch,
            taken: 0,
            later: None,
        }
    }

    #[cfg_attr(speed, inline(always))]
    pub(crate) fn stretch(&self) -> Scanned<'_, 'a> {
        let Self { scanner, text, style, remarks, row, .. } = self;
        let Stretches { rows, own, is_last } = &self.stretch;
        Scanned {
            text,
            style,
            remarks,
            is_first: own.start == 0,
            is_last: *is_last,
            row,
            choice: scanner.choice,
            rows: rows.all(),
            own: own.clone(),
            #[cfg(feature = "pages")]
            window: None,
        }
    }

    /// What the verse is read as.
    pub fn kind(&self) -> Kind<'a> {
        self.stretch().kind()
    }

    /// How well it fits.
    pub const fn status(&self) -> Status {
        self.row.status
    }

    /// Its cola, if it is song that has a name.
    pub fn cola(&self) -> Cola {
        self.stretch().cola()
    }

    /// What shows that a period of song ends with it, if anything does.
    pub fn period_end(&self) -> Option<PeriodEnd> {
        self.stretch().period_end()
    }

    /// How it stands to the verse of song that it answers.
    pub const fn response(&self) -> Option<Response> {
        self.remarks.response
    }

    /// The likeliest dialect of its passage, unless it is not Greek.
    pub fn dialect(&self) -> Option<Dialect> {
        self.stretch().dialect()
    }

    /// The weights of all its syllables. A text too long to be a verse has none.
    pub const fn pattern(&self) -> Pattern {
        self.row.pattern
    }

    /// The probability that every syllable but the last is divided and weighed rightly. It needs
    /// [`Detail::Certainty`](crate::Detail::Certainty), and a text short enough to be a verse.
    pub fn confidence(&self) -> Option<f32> {
        self.stretch().confidence()
    }

    /// The next best reading, if there is one that is not far-fetched. It needs the same.
    pub fn alternative(&self) -> Option<Alternative<'a>> {
        self.stretch().alternative()
    }

    /// The style in which it was scanned.
    pub const fn style(&self) -> &Style {
        &self.style
    }

    /// Its correction, its responsion and its period.
    pub const fn remarks(&self) -> &Remarks<'a> {
        &self.remarks
    }

    /// The stretches of lines that it is made of. A line's position is its offset in the text.
    pub fn parts(&self) -> &[Part] {
        self.text.parts()
    }

    /// Its syllables from the first, however many have been taken from it.
    pub fn syllables(&self) -> impl Iterator<Item = Syllable> + use<'a> {
        let mut copy = Self { taken: 0, ..self.clone() };
        if copy.later.take().is_some() {
            copy.read_window(false);
        }
        copy
    }

    /// Makes the rows of a long text's next window, or again those of its first.
    #[inline(never)]
    fn read_window(&mut self, is_next: bool) -> bool {
        let Self { scanner, text, style, remarks, stretch, later, .. } = self;
        let (verse, correction) = (text.verse(), remarks.correction.as_ref());
        let choice = correction.and_then(|it| it.choice).unwrap_or(scanner.choice);
        let (state, workspace) = (&mut VerseState::new(), &mut Workspace::new());
        state.style = *style;
        let mut decider = Decider::new(Settings { choice, ..scanner.settings() }, state, workspace);
        match later.take() {
            Some(last) => (decider.verse.lattice, decider.verse.decision) = last,
            None => {
                decider.verse.lattice.start(
                    &verse,
                    Some(scanner.model.diaereses()),
                    scanner.backend,
                );
                scanner.bind(&mut decider.verse.lattice, &verse, correction);
                decider.decide();
            }
        }
        if !is_next {
            stretch.start(&mut decider, &verse, Contents::Syllables);
            return true;
        }
        let is_read =
            stretch.advance(scanner, correction, &mut decider, &verse, Contents::Syllables);
        *later = Some((state.lattice.clone(), state.decision));
        is_read
    }
}

impl Iterator for Scansion<'_> {
    type Item = Syllable;

    #[inline]
    fn next(&mut self) -> Option<Syllable> {
        loop {
            if let Some((line, syllable)) = self.stretch().syllable_in_line(self.taken) {
                self.taken += 1;
                let moved = |span: Range<usize>| line + span.start..line + span.end;
                let (span, nucleus) = (moved(syllable.span), moved(syllable.nucleus));
                let vowel = syllable.vowel.map(|it| Vowel { span: moved(it.span), ..it });
                return Some(Syllable { span, nucleus, vowel, ..syllable });
            }
            if self.stretch.is_last || !self.read_window(true) {
                return None;
            }
            self.taken = 0;
        }
    }
}

impl<'a> Scanner<'a> {
    /// Scans one verse that has no neighbours, or prose of any length.
    pub fn scan(&self, verse: impl Into<Verse<'a>>, scratch: &mut Scratch) -> Scansion<'a> {
        self.scan_alone(verse.into(), scratch.memory())
    }

    /// The same in memory that a host lays out.
    #[doc(hidden)]
    #[cfg_attr(speed, inline(always))]
    pub fn scan_alone(&self, verse: Verse<'a>, memory: Memory) -> Scansion<'a> {
        let mut found = Scansion::blank(self);
        self.scan_verse(verse, memory, &mut |it| found.fill(it));
        found
    }

    /// Scans the lines of a text, and collects its verses, such as into a `Vec`.
    pub fn scan_poem<C: Default + Extend<Scansion<'a>>>(
        &self,
        text: impl Into<Text<'a>>,
        scratch: &mut Scratch,
    ) -> C {
        let mut verses = C::default();
        self.scan_passage(
            &text.into(),
            0..usize::MAX,
            Contents::Everything,
            scratch.memory(),
            &mut |scanned| {
                let mut verse = Scansion::blank(self);
                verse.fill(scanned);
                verses.extend(scanned.is_first.then_some(verse));
            },
        );
        verses
    }

    /// Writes a text with length marks.
    ///
    /// # Errors
    /// Those of `out`.
    pub fn macronize(
        &self,
        text: &'a str,
        marking: Marking,
        scratch: &mut Scratch,
        out: &mut dyn fmt::Write,
    ) -> fmt::Result {
        let (mut copied, mut written) = (0, Ok(()));
        let scanner = self.with_detail(marking.detail());
        scanner.scan_passage(
            &Text::Utf8(text),
            0..usize::MAX,
            Contents::Vowels,
            scratch.memory(),
            &mut |scanned| {
                for (line, edit) in scanned.edits(marking) {
                    let unchanged = text.get(copied..line + edit.span.start).unwrap_or_default();
                    written = written
                        .and_then(|()| out.write_str(unchanged))
                        .and_then(|()| out.write_str(&edit.text));
                    copied = line + edit.span.end;
                }
            },
        );
        written.and_then(|()| out.write_str(text.get(copied..).unwrap_or_default()))
    }
}

/// Scans one verse, or prose of any length, with the default model.
#[cfg(feature = "embedded-model")]
pub fn scan<'a>(verse: impl Into<Verse<'a>>) -> Scansion<'a> {
    let (workspace, spare, records) =
        (&mut Workspace::new(), &mut VerseState::new(), &mut [crate::passage::Record::BLANK]);
    Scanner::new(Model::embedded())
        .scan_alone(verse.into(), Memory { workspace, spare, records, kept: &mut [] })
}

/// Scans the lines of a text with the default model, each verse in the style of its passage.
///
/// ```
/// use arsis_core::{Scansion, scan_poem};
///
/// let scene = "ΚΡΕΩΝ. φὴς ἢ καταρνεῖ μὴ δεδρακέναι τάδε;\nΑΝΤ. καὶ φημὶ δρᾶσαι κοὐκ ἀπαρνοῦμαι τὸ μή.";
/// let verses: Vec<Scansion> = scan_poem(scene);
/// let first = verses[1].syllables().next().unwrap();
/// assert_eq!((verses[1].kind().name(), &scene[first.span]), ("trimeter", "καὶ "));
/// ```
#[cfg(feature = "embedded-model")]
pub fn scan_poem<'a, C: Default + Extend<Scansion<'a>>>(text: impl Into<Text<'a>>) -> C {
    Scanner::new(Model::embedded()).scan_poem(text, &mut Scratch::new())
}

/// A text with a macron on each long α, ι and υ, by the default model.
///
/// ```
/// assert_eq!(arsis_core::macronize("ἡ χώρα").to_string(), "ἡ χώρᾱ");
/// ```
#[cfg(feature = "embedded-model")]
pub fn macronize(text: &str) -> impl fmt::Display {
    fmt::from_fn(|out| {
        Scanner::new(Model::embedded()).macronize(
            text,
            Marking::default(),
            &mut Scratch::new(),
            out,
        )
    })
}
