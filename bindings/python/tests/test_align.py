import doctest
import pickle
from pathlib import Path

import pytest
from arsis import align
from arsis.align import Judgement, Model, WhiteBox, collate

OLD = [
    "Whan that Aprill with his shoures soote",
    "The droghte of March hath perced to the roote,",
    "And bathed every veyne in swich licour",
    "Of which vertu engendred is the flour;",
    "Whan Zephirus eek with his sweete breeth",
    "Inspired hath in every holt and heeth",
    "The tendre croppes, and the yonge sonne",
    "Hath in the Ram his half cours yronne,",
]
NEW = [
    "When that April with his showers sweet",
    "The drought of March has pierced to the root",
    "And bathed every vein in such liquor",
    "Of which virtue engendered is the flower",
    "When Zephyr also with his sweet breath",
    "Inspired has in every holt and heath",
    "The tender crops, and the young sun",
    "Has in the Ram his half course run",
]
BOTH = {"old": OLD, "new": NEW}
DIAGONAL = [(line, line) for line in range(1, 9)]


def lines(collation: align.Collation) -> list[tuple[int, int]]:
    return [(pair.line_a, pair.line_b) for pair in collation.pairs]


def test_the_modules_example() -> None:
    assert doctest.testmod(align) == (0, 2)


def test_lines_texts_and_files_give_the_same(tmp_path: Path) -> None:
    paths = [tmp_path / f"{name}.txt" for name in BOTH]
    for path in paths:
        path.write_text("\n".join(BOTH[path.stem]), encoding="utf-16")
    found = collate(BOTH)
    assert lines(found) == DIAGONAL
    assert collate(paths).pairs == found.pairs
    assert collate({name: "\n".join(it) for name, it in BOTH.items()}).pairs == found.pairs


def test_the_white_box_says_which_words_match() -> None:
    (pair,) = collate(BOTH, WhiteBox(ngram=5, coverage=0.85, similarity=0.9)).pairs
    assert pair.line_a == 4
    assert pair.words[-1] == ("flour", "flower", 6, 6, "variant", 0.9)


def test_judgements_scores_and_the_synopsis() -> None:
    found = collate(BOTH, judgements=[Judgement("new", 2, "old", 2, accepted=False)])
    assert found.score([("old", a, "new", b) for a, b in DIAGONAL])[:5] == (8, 7, 7, 1, 0.875)
    assert found.synopsis()[0] == {"new": [1], "old": [1]}
    assert len(found.synopsis()) == 9
    assert found.format("tsv").startswith("witness_a\tline_a\twitness_b\tline_b\tscore\n")


@pytest.mark.parametrize("method", ["order", "words", WhiteBox(ngram=2, stop_words=["the"])])
def test_a_collation_pickles(method: str | WhiteBox) -> None:
    found = collate(BOTH, method, judgements=[Judgement("new", 2, "old", 2, accepted=False)])
    copy, pairs = pickle.loads(pickle.dumps((found, found.pairs)))
    assert copy.pairs == pairs == found.pairs != []
    for name in ("text", "tei", "synopsis", "html"):
        assert copy.format(name) == found.format(name)
    with pytest.raises(ValueError, match="damaged"):
        pickle.loads(pickle.dumps(found).replace(b"Aprill", b"Marche"))


def test_a_model_is_trained_saved_and_used(tmp_path: Path) -> None:
    model = collate(BOTH).train(steps=150, width=32)
    model.save(tmp_path / "model")
    assert Model.load(tmp_path / "model").hashes(OLD) == model.hashes(OLD)
    assert pickle.loads(pickle.dumps(model)).hashes(OLD) == model.hashes(OLD)
    assert lines(collate({"old": OLD, "turned": NEW[::-1]}, model)) == [
        (a, 9 - a) for a, _ in DIAGONAL
    ]


def test_mistakes_are_named(tmp_path: Path) -> None:
    with pytest.raises(FileNotFoundError):
        collate([tmp_path / "A.txt", tmp_path / "B.txt"])
    with pytest.raises(TypeError, match="pathlib"):
        collate(["A.txt", "B.txt"])
    with pytest.raises(ValueError, match="from 0 to 1"):
        collate(BOTH, WhiteBox(similarity=80))
    with pytest.raises(ValueError, match="no verse at line 9"):
        collate(BOTH, judgements=[("old", 9, "new", 1)])
