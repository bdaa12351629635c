//! Scansions as `lib/scansion.js` reads them.

use arsis_core::passage::{Scanned, Song};
use arsis_core::{Dialect, Length, Status, Syllable, Weight};

use crate::reply::Reply;

fn song(reply: &mut Reply, song: &Song) {
    reply.optional_string((!song.cola.is_empty()).then(|| song.cola.to_string()).as_deref());
    reply.list(song.cola.iter(), |reply, colon| {
        reply.string(colon.name);
        reply.span(colon.syllables);
    });
    reply.float(song.confidence());
    reply.list(song.next_best(), |reply, (name, probability)| {
        reply.string(&name.to_string());
        reply.float(Some(probability));
    });
    reply.optional_string(song.period_end.map(|it| it.name()));
}

/// What is said of a verse as a whole.
pub fn heading(scanned: &Scanned, reply: &mut Reply) {
    let status = scanned.status();
    reply.string(scanned.kind().name());
    reply.string(status.name());
    reply.optional_string(scanned.dialect().map(Dialect::name));
    reply.optional_number(match status {
        Status::DoesNotScan { syllable } => Some(syllable),
        _ => None,
    });
    reply.float(scanned.confidence());
    reply.list(scanned.alternative(), |reply, next| {
        reply.string(next.kind.name());
        reply.string(&next.pattern.to_string());
        reply.float(Some(next.probability));
    });
    reply.optional_number(scanned.remarks.correction.map(|it| it.line));
    reply.list(&scanned.remarks.song, song);
    reply.list(scanned.remarks.response, |reply, response| {
        reply.number(response.partner);
        reply.list(response.settled(), Reply::number);
        reply.list(response.failures(), Reply::number);
    });
}

/// Eight numbers: three spans, the vowel's probability, and all else as bits.
pub fn syllable(it: &Syllable, reply: &mut Reply) {
    let vowel_span = it.vowel.as_ref().map_or(&it.nucleus, |vowel| &vowel.span);
    let position = it.position.map_or(0, |position| {
        u32::from(position.element + 1) | position.half.map_or(0, |half| u32::from(half + 1)) << 5
    });
    let vowel = it.vowel.as_ref().map_or(0, |vowel| {
        1 | u32::from(vowel.length == Length::Long) << 1
            | u32::from(!vowel.has_evidence) << 2
            | u32::from(vowel.is_marked) << 3
            | (vowel.basis as u32) << 4
    });
    reply.numbers.extend_from_slice(&[
        u32::from(it.weight == Weight::Heavy)
            | position << 1
            | vowel << 8
            | u32::from(it.licences.bits()) << 16,
        it.span.start as u32,
        it.span.end as u32,
        it.nucleus.start as u32,
        it.nucleus.end as u32,
        vowel_span.start as u32,
        vowel_span.end as u32,
        it.vowel.as_ref().and_then(|vowel| vowel.probability).unwrap_or(f32::NAN).to_bits(),
    ]);
}
