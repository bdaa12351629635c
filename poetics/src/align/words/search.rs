//! Finds every pair that the white box accepts, by way of an index of words.

use foldhash::HashMap;
use itertools::Itertools;

use super::comparison::{Token, tokens};
use super::spelling::Spelling;
use super::{WhiteBox, reaches};
use crate::align::pair::Link;
use crate::align::witness::Verse;

impl WhiteBox {
    /// The pairs of two witnesses, unless there are more than `most`.
    pub(in crate::align) fn search(&self, verses: [&[Verse]; 2], most: usize) -> Option<Vec<Link>> {
        let [own, theirs] = verses.map(|side| side.iter().map(|it| tokens(&it.text)).collect_vec());
        let sizes = theirs.iter().map(|line| self.spellings(line).count()).collect_vec();
        let mut lines_with = HashMap::<_, Vec<usize>>::default();
        for (index, line) in theirs.iter().enumerate() {
            self.spellings(line)
                .unique()
                .for_each(|it| lines_with.entry(it).or_default().push(index));
        }
        let by_initial = lines_with
            .into_iter()
            .map(|(it, lines)| (it.clone(), lines))
            .into_group_map_by(|(spelling, _)| spelling.first());
        let variants_of = |word: &Spelling| {
            let rivals = by_initial.get(&word.first()).into_iter().flatten();
            let variants =
                rivals.filter(|(other, _)| word.similarity(other, self.similarity).is_some());
            variants.map(|(_, lines)| lines).collect_vec()
        };

        let (mut links, mut variants) = (Vec::new(), HashMap::default());
        // For each of their lines, how many words of the line in hand have a variant in it.
        let (mut counts, mut hopeful) = (vec![0u16; theirs.len()], Vec::new());
        for (index, line) in own.iter().enumerate() {
            let size = self.spellings(line).count();
            for word in self.spellings(line) {
                let lists = variants.entry(word).or_insert_with(|| variants_of(word));
                for &other in lists.iter().copied().flatten() {
                    counts[other] = counts[other].saturating_add(1);
                    hopeful.extend((usize::from(counts[other]) == self.ngram).then_some(other));
                }
            }
            for other in hopeful.drain(..) {
                if reaches(f32::from(counts[other]) / size.max(sizes[other]) as f32, self.coverage)
                {
                    let comparison = self.compare_tokens([line, &theirs[other]]);
                    let link = Link { verses: [index, other], score: comparison.score() };
                    links.extend(self.accepts(&comparison).then_some(link));
                }
            }
            counts.fill(0);
            if links.len() > most {
                return None;
            }
        }
        Some(links)
    }

    fn spellings<'a>(&self, line: &'a [Token]) -> impl Iterator<Item = &'a Spelling> {
        line.iter().filter(|token| self.counts(token)).map(|token| &token.spelling)
    }
}
