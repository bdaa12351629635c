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
