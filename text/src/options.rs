//! What a user can say about how files are to be read.

use std::str::FromStr;

use crate::markup::Markup;

/// What a user can say about how files are to be read.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// The format, if the file's name or first line is not to decide.
    pub markup: Option<Markup>,
    /// The elements of HTML that hold the verses.
    pub selector: Option<Selector>,
    /// The column of a table that holds them: its heading, or its number from 1.
    pub column: Option<String>,
}

/// A CSS selector for the elements that hold verses.
#[derive(Clone, Debug)]
pub struct Selector(pub(super) scraper::Selector);

impl FromStr for Selector {
    type Err = &'static str;

    fn from_str(css: &str) -> Result<Self, Self::Err> {
        let parsed = scraper::Selector::parse(css);
        parsed.map(Self).map_err(|_| "not a CSS selector, such as `div.line` or `.poem p`")
    }
}
