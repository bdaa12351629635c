//! The corrections to the sources that no rule can make. They are model-labelled.

use arsis_corpus::table::fields;

use super::lengths::Lengths;
use super::spelling::Spelling;

/// The true lengths of a form. Those of a lemma reach its other forms and its kin.
pub struct Correction {
    pub form: Spelling,
    pub marks: Lengths,
    /// The only lemma that it is for, or nothing.
    pub lemma: String,
}

pub fn corrections() -> Vec<Correction> {
    let mut corrections = Vec::new();
    let rows = include_str!("corrections.tsv").lines().filter(|row| !row.starts_with('#'));
    for row in rows.skip(1).map(fields) {
        let [forms, lemma, _evidence] = &row[..] else { panic!("a correction has three columns") };
        for form in forms.split(' ') {
            let (form, marks) = Spelling::parse(form).expect("a correction is a Greek word");
            corrections.push(Correction { form, marks, lemma: lemma.to_string() });
        }
    }
    corrections
}
