import Arsis
import Foundation
import XCTest

/// The root of the repository.
let root = (0..<5).reduce(URL(fileURLWithPath: #filePath)) { url, _ in
  url.deletingLastPathComponent()
}

/// The cases that every language runs.
final class ConformanceTests: XCTestCase {
  func testCases() throws {
    let path =
      ProcessInfo.processInfo.environment["ARSIS_CASES"] ?? root.path
      + "/tests/conformance/cases.tsv"
    let rows = parts(try String(contentsOfFile: path, encoding: .utf8), "\n").dropFirst().dropLast()
    XCTAssertFalse(rows.isEmpty)
    for fields in rows.map({ parts($0, "\t") }) where fields[6] != "?" {
      let scanner = try? configured(fields[2], fields[3] == "beta" ? .beta : .unicode, fields[4])
      let found = scanner.flatMap { try? run(fields[1], $0, fields[5]) } ?? "error"
      // Strings are equal if they are canonically equivalent, which is not enough here.
      if !found.utf8.elementsEqual(fields[6].utf8) {
        let same = zip(found.utf8, fields[6].utf8).prefix { $0 == $1 }.count
        let near = found.utf8.dropFirst(max(same - 100, 0)).prefix(400)
        XCTFail("\(fields[0]): \(String(decoding: near, as: UTF8.self))")
      }
    }
  }

  private func configured(_ metre: String, _ encoding: Encoding, _ option: String) throws
    -> VerseScanner
  {
    let chosen =
      try metre.hasPrefix("=") ? Metre(notation: String(metre.dropFirst())) : Metre(named: metre)
    var scanner = VerseScanner(metre: chosen, detail: .certainty, encoding: encoding)
    let named = parts(parts(option, "¶").joined(separator: "\n"), "=")
    switch named[0] {
    case "words": scanner.words = try WordList(named[1])
    case "corrections": scanner.corrections = try Corrections(named[1])
    case "dialect": scanner.dialect = Dialect.allCases.first { name($0) == named[1] }
    case "no-responsion": scanner.responsion = false
    case "lines": scanner.pasted = false
    default: break
    }
    return scanner
  }

  private func run(_ operation: String, _ given: VerseScanner, _ input: String) throws -> String {
    var scanner = given
    var lines = parts(input, "¶").map { parts($0, "¦") }
    let verses = lines.map(Verse.init(runs:))
    switch operation {
    case "scan", "nuclei", "details":
      return try scanner.scan(verses: verses).map { printed(operation, $0) }.joined(separator: "¶")
    case "songs":
      let songs = try scanner.scan(verses: verses).enumerated().compactMap { line, it in
        it.song.map { "\(line) \(printed($0))" }
      }
      return songs.joined(separator: "¶")
    case "words", "tap", "page", "offsets":
      let found = try read(operation, scanner, parts(input, "¶").joined(separator: "\n"))
      return parts(found, "\n").joined(separator: "¶")
    case "style":
      let style = try scanner.estimateStyle(of: verses, at: 0)
      scanner.style = style
      return try "\(style.metre) \(printed("scan", scanner.scan(verses[verses.count - 1])))"
    case "syllabify", "running":
      let division: Division = operation == "running" ? .running : .byWord
      return try syllabify(verses[0].text, division: division, encoding: scanner.encoding).map {
        piece(verses[0], $0) + "-"
      }.joined()
    case "edits":
      for edit in try scanner.edits(for: verses).reversed() {
        lines[edit.line][edit.run].unicodeScalars.replaceSubrange(
          edit.range, with: edit.text.unicodeScalars)
      }
      return lines.map { $0.joined(separator: "¦") }.joined(separator: "¶")
    default:
      let marking = ["breves": Marking(.macronsAndBreves), "exact": Marking(.ascii, exact: true)][
        operation]
      let marked = try scanner.macronize(
        parts(input, "¶").joined(separator: "\n"), marking: marking ?? Marking())
      return parts(marked, "\n").joined(separator: "¶")
    }
  }

  /// An operation on the input as one page.
  private func read(_ operation: String, _ scanner: VerseScanner, _ input: String) throws -> String
  {
    let page = Page(runs: parts(parts(input, "‸").joined(), "¦"))
    var caret = page.text.startIndex
    let carets = parts(parts(input, "¦").joined(), "‸").dropLast().map { part in
      caret = page.text.utf8.index(caret, offsetBy: part.utf8.count)
      return caret
    }
    switch operation {
    case "words":
      return try scanner.words(in: page).map { printed($0, in: page) }.joined(separator: " ")
    case "tap":
      let words = try carets.map { try scanner.word(at: $0, in: page) }
      return words.map { $0.map { printed($0, in: page) } ?? "-" }.joined(separator: " ")
    case "page":
      return try scanner.mark(page).page.runs.joined(separator: "¦")
    default:
      let marked = try scanner.mark(page)
      let moved = carets.map(marked.markedIndex)
      return withCarets(marked.page.text, moved) + "¦"
        + withCarets(page.text, moved.map(marked.originalIndex))
    }
  }

  private func withCarets(_ text: String, _ carets: [String.Index]) -> String {
    zip([text.startIndex] + carets, carets + [text.endIndex]).map {
      String(text.unicodeScalars[$0..<$1])
    }.joined(separator: "‸")
  }

  private func printed(_ word: Word, in page: Page) -> String {
    let whole = Verse(page.text)
    return piece(whole, word.range) + (word.isElided ? "’" : "")
      + ":\(word.metre):\(name(word.status)):" + printed("details", whole, word.syllables)
  }

  private func printed(_ song: Song) -> String {
    let names = [song.colometry, song.nextBest].map {
      "\($0?.name ?? "-"):\(rounded($0?.probability))"
    }
    let lists: [[String]?] = [
      song.cola.map { "\($0.name)@\($0.syllables.lowerBound)-\($0.syllables.upperBound)" },
      song.periodEnd.map { [name($0)] }, song.response.map { [String($0.line)] },
      song.response?.settled.map(String.init), song.response?.failures.map(String.init),
    ]
    let joined = lists.map { $0?.joined(separator: ",") ?? "" }
    return (names + joined.map { $0.isEmpty ? "-" : $0 }).joined(separator: " ")
  }

  private func parts(_ text: String, _ separator: Unicode.Scalar) -> [String] {
    text.unicodeScalars.split(separator: separator, omittingEmptySubsequences: false).map(
      String.init)
  }

  private func piece(_ verse: Verse, _ range: Range<String.Index>) -> String {
    verse.pieces(of: range).map { String(verse.runs[$0.run].unicodeScalars[$0.range]) }.joined(
      separator: "¦")
  }

  private func name<Value>(_ value: Value) -> String {
    "\(value)".map { $0.isUppercase ? "-\($0.lowercased())" : "\($0)" }.joined()
  }

  private func rounded(_ probability: Float?) -> String {
    probability.map { String(Int(($0 * 1e4).rounded())) } ?? "-"
  }

  private func printed(_ operation: String, _ it: Scansion) -> String {
    var text = "\(it.metre) \(name(it.status)) "
    if it.isContinuation { text += "continued " }
    if it.isCorrected { text += "corrected " }
    if operation == "details" { text += details(it) }
    return text + printed(operation, it.verse, it.syllables)
  }

  private func printed(_ operation: String, _ verse: Verse, _ syllables: [Syllable]) -> String {
    var text = ""
    for syllable in syllables {
      let letters = piece(verse, operation == "nuclei" ? syllable.nucleus : syllable.range)
      text += syllable.weight == .heavy ? "[\(letters)]" : "{\(letters)}"
      if operation == "details" { text += details(verse, syllable) }
    }
    return text
  }

  private func details(_ it: Scansion) -> String {
    var text = "\(it.dialect.map(name) ?? "-") \(rounded(it.confidence))"
    if let index = it.breaksAt { text += " at:\(index)" }
    if let other = it.nextBest {
      text += " or:\(other.metre):\(other.pattern):\(rounded(other.probability))"
    }
    return text
  }

  private func details(_ verse: Verse, _ it: Syllable) -> String {
    var text = "\(it.position ?? 0).\(it.half ?? 0)"
    text += it.licences.map { "+\(name($0))" }.joined()
    if let vowel = it.vowel {
      text += "=\(piece(verse, vowel.range)):\(vowel.basis):"
      text += vowel.isGuess ? "?" : "\(vowel.length):\(rounded(vowel.probability))"
    }
    return text
  }
}
