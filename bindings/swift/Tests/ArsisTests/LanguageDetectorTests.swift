import Arsis
import Foundation
import XCTest

final class LanguageDetectorTests: XCTestCase {
  private let detector = LanguageDetector()

  func testATextGetsALanguageOrADoubt() throws {
    let found = try detector.detect("Whan that Aprille with his shoures soote")
    XCTAssertEqual(found.language, "enm")
    XCTAssertNil(found.doubt)
    XCTAssertEqual(try detector.detect("").doubt, .noLetters)
    XCTAssertEqual(try detector.detect("床前明月光").doubt, .unknown)
    var strict = detector
    strict.minConfidence = 1
    XCTAssertEqual(try strict.detect("de la").doubt, .tooLittle)
  }

  func testAChoiceIsForced() throws {
    XCTAssertEqual(try detector.among(["eng", "fra"]).detect("Whan that Aprille").language, "eng")
    XCTAssertThrowsError(try detector.among(["xyz"])) {
      XCTAssertEqual($0 as? ArsisError, .unknownLanguage)
    }
  }

  func testSpansLieInTheString() throws {
    let text = "The poem 😀 begins with μῆνιν ἄειδε θεά"
    let spans = try detector.spans(of: text)
    XCTAssertEqual(spans.map(\.language), ["eng", "grc"])
    XCTAssertEqual(text[spans[1].range], "μῆνιν ἄειδε θεά")
  }

  func testAModelFileIsChecked() throws {
    let root = URL(fileURLWithPath: #filePath).appendingPathComponent("../../../../..")
    let file = root.standardized.appendingPathComponent("core/models/languages.arsis")
    XCTAssertEqual(try LanguageDetector(contentsOf: file).languages(), try detector.languages())
    XCTAssertThrowsError(try LanguageDetector(data: Data(count: 99)))
  }
}
