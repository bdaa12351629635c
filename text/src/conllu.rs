//! Sentences with lemmas and tags, in the CoNLL-U format of Universal Dependencies.

use std::ops::Range;

use crate::error::{Error, Result};
use crate::source::Source;

/// One syntactic word. A field that the file leaves as `_` is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Token {
    /// Where it stands in the sentence's text. The parts of a multiword token share one span.
    pub span: Range<usize>,
    /// The word, which in a multiword token is not what the text has: καί in κἀγώ.
    pub form: String,
    /// Its dictionary form.
    pub lemma: String,
    /// The universal part of speech: `NOUN`.
    pub upos: String,
    /// The treebank's own tag: `n-s---fg-`.
    pub xpos: String,
    /// The universal features: `Case=Gen|Number=Sing`.
    pub feats: String,
}

/// One sentence.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sentence {
    /// The value of its `# sent_id` comment.
    pub id: Option<String>,
    /// Its surface tokens, with a space after each that does not say `SpaceAfter=No`.
    pub text: String,
    /// Its words and punctuation, in order, without empty nodes.
    pub tokens: Vec<Token>,
}

/// Reads every sentence of a file.
///
/// # Errors
/// If the file cannot be read, or a line has not ten fields or is numbered out of order.
pub fn read(mut source: Source) -> Result<Vec<Sentence>> {
    let (mut sentences, mut builder, mut number) = (Vec::new(), SentenceBuilder::default(), 0);
    while let Some(block) = source.next_block()? {
        for line in block.lines() {
            number = line.number;
            let finished = builder.add(line.text);
            sentences.extend(finished.map_err(|it| Error::at_line(source.name(), number, it))?);
        }
    }
    sentences.extend(builder.add("").map_err(|it| Error::at_line(source.name(), number, it))?);
    Ok(sentences)
}

/// The key and the value of a comment such as `# sent_id = 1`.
pub(crate) fn comment(line: &str) -> Option<(&str, &str)> {
    let (key, value) = line.trim_start().strip_prefix('#')?.split_once('=')?;
    Some((key.trim(), value.trim()))
}

/// The sentence that is being read.
#[derive(Default)]
pub(crate) struct SentenceBuilder {
    pub sentence: Sentence,
    /// The last surface token: its span, and the number of its last word.
    span: Range<usize>,
    last_word: usize,
    wants_space: bool,
}

impl SentenceBuilder {
    /// Takes a line. A blank one gives the finished sentence, if that has any words.
    pub fn add(&mut self, line: &str) -> Result<Option<Sentence>, String> {
        let start = line.trim_start();
        if start.is_empty() {
            let Self { sentence, last_word: last, .. } = std::mem::take(self);
            if sentence.tokens.len() < last {
                return Err(format!("the sentence ends before word {last} of a multiword token"));
            }
            return Ok((!sentence.tokens.is_empty()).then_some(sentence));
        } else if !start.starts_with('#') {
            self.add_word(line)?;
        } else if let Some(("sent_id", id)) = comment(line) {
            self.sentence.id = Some(id.into());
        }
        Ok(None)
    }

    fn add_word(&mut self, line: &str) -> Result<(), String> {
        let fields: Vec<&str> = line.trim_end().split('\t').map(str::trim).collect();
        let [id, form, lemma, upos, xpos, feats, _, _, _, misc] = fields[..] else {
            return Err(format!("CoNLL-U has 10 tab-separated fields, not {}", fields.len()));
        };
        // An empty node, such as 5.1, is not in the text.
        if id.contains('.') {
            return Ok(());
        }
        let (first, last) = id.split_once('-').unwrap_or((id, id));
        let next = self.sentence.tokens.len() + 1;
        let last = last.parse().ok().filter(|&last| first.parse() == Ok(next) && last >= next);
        let last = last.ok_or_else(|| format!("expected word {next}, but found the ID `{id}`"))?;
        if next > self.last_word {
            let text = &mut self.sentence.text;
            text.extend(self.wants_space.then_some(' '));
            self.span = text.len()..text.len() + form.len();
            text.push_str(form);
            self.last_word = last;
            self.wants_space = !misc.split('|').any(|note| note == "SpaceAfter=No");
        }
        if !id.contains('-') {
            let [lemma, upos, xpos, feats] = [lemma, upos, xpos, feats]
                .map(|field| if field == "_" { String::new() } else { field.into() });
            let (span, form) = (self.span.clone(), form.into());
            self.sentence.tokens.push(Token { span, form, lemma, upos, xpos, feats });
        }
        Ok(())
    }
}
