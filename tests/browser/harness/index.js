// What the browser tests share. README.md shows how it is used.

export { DESKTOP, PHONE, inEachBrowser } from "./browsers.js";
export { ROOT, arsis, scratch, written } from "./files.js";
export { serve } from "./server.js";
export { eventually } from "./tab.js";
