"""Uses the page in Chromium, and takes screenshots. Usage: page.py ARSIS DATA FOLDER."""

import shutil
import sys
from pathlib import Path

import networkx
from playwright.sync_api import Page, expect, sync_playwright
from stanzas import as_text, read_gold, rhyme

ARSIS, DATA, FOLDER = sys.argv[1], Path(sys.argv[2]), Path(sys.argv[3])
MARKUP = "burning </script><img src=x onerror=alert(1)> bright,"
DRAWN = "new Promise(done => requestAnimationFrame(() => done(map.canvas.toDataURL())))"
TINT = "it => getComputedStyle(it).backgroundColor"


def load(page: Page, name: str, *options: str | Path, text: str = "") -> None:
    path = FOLDER / f"rhyme-{name}.html"
    rhyme(ARSIS, "--format=html", "-o", path, *options, text=text)
    page.goto(path.as_uri())


def shoot(page: Page, name: str) -> str:
    picture: str = page.evaluate(DRAWN)
    page.screenshot(path=FOLDER / f"rhyme-{name}.png")
    return picture


def colours(page: Page) -> None:
    load(page, "short", text=f"{MARKUP}\nthe chain\nthe night\nthy brain\n")
    expect(page.locator(".verse span").first).to_have_text(MARKUP)
    expect(page.locator("img")).to_have_count(0)
    bright, chain, night, brain = (it.evaluate(TINT) for it in page.locator(".end").all())
    assert bright == night != chain == brain
    page.get_by_role("button", name="chain").click()
    expect(page.locator("#word summary")).to_contain_text("brain")


def threshold(page: Page, weights: list[int]) -> None:
    whole = shoot(page, "whole")
    expect(page.locator("#counts")).to_contain_text(f"{len(weights):,} edges")
    page.get_by_label("Threshold").fill("4")
    expect(page.locator("#least")).to_have_text("5")
    expect(page.locator("#counts")).to_contain_text(f"{sum(it >= 5 for it in weights):,} edges")
    assert shoot(page, "trimmed") != whole


def search(page: Page) -> None:
    page.get_by_label("Find a word").fill("Love,")
    page.locator("summary", has_text="prove").first.click()
    page.locator("details[open] .place").first.click()
    assert sorted(page.locator(".marked .end").all_inner_texts()) == ["love", "prove"]
    shoot(page, "love")
    x, y = page.evaluate("map.pixel(data.words.findIndex(([it]) => it === 'move'))")
    page.locator("canvas").click(position={"x": x, "y": y})
    expect(page.locator("#word h2")).to_contain_text("move")
    before = page.evaluate(DRAWN)
    page.get_by_label("Zoom out").click()
    assert page.evaluate(DRAWN) != before
    page.get_by_label("Find a word").fill("qqq")
    expect(page.locator("#word")).to_contain_text("No verse")


def phone(page: Page) -> None:
    page.emulate_media(color_scheme="dark")
    page.set_viewport_size({"width": 360, "height": 900})
    load(page, "martijn", DATA / "align/martijn/A.txt")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    shoot(page, "phone")


FOLDER.mkdir(parents=True, exist_ok=True)
english = as_text(read_gold(DATA / "rhyme/chicago_en.tsv"))
# Another program's reader checks the GraphML, which in turn checks the page's counts.
graph = networkx.parse_graphml(rhyme(ARSIS, "--format=graphml", text=english))
assert "love" in networkx.get_node_attributes(graph, "label").values()
with sync_playwright() as playwright:
    browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
    tab = browser.new_page(viewport={"width": 1280, "height": 760})
    tab.set_default_timeout(60_000)
    complaints: list[str] = []
    tab.on("pageerror", lambda error: complaints.append(str(error)))
    tab.on("console", lambda message: complaints.append(message.text))
    tab.on("request", lambda it: None if it.is_navigation_request() else complaints.append(it.url))
    colours(tab)
    load(tab, "english", text=english)
    print(f"the English page is ready after {tab.evaluate('performance.now()'):.0f} ms")
    threshold(tab, [*networkx.get_edge_attributes(graph, "weight").values()])
    search(tab)
    phone(tab)
    assert not complaints, complaints
print("the page works")
