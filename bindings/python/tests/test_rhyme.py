import pickle
from pathlib import Path
from string import ascii_lowercase
from xml.etree import ElementTree

import pytest
from arsis import rhyme

TYGER = """Tyger Tyger, burning bright,
In the forests of the night;
What the hammer? what the chain,
In what furnace was thy brain?
"""


def couplets(*pairs: str) -> str:
    return "".join(pair.replace(" ", "\n") + "\n\n\n" for pair in pairs) * 12


def test_text_files_and_stanzas_give_the_same(tmp_path: Path) -> None:
    (tmp_path / "tyger.txt").write_text(TYGER, encoding="utf-16")
    for poems in (TYGER, tmp_path, tmp_path / "tyger.txt", [TYGER.splitlines()]):
        found = rhyme.find(poems)
        assert found.schemes == [(1, 1, 2, 2)]
        verse = found.stanzas[0].verses[3]
        assert (verse.ref, verse.word, verse.rhyme, verse.partner) == ("4", "brain", "b", 2)
    assert str(found).startswith("a   Tyger")
    assert 'rhyme="aabb"' in found.to_tei()
    assert ElementTree.fromstring(found.to_tei()).find(".//{*}metDecl[@type='rhyme']") is not None


def test_a_model_is_saved_and_pickled(tmp_path: Path) -> None:
    stanzas = (f"{it}ight\ns{it}ight\n{it}ay\ns{it}ay\nblue\ndo\n\n\n" for it in ascii_lowercase)
    model = rhyme.find("".join(stanzas)).model
    model.save(tmp_path / "model")
    assert rhyme.find("do\nblue").schemes == [(1, 2)]
    for copy in (rhyme.Model.load(tmp_path / "model"), pickle.loads(pickle.dumps(model))):
        assert rhyme.find("do\nblue", model=copy).schemes == [(1, 1)]


def test_the_graph_tells_full_rhymes_from_half() -> None:
    found = rhyme.find(couplets("love dove", "prove move"), "my love\nwill prove")
    graph = found.graph()
    assert graph.clusters == [["love", "dove"], ["prove", "move"]]
    assert [(it.weight, it.kind) for it in graph.edges] == [(12, "full"), (12, "full"), (1, "half")]
    assert graph.rhymes_of("Love")[1].lines[0][1].text == "will prove"
    assert graph.rhymes_of("orange") == []
    assert len(found.graph(min_count=2).edges) == 2
    assert len(found.graph(prose="love prove love " * 30).edges) == 2
    assert len(ElementTree.fromstring(graph.to_graphml()).findall(".//{*}node")) == 4
    assert "<canvas" in graph.to_html()


def test_rhymes_and_their_graph_pickle() -> None:
    found = rhyme.find(couplets("love dove", "prove move"), TYGER)
    graph = found.graph(min_count=2)
    copy, other = pickle.loads(pickle.dumps((found, graph)))
    assert (copy.stanzas, copy.to_tei(), str(copy)) == (found.stanzas, found.to_tei(), str(found))
    assert copy.graph().edges == found.graph().edges != other.edges == graph.edges
    assert (other.rhymes_of("love"), other.to_html()) == (graph.rhymes_of("love"), graph.to_html())
    parts = (found.stanzas, graph.edges, graph.rhymes_of("love"), rhyme.compare(TYGER, TYGER))
    assert pickle.loads(pickle.dumps(parts)) == parts


def test_periods_are_compared() -> None:
    earlier, later = couplets("love prove", "dove move"), couplets("love dove", "prove move")
    changes = {it.words: (it.trend, it.counts) for it in rhyme.compare(earlier, later)}
    assert changes["love", "prove"] == ("went", (12, 0))


def test_scores(tmp_path: Path) -> None:
    gold, sounds = tmp_path / "gold.tsv", tmp_path / "sounds"
    gold.write_text("end_words\tscheme\nbright night chain brain\taabb\nday say\tab\n")
    sounds.write_text("BRIGHT  B R AY1 T\nNIGHT  N AY1 T\n")
    scores = rhyme.score(gold, baseline=True)
    assert (scores["arsis"]["accuracy"], scores["baseline"]["accuracy"]) == (0.5, 1)
    assert rhyme.find(TYGER).graph().sounds(sounds)["within clusters"]["perfect"] == 1


def test_mistakes_are_named(tmp_path: Path) -> None:
    with pytest.raises(FileNotFoundError):
        rhyme.find(tmp_path / "missing.txt")
    with pytest.raises(ValueError, match="no Arsis rhyme model"):
        rhyme.Model(b"a poem")
    with pytest.raises(ValueError, match="needs some verse"):
        rhyme.compare(TYGER, "")
    with pytest.raises(TypeError):
        rhyme.find(TYGER.splitlines())
