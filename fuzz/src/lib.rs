//! What the targets share: Greek from bytes, and what must hold of any scansion.

use std::ops::Range;

use arsis_core::analysis::Analysis;
use arsis_core::{
    Choice, Detail, Division, Edit, Kind, Layout, Marking, Model, Notation, Scanner, Scratch,
    Status, Syllable, Verse, syllabify,
};

const SIGNS: &str = "αιυεηοωβγδπκτφχθλρμνσςζξψϝάὰᾶἀἁἄἆᾳᾴᾷᾱᾰίὶῖἰἱἴϊΐῑύῦὐὑϋῡέἐἕήῆἢῃόὁὄώῶὦῳῥΑἈᾼἸΥΕΟΩΣΡ\
    \u{300}\u{301}\u{342}\u{313}\u{314}\u{308}\u{345}\u{304}\u{306}\u{323}\u{344}\u{1FBE}\u{AD}\u{A0}\
    \u{FEFF}’‘᾿῎ʼ·;…–—‐†⟨⟩⟦¯˘⏑é𐀀";

/// The bytes as text. One that is not UTF-8 stands for a Greek letter or an editor's sign, so that
/// most mutations give Greek.
pub fn greek(bytes: &[u8]) -> String {
    let sign = |&byte: &u8| SIGNS.chars().nth(usize::from(byte % 0x80)).unwrap_or(' ');
    let mut text = String::new();
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        text.extend(chunk.invalid().iter().map(sign));
    }
    text
}

/// A scanner that tells all, in the metre that `byte` picks.
pub fn scanner(byte: u8) -> Scanner<'static> {
    let choice = Choice::names().nth(usize::from(byte % 32)).and_then(Choice::named);
    Scanner::new(Model::embedded())
        .with_metre(choice.unwrap_or_default())
        .with_detail(Detail::Certainty)
}

/// Scans, divides and analyses a verse, and checks each result.
pub fn scan(scanner: Scanner, verse: Verse) -> Vec<Syllable> {
    let mut scratch = Scratch::new();
    let pasted = scanner.scan(verse, &mut scratch);
    assert!(pasted.flat_map(|it| [it.span.start, it.span.end]).chain([verse.len()]).is_sorted());

    // With no labels, the syllables tile the whole verse.
    let scansion = scanner.with_layout(Layout::Lines).scan(verse, &mut scratch);
    let (kind, status) = (scansion.kind(), scansion.status());
    let alternative = scansion.alternative().map(|it| it.probability);
    let mut probabilities: Vec<f32> =
        scansion.confidence().into_iter().chain(alternative).collect();
    let syllables: Vec<Syllable> = scansion.syllables().collect();

    assert_tiling(syllables.iter().map(|it| it.span.clone()), verse);
    for Syllable { span, nucleus, vowel, .. } in &syllables {
        assert!(holds(span, nucleus), "the nucleus {nucleus:?} is outside {span:?}");
        assert!(vowel.iter().all(|vowel| holds(nucleus, &vowel.span)));
        probabilities.extend(vowel.iter().filter_map(|vowel| vowel.probability));
    }
    assert!(probabilities.iter().all(|it| (0.0..=1.0).contains(it)), "{probabilities:?}");
    if let (Kind::Metre(metre), Status::Scans | Status::RareLicence) = (kind, status) {
        assert!(metre.accepts(syllables.iter().map(|it| it.weight)), "it is no {}", metre.name());
    }
    if let Some(analysis) = Analysis::of(&scansion) {
        analysis.for_each_finding(|finding| {
            assert!(holds(&(0..verse.len()), &finding.span), "{finding:?}");
            assert!(holds(&(0..syllables.len()), &finding.syllables), "{finding:?}");
        });
    }
    for division in [Division::ByWord, Division::Running] {
        assert_tiling(syllabify(verse, division), verse);
    }
    syllables
}

/// The edits that mark these syllables' vowels.
pub fn edits(notation: Notation, verse: Verse, syllables: &[Syllable]) -> Vec<Edit> {
    let marking = Marking { notation, ..Marking::default() };
    syllables.iter().filter_map(|it| marking.edit(&verse, it.vowel.as_ref()?)).collect()
}

/// The bytes with the edits made. It panics if they overlap or are out of order.
pub fn edited(bytes: &[u8], edits: &[Edit]) -> Vec<u8> {
    let (mut out, mut copied) = (Vec::new(), 0);
    for Edit { span, text } in edits {
        out.extend([&bytes[copied..span.start], text.as_bytes()].concat());
        copied = span.end;
    }
    [&out, &bytes[copied..]].concat()
}

fn holds(outer: &Range<usize>, inner: &Range<usize>) -> bool {
    [outer.start, inner.start, inner.end, outer.end].is_sorted()
}

fn assert_tiling(spans: impl Iterator<Item = Range<usize>>, verse: Verse) {
    let mut end = None;
    for span in spans {
        assert!(span.start == end.unwrap_or(0) && span.start <= span.end, "{span:?} after {end:?}");
        end = Some(span.end);
    }
    assert!(end.is_none_or(|end| end == verse.len()), "the syllables end at {end:?}");
}
