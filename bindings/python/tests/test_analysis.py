"""The analysis of verses."""

import arsis

ODE = """\
μᾶτερ ἐμά, τὸ τεόν, χρύσασπι Θήβα,
πρᾶγμα καὶ ἀσχολίας ὑπέρτερον
θήσομαι. μή μοι κραναὰ νεμεσάσαι
Δᾶλος, ἐν ᾇ κέχυμαι.

καὶ τὸν ἀκειρεκόμαν Φοῖβον χορεύων
ἐν Κέῳ ἀμφιρύτᾳ σὺν ποντίοις
ἀνδράσιν, καὶ τὰν ἁλιερκέα, Ἰσθμοῦ
δειράδ’· ἐπεὶ στεφάνους"""


def test_a_verse_has_feet_a_caesura_and_breaches() -> None:
    analysis = arsis.analyse("οὐλομένην, ἣ μυρί’ Ἀχαιοῖς ἄλγε’ ἔθηκε")
    assert (analysis.line_type, analysis.all("foot")[1].syllables) == ("DSDSD", range(3, 5))
    assert analysis.caesura
    assert (analysis.caesura.name, analysis.caesura.position) == ("trochaic", 5.5)
    assert [(it.name, it.text) for it in analysis.all("breach")] == [("naeke", "Ἀχαιοῖς")]


def test_a_batch_tells_what_each_verse_answers() -> None:
    analyses = arsis.analyse_batch(ODE)
    assert [it.response and it.response.line for it in analyses] == [5, 6, 7, 8, None, 0, 1, 2, 3]
    assert analyses[0].colometry.startswith("dactylo-epitrite")
    for analysis, scansion in zip(analyses, arsis.scan_batch(ODE), strict=True):
        assert (scansion.response, scansion.colometry) == (analysis.response, analysis.colometry)
        assert scansion.cola == tuple((it.name, it.syllables) for it in analysis.all("colon"))


def test_a_line_of_a_file_answers_another_by_its_index() -> None:
    lines = arsis.read(f"ΙΣΘΜΙΟΝΙΚΑΙ\n\n{ODE}".encode())
    assert [it.analysis.response.line for it in lines] == [4, 5, 6, 7, 0, 1, 2, 3]
    assert [it.scansion.response for it in lines] == [it.analysis.response for it in lines]


def test_findings_act_as_a_tuple() -> None:
    findings = arsis.analyse("πότνια, θῦμον", "sapphic").findings
    both = (findings[0], findings[-1])
    assert (findings, hash(findings), repr(findings)) == (both, hash(both), repr(both))
    assert both[:1] + findings == findings[:1] + both


def test_a_stanzas_verse_keeps_its_name() -> None:
    assert arsis.scan("πότνια, θῦμον", "sapphic").metre == "adonic"
