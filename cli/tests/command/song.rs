//! Cola, stanzas and responsion.

use crate::shell::pipe;

const STROPHE: &str = "\
μᾶτερ ἐμά, τὸ τεόν, χρύσασπι Θήβα,
πρᾶγμα καὶ ἀσχολίας ὑπέρτερον
θήσομαι. μή μοι κραναὰ νεμεσάσαι
Δᾶλος, ἐν ᾇ κέχυμαι.
τί φίλτερον κεδνῶν τοκέων ἀγαθοῖς;
";

const ANTISTROPHE: &str = "\
καὶ τὸν ἀκειρεκόμαν Φοῖβον χορεύων
ἐν Κέῳ ἀμφιρύτᾳ σὺν ποντίοις
ἀνδράσιν, καὶ τὰν ἁλιερκέα, Ἰσθμοῦ
δειράδ’· ἐπεὶ στεφάνους
ἓξ ὤπασεν Κάδμου στρατῷ ἐξ ἀέθλων,
";

const SAPPHO: &str = "\
ποικιλόθρον’ ἀθανάτ’ Ἀφρόδιτα,
παῖ Δίος δολόπλοκε, λίσσομαί σε,
μή μ’ ἄσαισι μηδ’ ὀνίαισι δάμνα,
πότνια, θῦμον,
ἀλλὰ τυίδ’ ἔλθ’, αἴ ποτα κἀτέρωτα
τὰς ἔμας αὔδας ἀίοισα πήλοι
ἔκλυες, πάτρος δὲ δόμον λίποισα
χρύσιον ἦλθες
";

fn column(options: &str, text: &str, pointer: &str) -> Vec<String> {
    let records = pipe(&format!("scan --format jsonl {options}"), text).records();
    let field = |it: &serde_json::Value| it.as_str().map_or_else(|| it.to_string(), Into::into);
    records.iter().map(|record| record.pointer(pointer).map(field).unwrap_or_default()).collect()
}

#[test]
fn an_antistrophe_is_found_in_plain_text() {
    let ode = format!("{STROPHE}{ANTISTROPHE}");
    let partners = column("", &ode, "/responsion/ref");
    assert_eq!(partners, ["6", "7", "8", "9", "10", "1", "2", "3", "4", "5"]);
    assert!(column("--no-responsion", &ode, "/responsion").iter().all(String::is_empty));
    assert_eq!(column("", &ode, "/analysis/colometry")[0], "dactylo-epitrite D×e×");
}

#[test]
fn a_verse_that_fails_to_respond_is_shown() {
    let spoilt =
        ANTISTROPHE.replace("ἀνδράσιν, καὶ τὰν ἁλιερκέα", "ἀνδράσιν, καὶ τὰν πολυκήδεα τοῦ");
    let printed = pipe("scan", format!("{STROPHE}{spoilt}")).text();
    assert!(
        printed.contains("fails to answer 3 at") && printed.contains("answers 1\n"),
        "{printed}"
    );
}

#[test]
fn marked_strophes_respond_however_their_lines_are_divided() {
    let section = |kind: &str, text: &str, first: usize| {
        let lines = text.lines().zip(first..).map(|(line, n)| format!("<l n='{n}'>{line}</l>"));
        format!("<div type='{kind}' n='1'>{}</div>", lines.collect::<String>())
    };
    let redivided = ANTISTROPHE.replace(" χορεύων\n", "\nχορεύων ").replace("Ἰσθμοῦ\n", "Ἰσθμοῦ ");
    let body = section("strophe", STROPHE, 1) + &section("antistrophe", &redivided, 11);
    let tei = format!("<TEI><text><body>{body}</body></text></TEI>");
    assert_eq!(column("", &tei, "/responsion/ref")[..2], ["11", "12"]);
    assert_eq!(column("", &tei, "/responsion/failures")[..2], ["[]", "[]"]);
}

#[test]
fn a_verse_that_answers_its_strophe_is_no_fault() {
    let check = |kinds: [&str; 2]| {
        let [a, b] = kinds.map(|it| format!("<div type='{it}'><l>Πυθῶνος ἀγλαὰς ἔβας</l></div>"));
        let tei = format!("<TEI><text><body>{a}{b}</body></text></TEI>");
        pipe("scan --check --metre trimeter", tei).0.status.code()
    };
    assert_eq!([["strophe", "antistrophe"], ["episode"; 2]].map(check), [Some(0), Some(1)]);
}

#[test]
fn sapphic_stanzas_are_found_or_asked_for() {
    for options in ["", "--metre sapphic"] {
        let metres = column(options, SAPPHO, "/metre");
        assert_eq!(metres[1..4], ["sapphic-hendecasyllable", "sapphic-hendecasyllable", "adonic"]);
    }
    assert_eq!(column("--metre sapphic", SAPPHO, "/pattern")[0], "HLHLHLLHLHL");
}

#[test]
fn alcaics_and_asclepiads_scan() {
    let alcaeus = "ἀσυννέτημμι τὼν ἀνέμων στάσιν·\nτὸ μὲν γὰρ ἔνθεν κῦμα κυλίνδεται,\n\
        τὸ δ’ ἔνθεν, ἄμμες δ’ ὂν τὸ μέσσον\nνᾶϊ φορήμμεθα σὺν μελαίνᾳ";
    let metres = column("--metre alcaic", alcaeus, "/metre");
    assert_eq!(metres[1..], ["hendeca", "ennea", "deca"].map(|it| format!("alcaic-{it}syllable")));
    assert_eq!(column("--metre alcaic", alcaeus, "/status"), ["scans"; 4]);
    let vine = "μηδ’ ἒν ἄλλο φυτεύσῃς πρότερον δένδριον ἀμπέλω";
    assert_eq!(column("--metre asclepiad", vine, "/metre"), ["greater-asclepiad"]);
}

#[test]
fn responsion_is_the_same_in_every_batch() {
    let ode = format!("{STROPHE}{ANTISTROPHE}{SAPPHO}");
    let printed = pipe("scan --format brackets", ode.repeat(300)).text();
    let lines: Vec<_> = printed.lines().collect();
    let middle: Vec<_> = lines[18 * 12..18 * 288].chunks(18).collect();
    assert!(middle.iter().all(|it| *it == middle[0]));
}
