//! The part that each form usually has in a sentence, by which the model reads a vowel's neighbours.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use arsis_core::model::WordClass::{self, *};
use foldhash::HashMap;

use super::dialects::Dialects;
use super::entry::Entry;
use super::spelling::{Sign, Spelling};
use super::tables::Record;
use super::tag::Tag;

/// The small words, which the tags do not tell apart. An elided one is given without its apostrophe.
const SMALL_WORDS: &[(WordClass, &str)] = &[
    (FeminineArticle, "ἡ χἠ"),
    (NeuterArticle, "τά"),
    (Accusative, "τόν τήν"),
    (Article, "ὁ τό τοῦ τῷ τῇ οἱ αἱ τῶν τοῖς ταῖς τοῖσι τῇσι τούς τῆς τάς"),
    (
        Preposition,
        "ἐν ἐκ ἐξ εἰς ἐς σύν ξύν πρό πρός ἀνά ἀπό ἀπ ἀφ ἀντί ἀντ ἀνθ ἀμφί ἀμφ διά δι ἐπί ἐπ ἐφ κατά κατ \
        καθ μετά μετ μεθ παρά παρ περί ὑπέρ ὑπό ὑπ ὑφ",
    ),
    (Postpositive, "δέ δ μέν γάρ τε τέ τ θ γε γέ γ οὖν ὦν δή μέντοι τοίνυν γοῦν"),
    (Coordinator, "καί ἀλλά ἀλλ ἤ ἀτάρ αὐτάρ ὅτι ὥστε ὥστ ὥσθ"),
    (Negative, "οὐ οὐκ οὐχ οὐδέ οὐδ οὔτε οὔτ οὔθ οὐδέν οὐδείς οὐκέτι οὐκέτ"),
    (Prohibitive, "μή μηδέ μηδ μήτε μήτ μήθ μηδέν μηδείς"),
    (
        Relative,
        "ὅς ἥ ὅ οὗ ἧς ᾧ ᾗ ὅν ἥν οἵ αἵ ἅ ὧν οἷς αἷς οὕς ἅς ὅστις ἥτις οἵτινες ὅτου ὅτῳ ἅττα ἅττ ὅσπερ \
        ὅπερ ἅπερ ὥσπερ ᾗπερ ὅσος ὅσον ὅσοι ὅσα ὅσ ὅσῳ ὅσων ὅσους ὁπόσα ὁπόσ ὁπόσον ὁπόσοι οἷος οἷα ὁποῖος \
        ὁποῖα ὡς ὅπως ἕως πρίν μέχρι ἔστ ἡνίκ ἡνίκα ὅπου ὅποι ὅπῃ ὅθεν ὁπόθεν ἔνθ ἵν ὄφρ",
    ),
    (Indefinite, "τις τι τινα τινά τιν τινες τινές τινι τινί τινος τινός που ποτε ποτέ ποτ πως"),
    (Copula, "ἐστί ἐστίν ἐστι ἐστιν ἔστι ἔστιν ἐστ ἦν ἔσται"),
];

/// The share of its occurrences from which a word counts as a feminine singular or a neuter plural.
const RIVAL: f32 = 0.1;

/// A form of the tagged corpus.
#[derive(Clone, Debug)]
pub struct ClassedWord {
    pub form: String,
    pub class: WordClass,
    /// How often it occurs there.
    pub count: f32,
}

impl ClassedWord {
    pub fn new(record: &Record, entry: &Entry) -> Option<Self> {
        static SMALL: LazyLock<HashMap<Vec<Sign>, WordClass>> = LazyLock::new(|| {
            let signs = |word| Spelling::parse(word).expect("a small word is Greek").0.signs;
            let rows = SMALL_WORDS.iter();
            rows.flat_map(|(class, words)| words.split(' ').map(move |it| (signs(it), *class)))
                .collect()
        });
        let class =
            SMALL.get(&record.spelling.signs).copied().unwrap_or_else(|| usual_class(entry));
        let count = record.count();
        (count > 0.0).then(|| Self { form: record.form.clone(), class, count })
    }
}

fn usual_class(entry: &Entry) -> WordClass {
    let mut weights = BTreeMap::<WordClass, f32>::new();
    for reading in &entry.readings {
        *weights.entry(class_of(reading.tag)).or_default() += reading.weight_in(Dialects::ATTIC);
    }
    let least = RIVAL * entry.weight_in(Dialects::ATTIC);
    if [Feminine, NeuterPlural].iter().all(|class| weights.get(class).is_some_and(|&it| it > least))
    {
        return FeminineOrNeuter;
    }
    weights.into_iter().max_by(|a, b| a.1.total_cmp(&b.1)).map_or(Other, |it| it.0)
}

fn class_of(tag: Tag) -> WordClass {
    let classes = [
        (Subjunctive, &[Tag::SUBJUNCTIVE][..]),
        (Optative, &[Tag::OPTATIVE]),
        (Infinitive, &[Tag::INFINITIVE]),
        (Indicative, &[Tag::INDICATIVE | Tag::IMPERATIVE]),
        (NeuterPlural, &[Tag::NEUTER, Tag::PLURAL, Tag::NOMINATIVE | Tag::ACCUSATIVE]),
        (Feminine, &[Tag::FEMININE, Tag::SINGULAR, Tag::NOMINATIVE]),
        (FeminineOblique, &[Tag::FEMININE, Tag::SINGULAR, Tag::GENITIVE]),
        (FeminineOblique, &[Tag::FEMININE, Tag::PLURAL, Tag::ACCUSATIVE]),
        (MasculineAccusative, &[Tag::MASCULINE, Tag::PLURAL, Tag::ACCUSATIVE]),
        (Nominative, &[Tag::NOMINATIVE]),
        (Genitive, &[Tag::GENITIVE]),
        (Dative, &[Tag::DATIVE]),
        (Accusative, &[Tag::ACCUSATIVE]),
    ];
    // A form of two genders (ἀθάνατος, εὐγενής) is more often the masculine.
    let is_common = tag.has(Tag::MASCULINE) && tag.has(Tag::FEMININE);
    let tag = if is_common { tag.only(Tag::CASE | Tag::NUMBER | Tag::MASCULINE) } else { tag };
    let fits = |values: &[Tag]| values.iter().all(|&it| tag.has(it));
    classes.into_iter().find(|it| fits(it.1)).map_or(Other, |it| it.0)
}
