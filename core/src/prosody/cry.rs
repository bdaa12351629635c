//! Cries, which drama sets outside the metre.

use crate::letters::{Spelling, Window, spellings};

const CRIES: &[Spelling] = &spellings!(
    "α" "αι" "αιαι" "αιβοι" "ατταται" "βαβαι" "ε" "εα" "εη" "ειεν" "ελελευ" "ευοι" "η" "ιη" "ιου" "ιω"
    "ιατταται" "μοι" "οα" "οι" "οιμοι" "οτοτοι" "οτοτοτοι" "οττοτοι" "παπαι" "παπαιαξ" "ποποι" "τοτοι"
    "φευ" "ω" "ωη" "ωμοι" "ωοπ" "ιδου" "ναι" "μυ" "υ"
);

/// Whether every word is an exclamation: φεῦ φεῦ.
pub fn is_cry(window: &Window) -> bool {
    window.own_words().all(|word| CRIES.contains(&window.beginning(word).plain()))
}
