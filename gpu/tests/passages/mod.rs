//! Texts that reach every kind of result, and a recipe that learns from them.

use std::path::{Path, PathBuf};

/// Poems in several metres, with a broken verse, a fragment, a cry, a lacuna, a hyphen, length marks,
/// brackets, another script, Modern Greek and prose.
pub const POEMS: &str = "\
μῆνιν ἄειδε θεὰ Πηληϊάδεω Ἀχιλῆος
οὐλομένην, ἣ μυρί’ Ἀχαιοῖς ἄλγε’ ἔθηκε,
πολλὰς δ’ ἰφθίμους ψυχὰς Ἄϊδι προΐαψεν
ἡρώων, αὐτοὺς δὲ ἑλώρια τεῦχε κύνεσσιν
οἰωνοῖσί τε πᾶσι, Διὸς δὲ τε τε τε ἐτελείετο βουλή,
ἐξ οὗ δὴ τὰ πρῶτα διαστήτην ἐρίσαντε
Ἀτρεΐδης τε ἄναξ … δῖος Ἀχιλλεύς.
τίς τ’ ἄρ σφωε θεῶν ἔρῐδι [ξυνέηκε] μάχεσθαι;
Λητοῦς καὶ Διὸς υἱός·


ὦ ξεῖν’, ἀγγέλλειν Λακεδαιμονίοις ὅτι τῇδε\r
κείμεθα τοῖς κείνων ῥήμασι πειθόμενοι.\r
 \r

ὦ τέκνα, Κάδμου τοῦ πάλαι νέα τροφή,
τίνας ποθ’ ἕδρας τάσδε μοι θοάζετε
φεῦ φεῦ
Δεν ξέρω αν θα προλάβουμε να φτάσουμε στο λιμάνι
ἱκτηρίοις κλάδοισιν ἐξεστεμμένοι;

πόλις δ’ ὁμοῦ μὲν θυμιαμάτων γέμει,
ὁμοῦ δὲ παιάνων τε καὶ στεναγμάτων·


πολλὰ τὰ δεινὰ κοὐδὲν ἀν-
θρώπου δεινότερον πέλει·
arma virumque cano


Δαρείου καὶ Παρυσάτιδος γίγνονται παῖδες δύο, πρεσβύτερος μὲν Ἀρταξέρξης, νεώτερος δὲ Κῦρος· \
ἐπεὶ δὲ ἠσθένει Δαρεῖος καὶ ὑπώπτευε τελευτὴν τοῦ βίου, ἐβούλετο τὼ παῖδε ἀμφοτέρω παρεῖναι.
";

/// Two verses in Beta Code.
pub const BETA: &str =
    "A)/NDRA MOI E)/NNEPE, *MOU=SA, POLU/TROPON, O(\\S MA/LA POLLA\\\nPLA/GXQH, E)PEI\\ *TROI/HS\n";

/// A word list that goes against the model.
pub const WORDS: &str = "θεὰ^ Δι_ὸς πά_λαι";

/// Corrections that change one verse of [`POEMS`] and accept another.
pub const CORRECTIONS: &str = "\
lyric: ἐξ οὗ δὴ τὰ πρῶτα διαστήτην ἐρίσαντε
accept: οἰωνοῖσί τε πᾶσι, Διὸς δὲ τε τε τε ἐτελείετο βουλή,
";

/// A strophe of Pindar, and the one that answers it.
pub const STROPHES: [&str; 2] = [
    "μᾶτερ ἐμά, τὸ τεόν, χρύσασπι Θήβα,
πρᾶγμα καὶ ἀσχολίας ὑπέρτερον
θήσομαι. μή μοι κραναὰ νεμεσάσαι
Δᾶλος, ἐν ᾇ κέχυμαι.
τί φίλτερον κεδνῶν τοκέων ἀγαθοῖς;
εἶξον, ὦ Ἀπολλωνιάς· ἀμφοτερᾶν τοι χαρίτων σὺν θεοῖς ζεύξω τέλος,
",
    "καὶ τὸν ἀκερσεκόμαν Φοῖβον χορεύων
ἐν Κέῳ ἀμφιρύτᾳ σὺν ποντίοις
ἀνδράσιν, καὶ τὰν ἁλιερκέα Ἰσθμοῦ
δειράδ’· ἐπεὶ στεφάνους
ἓξ ὤπασεν Κάδμου στρατῷ ἐξ ἀέθλων,
καλλίνικον πατρίδι κῦδος. ἐν ᾇ καὶ τὸν ἀδείμαντον Ἀλκμήνα τέκεν
",
];

/// A scene as it is pasted from a reader: a title, names, numbers, and a verse with two speakers.
pub const SCENE: &str = "\
ΑΝΤΙΓΟΝΗ

ΚΡΕΩΝ. σὲ δή, σὲ τὴν νεύουσαν ἐς πέδον κάρα,
φὴς ἢ καταρνεῖ μὴ δεδρακέναι τάδε;
ΑΝΤΙΓΟΝΗ. καὶ φημὶ δρᾶσαι κοὐκ ἀπαρνοῦμαι τὸ μή.
ΚΡΕΩΝ.
σὺ μὲν κομίζοις ἂν σεαυτὸν ᾗ θέλεις
ἔξω βαρείας αἰτίας ἐλεύθερον· 445
σὺ δ’ εἰπέ μοι μὴ μῆκος, ἀλλὰ συντόμως,
ᾔδησθα κηρυχθέντα μὴ πράσσειν τάδε;
ΑΝΤΙΓΟΝΗ. ᾔδη· τί δ’ οὐκ ἔμελλον;
ΚΡΕΩΝ. ἐμφανῆ γὰρ ἦν.
καὶ δῆτ’ ἐτόλμας τούσδ’ ὑπερβαίνειν νόμους;
";

/// So many hexameters, all of which scan.
pub fn epic(count: usize) -> String {
    POEMS.split_inclusive('\n').take(4).cycle().take(count).collect()
}

/// An edition with hexameters, and the [`STROPHES`] marked as such.
pub fn tei() -> String {
    let division = |kind: &str, text: &str| {
        let lines: String = text.lines().map(|line| format!("<l>{line}</l>\n")).collect();
        format!("<div type='{kind}'>\n{lines}</div>\n")
    };
    let body = division("book", &epic(60))
        + &division("strophe", STROPHES[0])
        + &division("antistrophe", STROPHES[1]);
    format!("<TEI xmlns='http://www.tei-c.org/ns/1.0'><text><body>\n{body}</body></text></TEI>\n")
}

/// Writes a recipe for two small models into `folder`, with its data.
pub fn write_recipe(folder: &Path, batch: usize) -> PathBuf {
    let recipe = format!(
        "seed = 1\nepochs = 3\nunaccented = 0.2\nheld-out = {{}}\noptimiser.batch = {batch}\n\
         optimiser.row-decay = 0.001\n\
         model = [{{ file = 'a.arsis', kib = 64 }}, {{ file = 'b.arsis', kib = 96 }}]\n\
         source = [{{ path = 'poems.txt', role = 'verse', labels = 'mined' }}]\n"
    );
    std::fs::write(folder.join("poems.txt"), POEMS.repeat(40)).unwrap();
    std::fs::write(folder.join("recipe.toml"), recipe).unwrap();
    folder.join("recipe.toml")
}
