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


def test_a_stanzas_verse_keeps_its_name() -> None:
    assert arsis.scan("πότνια, θῦμον", "sapphic").metre == "adonic"
