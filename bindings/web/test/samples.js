// A short text in each format.

import { strToU8, zipSync } from "fflate";

const [FIRST, SECOND] = ["πολλὰς δ’ ἰφθίμους ψυχὰς Ἄϊδι προΐαψεν", "ἡρώων, αὐτοὺς δὲ ἑλώρια τεῦχε κύνεσσιν"];
const each = (open, close) => [FIRST, SECOND].map((verse) => open + verse + close).join("\n");
const zipped = (members) => zipSync(Object.fromEntries(Object.entries(members).map(([name, text]) => [name, strToU8(text)])));
const PAGE = `<html xmlns="http://www.w3.org/1999/xhtml"><head><title>A</title></head><body>${each("<p>", "</p>")}</body></html>`;

/** The bytes of each file, by its name. */
export const SAMPLES = {
  "plain.txt": Buffer.from(each("", "\r")),
  "wide.txt": Buffer.from(`\ufeff${each("", "")}`, "utf16le"),
  "code.beta": Buffer.from("POLLA\\S D' I)FQI/MOUS YUXA\\S *)/AI+DI PROI/+AYEN\n"),
  "edition.xml": Buffer.from(`<TEI xmlns="http://www.tei-c.org/ns/1.0"><text><body>${each("<l>", "</l>")}</body></text></TEI>`),
  "page.html": Buffer.from(PAGE),
  "notes.md": Buffer.from(`# Notes\n\n${each("*", "*  ")}\n`),
  "paper.tex": Buffer.from(`\\begin{verse}\n${each("", " \\\\")}\n\\end{verse}\n`),
  "table.csv": Buffer.from(`line,text\n${each('1,"', '"')}\n`),
  "book.epub": zipped({
    mimetype: "application/epub+zip",
    "META-INF/container.xml": '<container><rootfiles><rootfile full-path="book.opf"/></rootfiles></container>',
    "book.opf": `<package><manifest><item id="a" href="a.xhtml" media-type="application/xhtml+xml"/></manifest><spine><itemref idref="a"/></spine></package>`,
    "a.xhtml": PAGE,
  }),
  "handout.docx": zipped({
    "_rels/.rels": `<Relationships><Relationship Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/officeDocument" Target="word/document.xml"/></Relationships>`,
    "word/document.xml": `<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"><w:body>${each("<w:p><w:r><w:t>", "</w:t></w:r></w:p>")}</w:body></w:document>`,
  }),
  "handout.odt": zipped({
    mimetype: "application/vnd.oasis.opendocument.text",
    "content.xml": `<office:document-content xmlns:office="urn:oasis:names:tc:opendocument:xmlns:office:1.0" xmlns:text="urn:oasis:names:tc:opendocument:xmlns:text:1.0"><office:body><office:text>${each("<text:p>", "</text:p>")}</office:text></office:body></office:document-content>`,
  }),
};
