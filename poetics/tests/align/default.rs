//! The default aligner.

use arsis_poetics::align::write::Format;
use arsis_poetics::align::{Collation, Judgements, Pair, Relation, Settings, Verdict};
use quickcheck::{Gen, QuickCheck};

use crate::passages::*;

fn those(collation: &Collation, test: impl Fn(&Pair) -> bool) -> Vec<[usize; 2]> {
    collation.pairs().filter(|(_, pair)| test(pair)).map(|(_, pair)| pair.verses).collect()
}

fn as_strs(lines: &[String]) -> Vec<&str> {
    lines.iter().map(String::as_str).collect()
}

#[test]
fn new_spellings_and_word_orders_are_paired() {
    assert_eq!(indices(&collate(&OLD, &NEW)), diagonal(18));
}

#[test]
fn added_and_dropped_lines_have_no_partner() {
    let copy = [&NEW[..4], &UNRELATED[..3], &NEW[4..10], &NEW[14..]].concat();
    let expected = (0..4).zip(0..).chain((4..10).zip(7..)).chain((14..18).zip(13..));
    assert_eq!(indices(&collate(&OLD, &copy)), expected.map(<[_; 2]>::from).collect::<Vec<_>>());
}

#[test]
fn a_moved_block_is_found_and_called_so() {
    let collation = collate(&OLD, &[&NEW[..2], &NEW[6..], &NEW[2..6]].concat());
    assert_eq!(indices(&collation).len(), 18);
    assert_eq!(those(&collation, |pair| pair.is_moved), [[2, 14], [3, 15], [4, 16], [5, 17]]);
}

#[test]
fn a_repeated_passage_is_paired_twice() {
    let collation = collate(&OLD, &[&NEW[..], &NEW[2..6]].concat());
    let second =
        those(&collation, |pair| pair.relation == Relation::Repeat && pair.verses[1] >= 18);
    assert_eq!(second, [[2, 18], [3, 19], [4, 20], [5, 21]]);
}

#[test]
fn a_formula_keeps_to_its_own_place() {
    let with_refrain = |lines: [&'static str; 18]| -> Vec<_> {
        lines.chunks(3).flat_map(|three| [three, &["Timor mortis conturbat me"]].concat()).collect()
    };
    assert_eq!(indices(&collate(&with_refrain(OLD), &with_refrain(NEW))), diagonal(24));
}

#[test]
fn a_phrase_that_two_poems_share_is_no_pair() {
    let other = [&UNRELATED[..], &["Did he who made the Lamb goon on pilgrimages?"]].concat();
    assert!(indices(&collate(&OLD, &other)).is_empty());
    assert_eq!(indices(&collate(&OLD, &other[8..])), [[11, 0]]);
}

#[test]
fn a_split_line_has_two_partners() {
    let copy = [&NEW[..11], &["Then folk long", "to go on pilgrimages"], &NEW[12..]].concat();
    let collation = collate(&OLD, &copy);
    assert_eq!(those(&collation, |pair| pair.relation == Relation::Split), [[11, 11], [11, 12]]);
}

#[test]
fn a_joined_line_has_its_parts_for_partners_and_no_neighbour_of_theirs() {
    for (lines, count) in [(OLD, 2), (OLD, 3), (NEW, 2)] {
        for first in 1..lines.len() - count {
            // The copy lacks the line on each side, which leaves those free to be taken.
            let joined = lines[first..first + count].join(" ");
            let copy = [&lines[..first - 1], &[&*joined], &lines[first + count + 1..]].concat();
            let expected: Vec<_> = (first..first + count).map(|line| [line, first - 1]).collect();
            assert_eq!(those(&collate(&OLD, &copy), |it| it.verses[1] == first - 1), expected);
        }
    }
}

#[test]
fn a_line_that_is_like_one_part_is_no_part_itself() {
    let sonnet = [
        "Shall I compare thee to a summer's day?",
        "Thou art more lovely and more temperate:",
        "Rough winds do shake the darling buds of May,",
        "And summer's lease hath all too short a date;",
    ];
    let joined = sonnet[..2].join(" ");
    assert_eq!(indices(&collate(&sonnet, &["The night is dark", &joined])), [[0, 1], [1, 1]]);
}

#[test]
fn couplets_written_as_lines_share_no_part() {
    let couplets: Vec<_> = NEW.chunks(2).map(|two| two.join(" ")).collect();
    let expected: Vec<_> = (0..18).map(|line| [line, line / 2]).collect();
    assert_eq!(indices(&collate(&OLD, &as_strs(&couplets))), expected);
}

#[test]
fn a_line_written_twice_running_is_paired_twice() {
    let collation = collate(&OLD, &[&NEW[..9], &NEW[8..]].concat());
    assert_eq!(those(&collation, |pair| pair.verses[0] == 8), [[8, 8], [8, 9]]);
}

#[test]
fn a_line_that_shares_only_its_first_half_is_paired_and_called_so() {
    let [a, b] = [
        (OLD, "Je vos plevis, ja returnerunt Franc."),
        (NEW, "je vos plevis sempres ert retornant"),
    ]
    .map(|(lines, half)| [&lines[6..10], &[half], &lines[14..]].concat());
    let collation = collate(&a, &b);
    assert_eq!(indices(&collation), diagonal(9));
    assert!(collation.compare([0, 1], &collation.alignments()[0].pairs[4]).is_half());
    assert!(!collation.compare([0, 1], &collation.alignments()[0].pairs[6]).is_half());
}

#[test]
fn a_strip_of_a_leaf_finds_its_place() {
    let strip: Vec<_> = NEW[8..16].iter().map(|line| format!("{}…", &line[..7])).collect();
    let expected: Vec<_> = (0..8).map(|line| [line + 8, line]).collect();
    assert_eq!(indices(&collate(&OLD, &as_strs(&strip))), expected);
}

#[test]
fn empty_unrelated_and_unequal_witnesses_give_no_noise() {
    for (copy, expected) in
        [(&[][..], &[][..]), (&["", "* * *"], &[]), (&UNRELATED, &[]), (&[NEW[9]], &[[9, 0]])]
    {
        assert_eq!(indices(&collate(&OLD, copy)), expected);
    }
}

#[test]
fn punctuation_drives_nothing() {
    let pointed = |lines: &[&str]| -> Vec<_> {
        lines
            .iter()
            .map(|line| format!("«¶ {}!?» — 12", line.to_uppercase().replace(' ', "; ")))
            .collect()
    };
    let (old, new, unrelated) = (pointed(&OLD), pointed(&NEW), pointed(&UNRELATED));
    assert!(indices(&collate(&as_strs(&old), &as_strs(&unrelated))).is_empty());
    let [plain, marked] = [collate(&OLD, &NEW), collate(&as_strs(&old), &as_strs(&new))];
    assert_eq!(plain.alignments()[0].pairs, marked.alignments()[0].pairs);
}

#[test]
fn greek_and_cyrillic_are_read() {
    let iliad = ["μῆνιν ἄειδε θεὰ Πηληϊάδεω Ἀχιλῆος", "οὐλομένην, ἣ μυρί’ Ἀχαιοῖς ἄλγε’ ἔθηκε,"];
    assert_eq!(indices(&collate(&iliad, &["ΟΥΛΟΜΕΝΗΝ Η ΜΥΡΙ ΑΧΑΙΟΙϹ ΑΛΓΕ ΕΘΗΚΕΝ"])), [[1, 0]]);
    let igor = ["Не лѣпо ли ны бяшетъ, братіе,", "начяти старыми словесы"];
    assert_eq!(indices(&collate(&igor, &["начати старыми словесами"])), [[1, 0]]);
}

#[test]
fn a_poem_of_one_line_many_times_is_paired_in_order() {
    let litany = vec!["Ora pro nobis, sancta Maria"; 500];
    assert_eq!(indices(&collate(&litany, &litany)), diagonal(500));
}

#[test]
fn judgements_are_obeyed() {
    let (all, mut judgements) = (witnesses(&[("a", &OLD), ("b", &NEW)]), Judgements::default());
    judgements.add(&all, [(0, 3), (1, 3)], Verdict::Reject).unwrap();
    judgements.add(&all, [(1, 18), (0, 1)], Verdict::Accept).unwrap();
    let collation = Collation::new(all, Settings { judgements, ..Settings::default() }).unwrap();
    assert!(!indices(&collation).contains(&[2, 2]));
    assert_eq!(those(&collation, |pair| pair.is_accepted), [[0, 17]]);
}

#[test]
fn an_accepted_pair_carries_its_illegible_neighbours() {
    let scraps = ["…e", "…h", "…h", "…e", "…e"];
    let (all, mut judgements) = (witnesses(&[("a", &OLD), ("b", &scraps)]), Judgements::default());
    judgements.add(&all, [(0, 6), (1, 3)], Verdict::Accept).unwrap();
    let collation = Collation::new(all, Settings { judgements, ..Settings::default() }).unwrap();
    assert!([[4, 1], [6, 3], [7, 4]].iter().all(|pair| indices(&collation).contains(pair)));
}

#[test]
fn swapping_the_witnesses_swaps_the_columns_and_nothing_more() {
    fn holds(own: Vec<u8>, other: Vec<u8>) -> bool {
        let pool = [&OLD[..], &NEW, &UNRELATED].concat();
        let [a, b] = [own, other]
            .map(|it| it.iter().map(|&at| pool[usize::from(at) % 44]).collect::<Vec<_>>());
        let pairs = |texts| {
            Collation::new(witnesses(texts), Settings::default()).unwrap().alignments()[0]
                .pairs
                .clone()
        };
        let (forward, backward) = ([("a", &*a), ("b", &*b)], [("b", &*b), ("a", &*a)]);
        let mut turned = pairs(&backward);
        turned.iter_mut().for_each(|pair| pair.verses.reverse());
        turned.sort_by_key(|pair| pair.verses);
        pairs(&forward) == turned
    }
    QuickCheck::new()
        .rng(Gen::from_size_and_seed(30, 1))
        .tests(40)
        .quickcheck(holds as fn(_, _) -> _);
}

#[test]
fn any_text_can_be_aligned_and_written() {
    fn holds(a: Vec<String>, b: Vec<String>) -> bool {
        let collation = collate(&as_strs(&a), &as_strs(&[b, a.clone()].concat()));
        Format::NAMED.iter().for_each(|(_, format)| drop(format.write(&collation)));
        collation.pairs().all(|(_, pair)| (0.0..=1.0).contains(&pair.score))
    }
    QuickCheck::new()
        .rng(Gen::from_size_and_seed(25, 2))
        .tests(60)
        .quickcheck(holds as fn(_, _) -> _);
}
