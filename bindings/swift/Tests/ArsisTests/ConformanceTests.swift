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
    for fields in rows.map({ parts($0, "\t") }) where fields[5] != "?" {
      let found =
        (try? run(fields[1], fields[2], fields[3] == "beta" ? .beta : .unicode, fields[4]))
        ?? "error"
      // Strings are equal if they are canonically equivalent, which is not enough here.
      XCTAssertTrue(found.utf8.elementsEqual(fields[5].utf8), "\(fields[0]): \(found)")
    }
  }

  private func run(_ operation: String, _ metre: String, _ encoding: Encoding, _ input: String)
    throws -> String
  {
    let chosen =
      try metre.hasPrefix("=") ? Metre(notation: String(metre.dropFirst())) : Metre(named: metre)
    var scanner = VerseScanner(metre: chosen, detail: .certainty, encoding: encoding)
    var lines = parts(input, "¶").map { parts($0, "¦") }
    let verses = lines.map(Verse.init(runs:))
    switch operation {
    case "scan", "details":
      return try scanner.scan(verses: verses).map(operation == "scan" ? summary : details).joined(
        separator: "¶")
    case "style":
      let style = try scanner.estimateStyle(of: verses, at: 0)
      scanner.style = style
      return try "\(style.metre) \(summary(scanner.scan(verses[verses.count - 1])))"
    case "syllabify", "running":
      let division: Division = operation == "running" ? .running : .byWord
      return try syllabify(verses[0].text, division: division, encoding: encoding).map {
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

  private func thousandths(_ probability: Float?) -> String {
    probability.map { String(Int(Double($0) * 1000)) } ?? "-"
  }

  private func summary(_ it: Scansion) -> String {
    it.syllables.reduce("\(it.metre) \(name(it.status)) ") { text, syllable in
      let letters = piece(it.verse, syllable.range)
      return text + (syllable.weight == .heavy ? "[\(letters)]" : "{\(letters)}")
    }
  }

  private func details(_ it: Scansion) -> String {
    var text =
      "\(it.metre) \(name(it.status)) \(it.dialect.map(name) ?? "-") \(thousandths(it.confidence))"
    if let index = it.breaksAt { text += " at:\(index)" }
    if let other = it.nextBest {
      text += " or:\(other.metre):\(other.pattern):\(thousandths(other.probability))"
    }
    for (syllable, weight) in zip(it.syllables, it.pattern) {
      text +=
        " \(piece(it.verse, syllable.nucleus)):\(weight):\(syllable.position ?? 0).\(syllable.half ?? 0)"
      text += syllable.licences.map { "+\(name($0))" }.joined()
      if let vowel = syllable.vowel {
        text += "=\(piece(it.verse, vowel.range)):\(vowel.length)\(vowel.isGuess ? "?" : "")"
        text += ":\(vowel.basis):\(thousandths(vowel.probability))"
      }
    }
    return text
  }
}
