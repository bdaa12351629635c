// The harness's own checks can fail, and its gestures arrive, in each browser.

import assert from "node:assert/strict";
import { dirname } from "node:path";

import { PHONE, eventually, inEachBrowser, serve, written } from "./harness/index.js";

const PAGE = written("site/index.html", `<!doctype html><html lang="en"><title>Trial</title>
<meta name="viewport" content="width=device-width"><main style="height: 400px; touch-action: none">
<button onpointerup="log.append(event.pointerType)">Press</button> <a download="a.txt" href="data:,saved">Save</a>
<p id="log"></p></main><script>
onkeydown = (event) => event.key === "Enter" && log.append(event.shiftKey);
onpointerdown = (event) => event.isPrimary || log.append("second finger");
</script>`);

inEachBrowser((test) => {
  test("touches, keys and downloads arrive", async (open) => {
    const tab = await open(PAGE, PHONE);
    await tab.tap("button");
    await tab.press("Shift+Enter");
    await tab.swipe([{ x: 150, y: 200 }, { x: 50, y: 200 }], [{ x: 200, y: 200 }, { x: 300, y: 200 }]);
    await tab.shows("#log", "touchtruesecond finger");
    const { name, text } = await tab.download(() => tab.tap("a"));
    assert.deepEqual([name, text], ["a.txt", "saved"]);
  });

  test("errors and inaccessible pages are noticed", async (open) => {
    const server = await serve(dirname(PAGE));
    const tab = await open(server.url);
    await tab.assertAccessible();
    await tab.page.$eval("button", (button) => {
      button.replaceChildren();
      button.setAttribute("onclick", "missing()");
    });
    await assert.rejects(tab.assertAccessible(), /button-name/);
    await tab.tap("button");
    await eventually(() => assert.match(tab.errors.pop(), /missing/));
    server.close();
  });
});
