"""Reads the page in Chromium, and takes screenshots. Usage: page.py ARSIS DATA FOLDER."""

import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Locator, Page, expect, sync_playwright

ARSIS, DATA, FOLDER = sys.argv[1], Path(sys.argv[2]), Path(sys.argv[3])
MARKUP = "μῆνιν ἄειδε θεὰ <img src=x onerror=alert(1)> Πηληϊάδεω Ἀχιλῆος"
FITS = "document.documentElement.scrollWidth <= innerWidth"
MARK = "it => getComputedStyle(it, '::before').display"
PAPER = "getComputedStyle(document.body).backgroundColor"


def load(page: Page, name: str, *options: str | Path, text: str = "") -> None:
    path = FOLDER / f"{name}.html"
    command = [ARSIS, "scan", "--format", "html", "-o", path, *options]
    subprocess.run(command, input=text, text=True, check=True)
    page.goto(path.as_uri())


def tap(syllable: Locator) -> None:
    syllable.evaluate("it => it.scrollIntoView({block: 'center'})")
    box = syllable.bounding_box()
    assert box
    syllable.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    reason = syllable.get_attribute("data-why") or "nothing"
    expect(syllable.page.locator("#why")).to_contain_text(reason)


def explanations(page: Page) -> None:
    why = page.locator("#why")
    tap(page.locator(".verse .doubt").first)
    page.keyboard.press("Escape")
    expect(why).to_be_empty()
    page.keyboard.press("Tab")
    expect(why).to_contain_text(page.locator(":focus").get_attribute("data-why") or "nothing")


def switches(page: Page) -> None:
    long, heavy = page.locator(".long").first, page.locator(".H").first
    expect(long).to_be_hidden()
    page.get_by_label("Macrons").check()
    expect(long).to_be_visible()
    assert heavy.evaluate(MARK) != "none"
    page.get_by_label("Marks").uncheck()
    assert heavy.evaluate(MARK) == "none"
    page.get_by_label("Marks").check()


def views(page: Page) -> None:
    for name, place in [("song", ".sung"), ("charts", "#statistics")]:
        page.locator(place).first.evaluate("it => it.scrollIntoView()")
        page.screenshot(path=FOLDER / f"{name}.png")
    light = page.evaluate(PAPER)
    page.emulate_media(color_scheme="dark")
    page.set_viewport_size({"width": 360, "height": 740})
    assert page.evaluate(PAPER) != light
    assert page.evaluate(FITS)
    tap(page.locator(".sung .doubt").first)
    page.screenshot(path=FOLDER / "phone.png")
    page.emulate_media(media="print")
    page.set_viewport_size({"width": 720, "height": 900})
    expect(page.locator("nav")).to_be_hidden()
    assert page.evaluate(PAPER) == "rgb(255, 255, 255)"
    page.screenshot(path=FOLDER / "print.png")


FOLDER.mkdir(parents=True, exist_ok=True)
with sync_playwright() as playwright:
    browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
    tab = browser.new_page(viewport={"width": 960, "height": 720}, has_touch=True)
    tab.set_default_timeout(20_000)
    complaints: list[str] = []
    tab.on("pageerror", lambda error: complaints.append(str(error)))
    tab.on("console", lambda message: complaints.append(message.text))
    tab.on("request", lambda it: None if it.is_navigation_request() else complaints.append(it.url))

    load(tab, "markup", "--input-format", "lines", text=MARKUP)
    expect(tab.locator(".verse [lang]")).to_have_text(MARKUP, use_inner_text=True)
    expect(tab.locator("img")).to_have_count(0)

    load(tab, "oedipus", DATA / "editions/sophocles-oedipus.xml")
    tab.screenshot(path=FOLDER / "dialogue.png")
    for check in explanations, switches, views:
        check(tab)
    assert not complaints, complaints
print("the page works")
