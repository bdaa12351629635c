import pickle
from pathlib import Path

import arsis
import pytest
from arsis import language

CHAUCER = "Whan that Aprille with his shoures soote"


def test_a_text_gets_a_language_or_a_doubt() -> None:
    found = language.Detector().detect_all([CHAUCER, "1066", "a", "床前明月光"])
    assert found[0] == language.detect(CHAUCER)
    assert [(it.language, it.doubt) for it in found] == [
        ("enm", None),
        ("und", "no-letters"),
        ("und", "too-little"),
        ("und", "unknown"),
    ]


def test_a_choice_is_forced() -> None:
    detector = pickle.loads(pickle.dumps(language.Detector(languages=iter(["eng", "fra"]))))
    assert detector.detect(CHAUCER).language == "eng"
    probabilities = detector.probabilities("place")
    assert set(probabilities) == {"eng", "fra"}
    assert sum(probabilities.values()) == pytest.approx(1)


def test_spans_count_characters() -> None:
    found = language.spans("The poem 😀 begins with μῆνιν ἄειδε θεά")
    assert [(it.language, it.start, it.text) for it in found] == [
        ("eng", 0, "The poem 😀 begins with "),
        ("grc", 23, "μῆνιν ἄειδε θεά"),
    ]


def test_a_model_of_ones_own(tmp_path: Path) -> None:
    samples = {
        "cym": "mae hen wlad fy nhadau yn annwyl i mi " * 20,
        "eus": "gernikako arbola da bedeinkatua euskaldunen artean " * 20,
    }
    (tmp_path / "own.arsis").write_bytes(language.train(samples))
    detector = language.Detector(tmp_path / "own.arsis")
    assert detector.languages == ["cym", "eus"]
    (tmp_path / "own.arsis").unlink()
    detector = pickle.loads(pickle.dumps(detector))
    assert detector.detect("hen wlad annwyl").language == "cym"


def test_bad_arguments_name_their_cause() -> None:
    with pytest.raises(ValueError, match='unknown language "xyz"'):
        language.Detector(languages=["xyz"])
    with pytest.raises(ValueError, match="not an Arsis model"):
        language.Detector(b"nothing")
    with pytest.raises(ValueError, match="at least 100"):
        language.train({"a": "one", "b": "two"})
    with pytest.raises(TypeError, match="splitlines"):
        language.Detector().detect_all(CHAUCER)


def test_modern_greek_is_not_scanned() -> None:
    line = "Δεν ξέρω αν θα προλάβουμε να φτάσουμε στο λιμάνι"
    assert arsis.scan(line).status == "not-greek"
    assert arsis.macronize(line) == line
