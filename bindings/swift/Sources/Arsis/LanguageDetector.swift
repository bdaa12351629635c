import CArsis
import Foundation

/// The language of a text, or of a span of it.
public struct Detection: Hashable, Sendable {
  /// Why no language is named.
  public enum Doubt: UInt8, Sendable {
    /// The text has no letters.
    case noLetters = 1
    /// It is too short, or fits several languages alike.
    case tooLittle
    /// It is like none of the model's languages.
    case unknown
  }

  /// The language's code, or `und`.
  public let language: String
  /// The probability that the language is right; 0 if there is a doubt.
  public let confidence: Float
  /// Why the language is `und`.
  public let doubt: Doubt?
  /// Where it stands in the text.
  public let range: Range<String.Index>

  fileprivate init(_ record: arsis_detection_t, in text: String) {
    language = String(terminated: record.code)
    confidence = record.confidence
    doubt = Doubt(rawValue: record.doubt)
    range = text.range(Int(record.start), Int(record.end))
  }
}

/// Tells the language of a text.
public struct LanguageDetector: Sendable {
  /// Nil for the embedded model.
  private var file: Data?
  private var choice: (UInt64, UInt64) = (0, 0)

  /// Unless the choice is forced, the answer is `und` below this confidence. Nil is the default.
  public var minConfidence: Float?

  /// A detector with the model that is linked into the library.
  public init() {}

  /// Opens a model file's contents, after checking their checksum.
  public init(data: Data) throws {
    file = data
    var opened = arsis_detector_t()
    try ArsisError.check(
      data.withUnsafeBytes { arsis_detector_open($0.baseAddress, $0.count, &opened) })
    minConfidence = opened.min_confidence
  }

  /// Maps a model file into memory.
  public init(contentsOf url: URL) throws {
    try self.init(data: Data(contentsOf: url, options: .mappedIfSafe))
  }

  /// A detector that must choose among these languages, for any text that has letters.
  public func among(_ codes: [String]) throws -> LanguageDetector {
    var forced = self
    forced.choice = try withView { view in
      try ArsisError.check(arsis_detector_among(&view, codes.joined(separator: ",")))
      return view.choice
    }
    return forced
  }

  /// The codes of the model's languages.
  public func languages() throws -> [String] {
    try withView { view in
      try collect(guess: 32) { arsis_detector_languages(&view, $0, $1, $2) }
        .map { (language: arsis_language_t) in String(terminated: language.code) }
    }
  }

  /// The language of a text as a whole.
  public func detect(_ text: String, encoding: Encoding = .unicode) throws -> Detection {
    var record = arsis_detection_t()
    try withView { view in
      try withViews(of: [Verse(text)], in: encoding) { verses, _ in
        try ArsisError.check(arsis_detect(&view, verses[0].runs, &record))
      }
    }
    return Detection(record, in: text)
  }

  /// The text, cut where its language changes. The spans cover it from end to end.
  public func spans(of text: String) throws -> [Detection] {
    try withView { view in
      try withViews(of: [Verse(text)], in: .unicode) { verses, size in
        try collect(guess: 4 + size / 64) { arsis_detect_spans(&view, verses[0].runs, $0, $1, $2) }
      }
    }
    .map { Detection($0, in: text) }
  }

  private func withView<Result>(_ body: (inout arsis_detector_t) throws -> Result) throws -> Result
  {
    var view = arsis_detector_t()
    if file == nil { try ArsisError.check(arsis_detector_embedded(&view)) }
    (view.choice, view.min_confidence) = (choice, minConfidence ?? view.min_confidence)
    guard let file else { return try body(&view) }
    return try file.withUnsafeBytes {
      (view.bytes, view.size) = ($0.baseAddress, $0.count)
      return try body(&view)
    }
  }
}
