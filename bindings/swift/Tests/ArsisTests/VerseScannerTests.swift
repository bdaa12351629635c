import Arsis
import Foundation
import XCTest

/// What the Swift package adds to the C ABI.
final class VerseScannerTests: XCTestCase {
  private let line = "μῆνιν ἄειδε θεὰ Πηληϊάδεω Ἀχιλῆος"
  private let smallModel = root.appendingPathComponent("core/models/greek-small.arsis")

  private func assertThrows<Value>(_ expected: ArsisError, _ call: @autoclosure () throws -> Value)
  {
    XCTAssertThrowsError(try call()) { XCTAssertEqual($0 as? ArsisError, expected) }
  }

  func testAVerseIsAnalysed() throws {
    let findings = try VerseScanner().analyse(Verse(line))
    let main = try XCTUnwrap(findings.first(where: \.isMain))
    XCTAssertEqual([main.name, String(line[main.range])], ["penthemimeral", "θεὰ"])
    XCTAssertEqual(main.position, 5)
    XCTAssertEqual(findings.filter { $0.feature == .foot }[2].syllables, 6..<8)
  }

  func testRangesSliceTheCallersString() throws {
    for text in [line, line.decomposedStringWithCanonicalMapping] {
      let syllables = try VerseScanner().scan(text).syllables.map { String(text[$0.range]) }
      XCTAssertEqual(syllables.prefix(3), ["μῆ", "νι", "ν ἄ"])
      XCTAssertEqual(syllables.joined(), text)
    }
  }

  func testEditsOfAWholeTextMakeWhatMacronizeMakes() throws {
    let text = "🏺 \(line)\r\n\(line.decomposedStringWithCanonicalMapping)"
    let edits = try VerseScanner().edits(for: text, marking: Marking(.macronsAndBreves))
    var marked = text
    for edit in edits.reversed() {
      marked.unicodeScalars.replaceSubrange(edit.range, with: edit.text.unicodeScalars)
    }
    XCTAssertEqual(edits.count, 14)
    XCTAssertEqual(marked, try VerseScanner().macronize(text, marking: Marking(.macronsAndBreves)))
  }

  func testABatchIsACollection() throws {
    let batch = try VerseScanner().scan(lines: "\(line)\narma".split(separator: "\n"))
    XCTAssertEqual(batch.map(\.status), [.scans, .notGreek])
    XCTAssertTrue(try VerseScanner().scan(verses: []).isEmpty)
    XCTAssertEqual(try VerseScanner().macronize(""), "")
  }

  func testAGuessThatIsTooSmallIsMended() throws {
    let dense = String(repeating: "ηη ", count: 200)
    XCTAssertEqual(try VerseScanner(metre: .prose).scan(dense).syllables.count, 400)
  }

  func testOptionsAreObeyed() throws {
    let verse = try VerseScanner(metre: .prose, detail: .weights, dialect: .comic).scan(line)
    XCTAssertEqual(verse.metre, "prose")
    XCTAssertEqual(verse.dialect, .comic)
    XCTAssertNil(verse.syllables[1].vowel)
    for metre in [Metre.hexameter, .elegiac] {
      XCTAssertEqual(try VerseScanner(metre: metre).scan(line).metre, "hexameter")
    }
    XCTAssertEqual(try VerseScanner(metre: .trimeter).scan(line).status, .doesNotScan)
    XCTAssertEqual(try VerseScanner(metre: .lyric).scan(line).metre, "lyric")
  }

  func testTasksShareOneModel() async throws {
    let (scanner, line) = (VerseScanner(model: try Model(contentsOf: smallModel)), line)
    try await withThrowingTaskGroup(of: String.self) { tasks in
      for _ in 0..<100 { tasks.addTask { try scanner.scan(line).pattern } }
      for try await pattern in tasks { XCTAssertEqual(pattern, "HLLHLLHHHLLHLLHH") }
    }
  }

  func testListsAreReadFromFiles() throws {
    let file = FileManager.default.temporaryDirectory.appendingPathComponent(UUID().uuidString)
    defer { try? FileManager.default.removeItem(at: file) }
    try Data("lyric: κα_λός".utf8).write(to: file)
    let listed = try VerseScanner(words: WordList(contentsOf: file)).scan("καλός")
    let corrected = try VerseScanner(corrections: Corrections(contentsOf: file)).scan("καλός")
    XCTAssertEqual([listed.pattern, corrected.pattern], ["HH", "HH"])
    XCTAssertEqual([listed.isCorrected, corrected.isCorrected], [false, true])
  }

  func testABadListNamesItsLine() {
    XCTAssertThrowsError(try WordList("κα_λός\nκα^λός")) {
      XCTAssertEqual($0.localizedDescription, "line 2: κα^λός contradicts an earlier entry")
    }
    XCTAssertThrowsError(try Corrections(line)) { XCTAssertEqual(($0 as? ListError)?.line, 1) }
    XCTAssertThrowsError(try WordList("")) { XCTAssertEqual(($0 as? ListError)?.line, .some(nil)) }
  }

  func testBadInputIsNamed() throws {
    assertThrows(.notAModel, try Model(data: Data()))
    assertThrows(.damagedModel, try Model(data: Data(contentsOf: smallModel).dropLast()))
    assertThrows(.badNotation(offset: 4), try Metre(notation: "- u q"))
    assertThrows(.badNotation(offset: 1), try Metre(notation: "-\0u"))
    assertThrows(.unknownMetre("limerick"), try Metre(named: "limerick"))
    assertThrows(.invalidText, try VerseScanner(encoding: .beta).scan(line))
    XCTAssertThrowsError(try VerseScanner().estimateStyle(of: ["α"], at: -1))
    XCTAssertTrue(ArsisError.damagedModel.localizedDescription.contains("checksum"))
  }
}
