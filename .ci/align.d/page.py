"""Judges pairs on the page in Chromium, and takes screenshots. Usage: page.py ARSIS DATA FOLDER."""

import shutil
import subprocess
import sys
from pathlib import Path

from align import homer
from playwright.sync_api import Locator, Page, expect, sync_playwright

ARSIS, DATA, FOLDER = sys.argv[1], Path(sys.argv[2]), Path(sys.argv[3])
CATOEN = [DATA / f"align/catoen/{siglum}.txt" for siglum in "AHM"]
SHOWN = "view.pairs.filter(it => it.isShown).map(it => view.linesOf(it.verses).map(l => l[0]))"
REPEAT = """([change, times]) => {
    for (let turn = 0; turn < times; turn++) {
        scroller.scrollTop = (turn * 7919 * ROW) % scroller.scrollHeight;
        if (change === "rules") {
            byId("similarity").value = 75 + turn;
            view.update();
        }
        if (change === "scroll") draw(); else refresh();
        scroller.getBoundingClientRect();
    }
}"""


def align(*arguments: str | Path) -> str:
    return subprocess.check_output([ARSIS, "align", *arguments], encoding="utf-8")


def pairs(*arguments: str | Path) -> list[list[int]]:
    rows = (row.split("\t") for row in align(*arguments, "--format", "tsv").splitlines()[1:])
    return [[int(row[1]), int(row[3])] for row in rows]


def visit(page: Page, name: str, *arguments: str | Path) -> None:
    path = FOLDER / f"align-{name}.html"
    align(*arguments, "--format", "html", "-o", path)
    page.goto(path.as_uri())


def written(name: str, lines: list[str]) -> Path:
    (FOLDER / name).write_text("\n".join(lines), encoding="utf-8")
    return FOLDER / name


def line(page: Page, side: str, number: int) -> Locator:
    return page.locator(f".line.{side}[data-index='{number - 1}']")


def markup_stays_text(page: Page) -> None:
    text = "</script><img src=x onerror=alert(1)> 𝔄 <!-- and so on"
    visit(page, "markup", written("<b>.txt", [text]), written("other.txt", [text + " again"]))
    expect(page.locator(".line.left .text")).to_have_text(text)
    expect(page.locator(".line .differs")).to_have_text(["again"])
    expect(page.locator("img, b")).to_have_count(0)
    visit(page, "empty", written("empty.txt", []), FOLDER / "other.txt")
    expect(page.locator("#counts")).to_contain_text("0 pairs")


def judging(page: Page) -> None:
    visit(page, "catoen", *CATOEN)
    assert page.evaluate(SHOWN) == pairs(*CATOEN[:2])
    line(page, "left", 8).click()
    expect(page.locator("#panel")).to_contain_text("H 3")
    page.get_by_role("button", name="Reject").click()
    page.keyboard.press("j")
    page.keyboard.press("a")
    line(page, "left", 1).click()
    line(page, "right", 1).click(modifiers=["Shift"])
    page.get_by_role("button", name="Accept").click()
    page.reload()
    expect(page.locator("#counts")).to_contain_text("2 accepted · 1 rejected")

    box = page.locator("#ribbons").bounding_box()
    row = line(page, "left", 10).bounding_box()
    assert box
    assert row
    page.mouse.click(box["x"] + box["width"] / 2, row["y"] + row["height"] / 2)
    expect(page.locator("#panel")).to_contain_text("A 10")
    page.screenshot(path=FOLDER / "align-judging.png")

    # A second tab, with the witnesses the other way round, shares the work.
    other = page.context.new_page()
    visit(other, "turned", CATOEN[1], CATOEN[0])
    line(other, "right", 11).click()
    other.keyboard.press("a")
    expect(page.locator("#counts")).to_contain_text("3 accepted · 1 rejected")
    other.close()

    with page.expect_download() as download:
        page.get_by_role("button", name="Export").click()
    judgements = FOLDER / "judgements.tsv"
    download.value.save_as(judgements)
    obeyed = pairs(*CATOEN[:2], "--judgements", judgements)
    assert [1, 1] in obeyed
    assert [8, 3] not in obeyed
    page.evaluate("localStorage.clear()")
    visit(page, "judged", *CATOEN, "--judgements", judgements)
    expect(page.locator("#counts")).to_contain_text("3 accepted · 1 rejected")


def controls_agree_with_the_command(page: Page) -> None:
    visit(page, "catoen", *CATOEN)
    page.locator("#method").select_option("words")
    stop_words = written("stop.txt", ["die", "ende", "dat"])
    for similarity, coverage, ngram, is_broken in [(80, 40, 4, True), (70, 55, 3, False)]:
        for name, value in [("similarity", similarity), ("coverage", coverage), ("ngram", ngram)]:
            page.locator(f"#{name}").fill(str(value))
        page.locator("#broken").set_checked(is_broken)
        rules = f"--similarity {similarity}% --coverage {coverage}% --ngram {ngram}".split()
        rules += ["--method", "words"] + ([] if is_broken else ["--unbroken"])
        expected = pairs(*CATOEN[:2], *rules)
        expect(page.locator("#counts")).to_contain_text(f"{len(expected)} pairs")
        assert page.evaluate(SHOWN) == expected
        expect(page.locator("#notice")).to_be_empty()
    page.locator("#stops").fill("Die ende dat")
    expect(page.locator("#notice")).to_contain_text("--stop-words")
    visit(page, "stopped", *CATOEN[:2], *rules, "--stop-words", stop_words)
    assert page.evaluate(SHOWN) == pairs(*CATOEN[:2], *rules, "--stop-words", stop_words)


def looks(page: Page) -> None:
    visit(page, "catoen", *CATOEN)
    page.locator("#left").select_option(label="M")
    page.locator("#right").select_option(label="A")
    assert sorted(page.evaluate(SHOWN)) == pairs(CATOEN[2], CATOEN[0])
    page.locator("#overview").click(position={"x": 4, "y": 250})
    page.get_by_role("button", name="Next doubtful").click()
    expect(page.locator("#panel")).to_contain_text("score 0.")
    page.screenshot(path=FOLDER / "align-moved.png")
    page.emulate_media(color_scheme="dark")
    page.set_viewport_size({"width": 420, "height": 800})
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    page.screenshot(path=FOLDER / "align-phone.png")


def cost(page: Page, change: str, times: int) -> float:
    """The mean milliseconds of CPU that the scripts and the layout take for some change."""
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable", {"timeDomain": "threadTicks"})
    page.evaluate(REPEAT, [change, times])
    metrics = session.send("Performance.getMetrics")["metrics"]
    return float(next(it["value"] for it in metrics if it["name"] == "ThreadTime") * 1000 / times)


def long_poem(page: Page) -> None:
    perseus, hypotactic = homer(DATA / "greek")
    visit(page, "homer", written("Perseus.txt", perseus), written("Hypotactic.txt", hypotactic))
    page.locator("#find").fill("24900")
    page.keyboard.press("Enter")
    expect(page.locator(".line.chosen").first).to_be_in_viewport()
    expect(page.locator("#panel")).to_contain_text("24900")
    assert page.locator(".line").count() < 100
    page.screenshot(path=FOLDER / "align-homer.png")
    scroll, verdict = cost(page, "scroll", 100), cost(page, "verdict", 20)
    page.locator("#method").select_option("words")
    expect(page.locator("#rules")).to_have_attribute("data-method", "words")
    rules = cost(page, "rules", 10)
    print(f"25,000 lines: {scroll:.1f} ms to scroll, {verdict:.0f} to judge, {rules:.0f} a rule")


FOLDER.mkdir(parents=True, exist_ok=True)
with sync_playwright() as playwright:
    chromium = playwright.chromium.launch(executable_path=shutil.which("chromium"))
    faults: list[str] = []
    for check in markup_stays_text, judging, controls_agree_with_the_command, looks, long_poem:
        with chromium.new_context(viewport={"width": 1200, "height": 760}) as context:
            context.on("weberror", lambda it: faults.append(str(it.error)))
            context.on("console", lambda it: faults.append(it.text))
            context.on(
                "request", lambda it: faults.extend([] if it.is_navigation_request() else [it.url])
            )
            check(context.new_page())
        assert not faults, faults
print("the page works")
