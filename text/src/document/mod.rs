//! The verses of a file, freed from its markup, with the way back to it.

pub(crate) mod map;
pub(crate) mod section;
pub(crate) mod tags;

use std::ops::Range;

pub use arsis_core::passage::Opening;

use self::map::SourceMap;
use self::section::Section;
use self::tags::Tags;
use crate::strings::count_line_ends;

/// A piece of [`Document::labels`].
pub(crate) type Label = Range<usize>;

/// One verse, or one paragraph of prose.
#[derive(Clone, Debug, Default)]
pub(crate) struct Entry {
    /// Where it is in [`Document::text`].
    pub text: Range<usize>,
    /// The offset in the source at which it begins, markup and all, and the line of that.
    pub origin: usize,
    pub number: usize,
    pub reference: Label,
    pub work: Label,
    pub speaker: Label,
    pub section: Option<usize>,
    pub opens: Opening,
    pub tags: Tags,
    pub is_beta: bool,
    /// Whether text is lost before it, so that it cannot continue the last verse.
    pub follows_gap: bool,
}

/// Where a TEI source can take a verse's attributes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Carrier {
    /// The start tag of an `l`.
    Tag(Range<usize>),
    /// The offset after an `lb`, which may not have them itself.
    Point(usize),
}

impl Carrier {
    pub(crate) const fn start(&self) -> usize {
        match self {
            Self::Tag(Range { start, .. }) | Self::Point(start) => *start,
        }
    }
}

/// The verses of a whole file.
#[derive(Clone, Debug, Default)]
pub struct Document {
    /// The text of every verse. It only grows: a verse that is joined or cut is written again.
    pub(crate) text: String,
    /// References, titles and names.
    pub(crate) labels: String,
    pub(crate) entries: Vec<Entry>,
    /// The changes of speaker inside verses, in the order of their offsets in the text.
    pub(crate) turns: Vec<(usize, Label)>,
    pub(crate) sections: Vec<Section>,
    pub(crate) map: SourceMap,
    pub(crate) carriers: Vec<Carrier>,
}

impl Document {
    /// How many verses and paragraphs there are.
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// The divisions that the source marks, in the order in which they begin.
    pub fn sections(&self) -> &[Section] {
        &self.sections
    }

    pub(crate) fn clear(&mut self) {
        self.text.clear();
        self.labels.clear();
        self.entries.clear();
        self.turns.clear();
    }

    #[inline]
    pub(crate) fn text_of(&self, entry: &Entry) -> &str {
        &self.text[entry.text.clone()]
    }

    pub(crate) fn label(&self, label: &Label) -> &str {
        &self.labels[label.clone()]
    }

    pub(crate) fn add_label(&mut self, text: &str) -> Label {
        let start = self.labels.len();
        self.labels.push_str(text);
        start..self.labels.len()
    }

    /// A label with a span of the text.
    pub(crate) fn copy_label(&mut self, span: Range<usize>) -> Label {
        self.labels.push_str(&self.text[span.clone()]);
        self.labels.len() - span.len()..self.labels.len()
    }

    /// The changes of speaker strictly inside a span of the text.
    pub(crate) fn turns_in(&self, span: &Range<usize>) -> &[(usize, Label)] {
        let first = self.turns.partition_point(|(at, _)| *at <= span.start);
        let rest = &self.turns[first..];
        &rest[..rest.partition_point(|(at, _)| *at < span.end)]
    }

    /// Who speaks at an offset of the text that lies in `entry`.
    pub(crate) fn speaker_at(&self, entry: &Entry, offset: usize) -> Label {
        let turns = self.turns_in(&(entry.text.start..offset + 1));
        turns.last().map_or(&entry.speaker, |(_, speaker)| speaker).clone()
    }

    /// A verse made of spans of the text of other verses, with `joint` between them. It has the
    /// place of the first, and the tags of all.
    pub(crate) fn splice(&mut self, parts: &[(&Entry, Range<usize>)], joint: &str) -> Entry {
        let start = self.text.len();
        let mut whole = parts.first().map_or_else(Entry::default, |(first, span)| Entry {
            speaker: self.speaker_at(first, span.start),
            ..(*first).clone()
        });
        let mut last_speaker = whole.speaker.clone();
        for (entry, span) in parts {
            if self.text.len() > start {
                self.text.push_str(joint);
            }
            let at = self.text.len();
            let speaker = self.speaker_at(entry, span.start);
            if self.label(&speaker) != self.label(&last_speaker) {
                self.turns.push((at, speaker));
            }
            last_speaker = self.speaker_at(entry, span.end - 1);
            let moved = |(turn, who): &(usize, Label)| (turn - span.start + at, who.clone());
            let turns: Vec<_> = self.turns_in(span).iter().map(moved).collect();
            self.turns.extend(turns);
            self.map.repeat(span.clone(), at);
            self.text.extend_from_within(span.clone());
            whole.tags = whole.tags.joined(entry.tags);
        }
        Entry { text: start..self.text.len(), ..whole }
    }

    /// One verse made of whole lines.
    pub(crate) fn join(&mut self, lines: &[Entry]) -> Entry {
        let parts: Vec<_> = lines.iter().map(|line| (line, line.text.clone())).collect();
        self.splice(&parts, " ")
    }

    /// Adds the verses of another document of the same source as a poem, without their labels.
    pub(crate) fn append(&mut self, other: Self) {
        let at = self.text.len();
        for (index, entry) in other.entries.into_iter().enumerate() {
            let Entry { text, origin, opens, tags, is_beta, follows_gap, .. } = entry;
            self.entries.push(Entry {
                text: text.start + at..text.end + at,
                opens: if index == 0 { Opening::Poem } else { opens },
                origin,
                tags,
                is_beta,
                follows_gap,
                ..Entry::default()
            });
        }
        self.text.push_str(&other.text);
        self.map.append(other.map, at);
    }

    /// The last carrier that begins before an offset of the source.
    pub(crate) fn carrier_before(&self, offset: usize) -> Option<&Carrier> {
        self.carriers[..self.carriers.partition_point(|it| it.start() < offset)].last()
    }

    /// Works out what depends on the final list of verses: their line numbers in the source, the
    /// brackets that enclose several, and the extent of each section.
    pub(crate) fn finish(&mut self, source: &str) {
        let (mut number, mut counted) = (1, 0);
        for first in 0..self.len() {
            // Notes come after the text in which they stand.
            let origin = self.entries[first].origin;
            let ends = count_line_ends(source.as_bytes(), counted.min(origin)..counted.max(origin));
            number = if origin < counted { number - ends } else { number + ends };
            (self.entries[first].number, counted) = (number, origin);
            for (brackets, tag) in [(tags::SQUARE, Tags::DELETED), (tags::ANGLED, Tags::SUPPLIED)] {
                let rest =
                    self.entries[first + 1..].iter().take_while(|it| it.opens != Opening::Poem);
                let poem = [&self.entries[first]].into_iter().chain(rest);
                let count = tags::enclosed(poem.map(|entry| self.text_of(entry)), brackets);
                self.entries[first..][..count.unwrap_or(0)]
                    .iter_mut()
                    .for_each(|it| it.tags |= tag);
            }
        }
        section::find_verses(&mut self.sections, self.entries.iter().map(|entry| entry.section));
        section::pair_strophes(&mut self.sections);
    }
}
