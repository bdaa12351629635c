//! A run makes the same models however it is threaded, stopped and resumed.

use std::path::Path;

use arsis_corpus::{Result, Source};
use arsis_train::learn::{self, Checkpoint, Cpu, OtherRun, Training};
use arsis_train::{Dataset, Recipe};

const VERSES: &str = "\
μῆνιν ἄειδε θεὰ Πηληϊάδεω Ἀχιλῆος
οὐλομένην, ἣ μυρί’ Ἀχαιοῖς ἄλγε’ ἔθηκε,
πολλὰς δ’ ἰφθίμους ψυχὰς Ἄϊδι προΐαψεν
ἡρώων, αὐτοὺς δὲ ἑλώρια τεῦχε κύνεσσιν
οἰωνοῖσί τε πᾶσι, Διὸς δ’ ἐτελείετο βουλή,
ἐξ οὗ δὴ τὰ πρῶτα διαστήτην ἐρίσαντε
";

fn recipe(optimiser: &str) -> Result<Recipe> {
    let text = format!(
        "seed = 1\nepochs = 4\nunaccented = 0.2\nheld-out = {{}}\n\
         model = [{{ file = 'a', kib = 64 }}, {{ file = 'b', kib = 80 }}]\n\
         source = [{{ path = 'verses.txt', role = 'verse', labels = 'mined' }}]\n\
         [optimiser]\n{optimiser}"
    );
    Recipe::read(Source::new("recipe", std::io::Cursor::new(text)))
}

fn dataset(folder: &Path, verses: &str) -> Dataset {
    std::fs::write(folder.join("verses.txt"), verses.repeat(8)).unwrap();
    Dataset::gather(&recipe("").unwrap(), folder).unwrap()
}

#[test]
fn the_loss_falls_alike_on_any_number_of_threads() {
    let folder = tempfile::tempdir().unwrap();
    let (recipe, dataset) = (recipe("batch = 8").unwrap(), dataset(folder.path(), VERSES));
    let [one, three] = [1, 3].map(|threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        let mut losses = Vec::new();
        let report = |epoch: &learn::Epoch| losses.push(epoch.losses[0]);
        let models = pool.install(|| learn::train(&recipe, &dataset, report));
        assert!(losses[3] < losses[0] / 2.0, "{losses:?}");
        models
    });
    assert!(one == three);
}

#[test]
fn a_resumed_run_makes_the_models_of_an_unbroken_one() {
    let folder = tempfile::tempdir().unwrap();
    let (recipe, dataset) = (recipe("batch = 8").unwrap(), dataset(folder.path(), VERSES));
    let path = folder.path().join("checkpoint");
    let mut models = Vec::new();
    for epoch in 0..recipe.epochs {
        let mut training = Training::new(&recipe, &dataset);
        if let Some(checkpoint) = Checkpoint::open(&path).unwrap() {
            training.resume(checkpoint).unwrap();
        }
        assert_eq!(training.epochs(), epoch);
        training.advance(&mut Cpu).unwrap();
        std::fs::write(&path, training.checkpoint().to_bytes()).unwrap();
        models = training.models();
    }
    assert!(models == learn::train(&recipe, &dataset, |_| {}));
}

#[test]
fn another_run_does_not_take_up_a_checkpoint() {
    let folder = tempfile::tempdir().unwrap();
    let (own, data) = (recipe("").unwrap(), dataset(folder.path(), VERSES));
    let checkpoint = Training::new(&own, &data).checkpoint().clone();
    let resume = |recipe, data| Training::new(recipe, data).resume(checkpoint.clone());

    let mut others = ["", "", "dropout = 0.3", "row-history = 1", "batch = 8"]
        .map(|optimiser| recipe(optimiser).unwrap());
    others[0].seed += 1;
    others[1].epochs += 1;
    for other in &others {
        assert_eq!(resume(other, &data), Err(OtherRun), "{other:?}");
    }
    let other_data = dataset(folder.path(), &VERSES.replace("θεὰ", "θεὸς"));
    assert_eq!(resume(&own, &other_data), Err(OtherRun));
    assert_eq!(resume(&own, &data), Ok(()));
}

#[test]
fn settings_out_of_range_are_named() {
    for (setting, name) in [("batch = 0", "`batch`"), ("row-rate = nan", "`row-rate`")] {
        assert!(recipe(setting).unwrap_err().to_string().contains(name));
    }
}
