import Arsis
import Foundation
import XCTest

/// What the Swift package adds to the C ABI's calls on pages.
final class PageTests: XCTestCase {
  private let page = Page(runs: ["ἡ χώ", "ρα", " καλή"])

  func testEditsMakeTheMarkedRuns() throws {
    let marked = try VerseScanner().mark(page, marking: Marking(.macronsAndBreves))
    var runs = page.runs
    for edit in marked.edits.reversed() {
      runs[edit.run].unicodeScalars.replaceSubrange(edit.range, with: edit.text.unicodeScalars)
    }
    XCTAssertEqual(runs, ["ἡ χώ", "ρᾱ", " κᾰλή"])
    XCTAssertEqual(runs, marked.page.runs)
  }

  func testASearchInTheOriginalIsShownInTheMarkedRuns() throws {
    let marked = try VerseScanner().mark(page, marking: Marking(.ascii))
    let found = try XCTUnwrap(page.text.range(of: "χώρα"))
    let pieces = marked.page.pieces(of: marked.markedRange(found))
    XCTAssertEqual(pieces.map { marked.page.runs[$0.run][$0.range] }, ["χώ", "ρα_"])
    XCTAssertEqual(marked.originalRange(marked.markedRange(found)), found)
  }

  func testATapMayComeFromATextView() throws {
    let index = String.Index(utf16Offset: 1, in: page.runs[1])
    let word = try XCTUnwrap(VerseScanner().word(at: page.index(index, inRun: 1), in: page))
    XCTAssertEqual(word.syllables.map { page.text[$0.range] }, ["χώ", "ρα"])
    let direct = String.Index(utf16Offset: 5, in: page.text)
    XCTAssertEqual(try VerseScanner().word(at: direct, in: page), word)
  }

  func testEmptyAndDensePages() throws {
    for empty in [Page(""), Page(runs: []), Page(runs: ["", ""])] {
      XCTAssertEqual(try VerseScanner().mark(empty).page.runs, empty.runs)
      XCTAssertNil(try VerseScanner().word(at: empty.text.endIndex, in: empty))
    }
    XCTAssertEqual(try VerseScanner().words(in: Page(String(repeating: "η ", count: 99))).count, 99)
    XCTAssertThrowsError(try VerseScanner(encoding: .beta).words(in: page))
  }

  func testABadByteIsFoundOrPassedOver() throws {
    let bytes = Data("ἡ χώ".utf8) + [0xFF] + Data("ρα".utf8)
    XCTAssertThrowsError(try Page(utf8: bytes)) { XCTAssertEqual(($0 as? TextError)?.offset, 8) }
    let marked = try VerseScanner().mark(Page(utf8: bytes, lenient: true))
    XCTAssertEqual(marked.page.text, "ἡ χώ\u{FFFD}ρᾱ")
  }

  func testTheVersionIsThatOfTheRelease() throws {
    let manifest = try String(
      contentsOf: root.appendingPathComponent("Cargo.toml"), encoding: .utf8)
    XCTAssertTrue(manifest.contains("\nversion = \"\(VerseScanner.version)\"\n"))
  }
}
