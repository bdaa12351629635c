//! Cola, stanzas and responsion.

use crate::shell::{Run, Shell, pipe};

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

const OEDIPUS: &str = "\
ὦ Διὸς ἁδυεπὲς φάτι, τίς ποτε τᾶς πολυχρύσου
Πυθῶνος ἀγλαὰς ἔβας
Θήβας; ἐκτέταμαι φοβερὰν φρένα, δείματι πάλλων,
ἰήιε Δάλιε Παιάν,
ἀμφὶ σοὶ ἁζόμενος τί μοι ἢ νέον
ἢ περιτελλομέναις ὥραις πάλιν ἐξανύσεις χρέος.
εἰπέ μοι, ὦ χρυσέας τέκνον Ἐλπίδος, ἄμβροτε Φάμα.
";

const ANAPAESTS: &str = "\
δέκατον μὲν ἔτος τόδ’ ἐπεὶ Πριάμου
μέγας ἀντίδικος,
Μενέλαος ἄναξ ἠδ’ Ἀγαμέμνων,
διθρόνου Διόθεν καὶ δισκήπτρου
τιμῆς ὀχυρὸν ζεῦγος Ἀτρειδᾶν
στόλον Ἀργείων χιλιοναύτην,
τῆσδ’ ἀπὸ χώρας
ἦραν, στρατιῶτιν ἀρωγάν,
";

const EUPOLIDEANS: &str = "\
ὦ θεώμενοι κατερῶ πρὸς ὑμᾶς ἐλευθέρως
τἀληθῆ νὴ τὸν Διόνυσον τὸν ἐκθρέψαντά με.
οὕτω νικήσαιμί τ’ ἐγὼ καὶ νομιζοίμην σοφός,
ὡς ὑμᾶς ἡγούμενος εἶναι θεατὰς δεξιοὺς
";

const CRETICS: &str = "ἐκπέφευγ’, οἴχεται φροῦδος. οἴμοι τάλας";

fn names(options: &str, text: &str) -> Vec<String> {
    column(options, text, "/analysis/colometry")
}

#[test]
fn a_verse_of_song_is_named_for_its_kind() {
    for (verse, name) in [
        (CRETICS, "4 cretic"),
        ("ἐξέφυγεν οὐδ’ ἂν ἐλαφρῶς ἂν ἀπεπλίξατο.", "4 cretic"),
        ("μεθεῖται στρατὸς στρατόπεδον λιπών· ῥεῖ πολὺς ὅδε λεώς", "3 dochmiac"),
        ("εἰς οὐχ ὁσίην τρυμαλιὴν τὸ κέντρον ὠθεῖς", "sotadean"),
        ("οὐκέθ’ ὁμῶς θάλλεις ἁπαλὸν χρόα· κάρφεται γὰρ ἤδη", "archilochian"),
        ("ἠράμαν μὲν ἔγω σέθεν, Ἄτθι, πάλαι ποτά", "aeolic-pentameter"),
    ] {
        assert_eq!(names("", verse), [name], "{verse}");
    }
}

#[test]
fn neighbours_decide_between_names() {
    let ionics =
        "ποδὶ τὰν ἀκόλαστον\nφιλοπαίγμονα τιμάν,\nχαρίτων πλεῖστον ἔχουσαν μέρος, ἁγνάν, ἱερὰν";
    assert_eq!(names("", ionics)[0], "syncopated-ionic + ionic");
    assert_eq!(names("", ANAPAESTS)[6], "anapaestic");
    assert_eq!(names("", OEDIPUS)[1], "2 iambic");
}

#[test]
fn a_final_consonant_goes_over_to_the_next_verse() {
    assert_eq!(names("", OEDIPUS)[4], "dactylic-tetrameter");
    assert_eq!(column("", OEDIPUS, "/pattern")[4], "HLLHLLHLLHLL");
    assert_eq!(column("", OEDIPUS, "/song/period_end")[4], "null");
}

#[test]
fn a_period_ends_in_every_stanza_if_one_shows_it() {
    let ends = column(
        "",
        &(STROPHE.replace("τί φίλτερον", "ἢ φίλτερον") + ANTISTROPHE),
        "/song/period_end",
    );
    assert_eq!([&ends[..4], &ends[5..9]], [["null", "null", "null", "hiatus"]; 2]);
    assert_eq!(column("", ANAPAESTS, "/song/period_end")[7], "catalexis");
}

#[test]
fn a_system_of_thirteen_metra_is_read() {
    let system = [&["ἐξέφυγεν οὐδ’ ἂν ἐλαφρῶς ἂν ἀπεπλίξατο δὲ"; 3].join(" "), "χαίρετε"]
        .map(String::from)
        .join(" ");
    assert_eq!(names("--metre lyric --dialect comic", &system), ["13 cretic"]);
    assert_eq!(
        pipe("find --metre lyric --colon cretic --dialect comic", &system).text().lines().count(),
        1
    );
}

#[test]
fn stichic_lines_do_not_answer_one_another() {
    let poem = EUPOLIDEANS.repeat(4);
    assert!(names("", &poem).iter().all(|name| name == "eupolidean"));
    assert!(column("", &poem, "/responsion").iter().all(String::is_empty));
}

#[test]
fn an_epode_has_one_name_for_its_short_verses() {
    let epode = "πάτερ Λυκάμβα, ποῖον ἐφράσω τόδε;\nτίς σὰς παρήειρε φρένας\n\
        ᾗς τὸ πρὶν ἠρήρεισθα; νῦν δὲ δὴ πολὺς\nἀστοῖσι φαίνεαι γέλως.";
    assert_eq!(names("", epode), ["null", "2 iambic", "null", "2 iambic"]);
}

#[test]
fn a_name_has_its_confidence_and_shapeless_song_has_none() {
    let confidence: f32 = column("", CRETICS, "/song/confidence")[0].parse().unwrap();
    assert!((0.8..1.0).contains(&confidence));
    let shapeless = "οἴμοι ὤμοι ψευδῶν τε τὸ μέγα τε τοῦτ’ ἔστω πάντων τε θεῶν τε τὸ τέλος";
    assert_eq!(column("--metre lyric", shapeless, "/status"), ["unanalysed"]);
}

#[test]
fn a_name_that_is_printed_can_be_asked_for() {
    let run = |arguments: &[&str], text: &str| {
        let shell = Shell::with(&[("song.txt", text)]);
        Run(shell.command("").args(arguments).arg("song.txt").output().unwrap())
    };
    let first = STROPHE.lines().next().unwrap();
    let asked = run(&["scan", "--metre", "dactylo-epitrite D×e×"], first).text();
    assert!(asked.contains("lyric: dactylo-epitrite D×e×"), "{asked}");
    assert_eq!(run(&["scan", "--check", "--metre", "3 cretic"], CRETICS).0.status.code(), Some(1));
    for option in ["--metre", "--colon"] {
        let found = run(&["find", option, "dactylic-tetrameter"], OEDIPUS).text();
        assert!(found.lines().count() == 1 && found.contains("ἁζόμενος"), "{found}");
        assert!(run(&["find", option, "2 iambic"], OEDIPUS).text().contains("Πυθῶνος"));
    }
}

#[test]
fn the_surplus_of_a_marked_strophe_answers_nothing() {
    let lines = |text: &str| text.lines().map(|line| format!("<l>{line}</l>")).collect::<String>();
    let surplus = "ὁ δ’ οὖν ἴτω, κεἰ χρή με παντελῶς θανεῖν\nἢ γῆς ἄτιμον τῆσδ’ ἀπωσθῆναι βίᾳ.";
    let [strophe, antistrophe] = [lines(STROPHE) + &lines(surplus), lines(ANTISTROPHE)];
    let body =
        format!("<div type='strophe'>{strophe}</div><div type='antistrophe'>{antistrophe}</div>");
    let answers =
        column("", &format!("<TEI><text><body>{body}</body></text></TEI>"), "/responsion/failures");
    assert_eq!(answers[..7], ["[]", "[]", "[]", "[]", "[]", "", ""]);
}

#[test]
fn a_refrain_answers_itself() {
    let refrain = "ἰὴ κόπον οὐ πελάθεις ἐπ’ ἀρωγάν;\n";
    let song: String = STROPHE.lines().take(2).map(|line| format!("{line}\n{refrain}")).collect();
    assert_eq!(column("", &song, "/responsion/ref"), ["", "4", "", "2"]);
}

#[test]
fn responsion_shows_that_plain_attic_is_song() {
    let strophe = "\
ἔστι γὰρ δένδρον πεφυκὸς ἔκτοπόν τι, Καρδίας ἀπωτέρω, Κλεώνυμος,
χρήσιμον μὲν οὐδέν, ἄλλως δὲ δειλὸν καὶ μέγα.
τοῦτο τοῦ μὲν ἦρος ἀεὶ
βλαστάνει καὶ συκοφαντεῖ,
";
    let antistrophe = "\
ἔνθα τοῖς ἥρωσιν ἄνθρωποι ξυναριστῶσι καὶ ξύνεισι πλὴν τῆς ἑσπέρας.
τηνικαῦτα δ’ οὐκέτ’ ἦν ἀσφαλὲς ξυντυγχάνειν.
εἰ γὰρ ἐντύχοι τις ἥρῳ
τῶν βροτῶν νύκτωρ Ὀρέστῃ,
";
    let names = column("", &format!("{strophe}{antistrophe}"), "/analysis/colometry");
    assert_eq!(names[1..4], ["2 lecythion", "2 trochaic", "2 trochaic"]);
    assert_eq!(names[..4], names[4..]);
    let talk = "τί οὖν λέγεις περὶ τούτων;\nοὐδὲν ἔχω εἰπεῖν, ὦ ἑταῖρε.\nἀλλὰ σκόπει πάλιν ἐξ ἀρχῆς.\nπάνυ μὲν οὖν, ἔφη.\n";
    assert_eq!(column("", talk, "/metre"), ["prose"; 4]);
}

#[test]
fn a_dimeter_among_tetrameters_is_song() {
    let long = "\
ἐγὼ δὲ τὴν Κίρκην γε τὴν τὰ φάρμακ’ ἀνακυκῶσαν,
ἣ τοὺς ἑταίρους τοῦ Φιλωνίδου ποτ’ ἐν Κορίνθῳ
";
    let text = format!("{long}ἔπεισεν ὡς ὄντας κάπρους\n{long}");
    assert_eq!(column("", &text, "/analysis/colometry")[2], "2 iambic");
}
