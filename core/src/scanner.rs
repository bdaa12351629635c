//! A model, and the options to scan with.

use crate::dialect::Dialect;
#[cfg(feature = "modern-greek")]
use crate::language::Detector;
use crate::lattice::Lattice;
use crate::lines::Layout;
use crate::lists::{Correction, Corrections, WordList};
use crate::metre::Choice;
use crate::model::Model;
use crate::result::Detail;
use crate::scan::Settings;
use crate::simd::Backend;
use crate::style::Style;
use crate::verse::Verse;

/// A model and the options to scan with. One scanner serves any number of threads.
///
/// ```
/// use arsis_core::{Detail, Model, Scanner, Scansion, Scratch};
///
/// let couplet = "ὦ ξεῖν’, ἀγγέλλειν Λακεδαιμονίοις ὅτι τῇδε\nκείμεθα τοῖς κείνων ῥήμασι πειθόμενοι.";
/// let scanner = Scanner::new(Model::embedded()).with_detail(Detail::Certainty);
///
/// let verses: Vec<Scansion> = scanner.scan_poem(couplet, &mut Scratch::new());
/// assert_eq!(verses[1].kind().name(), "pentameter");
/// assert!(verses[1].confidence().is_some_and(|confidence| confidence > 0.9));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Scanner<'a> {
    pub(crate) model: Model<'a>,
    pub(crate) backend: Backend,
    pub(crate) choice: Choice<'a>,
    pub(crate) detail: Detail,
    pub(crate) dialect: Option<Dialect>,
    pub(crate) style: Option<Style>,
    pub(crate) words: Option<WordList<'a>>,
    pub(crate) corrections: Option<Corrections<'a>>,
    pub(crate) has_responsion: bool,
    pub(crate) layout: Layout,
    #[cfg(feature = "modern-greek")]
    pub(crate) detector: Option<&'a Detector<'a>>,
}

impl<'a> Scanner<'a> {
    /// A scanner that finds the metre and the dialect itself, and tells the vowels' lengths.
    #[inline]
    pub fn new(model: Model<'a>) -> Self {
        Self {
            model,
            backend: Backend::detect(),
            choice: Choice::Auto,
            detail: Detail::default(),
            dialect: None,
            style: None,
            words: None,
            corrections: None,
            has_responsion: true,
            layout: Layout::default(),
            #[cfg(feature = "embedded-languages")]
            detector: Some(&crate::language::file::EMBEDDED),
            #[cfg(all(feature = "modern-greek", not(feature = "embedded-languages")))]
            detector: None,
        }
    }

    /// Scans in the given metre.
    pub const fn with_metre(self, choice: Choice<'a>) -> Self {
        Self { choice, ..self }
    }

    /// Tells more or less.
    pub const fn with_detail(self, detail: Detail) -> Self {
        Self { detail, ..self }
    }

    /// Takes the text to be in a dialect, or with `None` guesses it.
    pub const fn with_dialect(self, dialect: Option<Dialect>) -> Self {
        Self { dialect, ..self }
    }

    /// Scans every verse in one style, in place of what its neighbours show.
    pub const fn with_style(self, style: Option<Style>) -> Self {
        Self { style, ..self }
    }

    /// Takes the lengths of some words from a list, in place of the model's.
    pub const fn with_words(self, words: Option<WordList<'a>>) -> Self {
        Self { words, ..self }
    }

    /// Takes the scansions of some verses from a list.
    pub const fn with_corrections(self, corrections: Option<Corrections<'a>>) -> Self {
        Self { corrections, ..self }
    }

    /// Whether a verse of song is read together with those that answer it. It is at first.
    pub const fn with_responsion(self, has_responsion: bool) -> Self {
        Self { has_responsion, ..self }
    }

    /// Says what may stand in the lines besides verses.
    pub const fn with_layout(self, layout: Layout) -> Self {
        Self { layout, ..self }
    }

    /// Passes over the lines that this detector takes for Modern Greek, or with `None` scans them.
    /// At first it is the embedded one, if that is linked.
    #[cfg(feature = "modern-greek")]
    pub const fn with_detector(self, detector: Option<&'a Detector<'a>>) -> Self {
        Self { detector, ..self }
    }

    /// Uses other instructions, with the same results.
    #[doc(hidden)]
    pub const fn with_backend(self, backend: Backend) -> Self {
        Self { backend, ..self }
    }

    /// The model.
    pub const fn model(&self) -> &Model<'a> {
        &self.model
    }

    /// The metres that it scans in.
    pub const fn choice(&self) -> Choice<'a> {
        self.choice
    }

    /// How much the scansions tell.
    pub const fn detail(&self) -> Detail {
        self.detail
    }

    #[cfg_attr(speed, inline(always))]
    pub(crate) const fn settings(&self) -> Settings<'_> {
        Settings {
            model: &self.model,
            backend: self.backend,
            choice: self.choice,
            detail: self.detail,
        }
    }

    /// The style to scan in, given the one that a verse's neighbours show.
    #[cfg_attr(speed, inline(always))]
    pub(crate) fn style_for(&self, shown: Style) -> Style {
        let style = self.style.unwrap_or(shown);
        match (self.dialect, self.choice) {
            (Some(dialect), _) => style.in_dialect(dialect),
            (None, Choice::Auto | Choice::Prose) if self.style.is_none() => style.or_prose(),
            _ => style,
        }
    }

    /// Binds a window of a verse by all that the user says of it. The first word on a length holds.
    #[cfg_attr(speed, inline(always))]
    pub(crate) fn bind(
        &self,
        lattice: &mut Lattice,
        verse: &Verse,
        correction: Option<&Correction>,
    ) {
        lattice.bind(verse);
        if let Some(correction) = correction {
            correction.bind(lattice);
        }
        if let Some(words) = self.words {
            words.bind(lattice, self.backend);
        }
    }
}
