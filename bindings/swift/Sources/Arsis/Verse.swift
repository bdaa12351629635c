import CArsis

/// A verse, or a stretch of prose, in one run of text or several.
public struct Verse: Hashable, Sendable, ExpressibleByStringLiteral {
  /// The runs, joined. The ranges of results lie in this string.
  public let text: String
  private let several: [String]

  /// The runs.
  public var runs: [String] { several.isEmpty ? [text] : several }

  /// A verse in one run.
  public init(_ text: String) {
    self.text = text
    several = []
  }

  /// A verse in several runs, such as the text nodes of a page. They are read as if joined.
  public init(runs: [String]) {
    text = runs.count == 1 ? runs[0] : runs.joined()
    several = runs.count == 1 ? [] : runs
  }

  public init(stringLiteral text: String) { self.init(text) }

  /// A range in one run.
  public struct Piece: Hashable, Sendable {
    /// The index of the run.
    public let run: Int
    /// The range in that run.
    public let range: Range<String.Index>
  }

  /// The parts of the runs that a range of ``text`` covers. An empty range belongs to the run before
  /// it, as a length mark belongs to its vowel.
  public func pieces(of range: Range<String.Index>) -> [Piece] {
    var start = text.offset(of: range.lowerBound)
    var end = text.offset(of: range.upperBound)
    var pieces: [Piece] = []
    for (index, run) in runs.enumerated() {
      let length = run.utf8.count
      if start < length || end <= length {
        pieces.append(Piece(run: index, range: run.range(max(start, 0), min(end, length))))
      }
      if end <= length { break }
      (start, end) = (start - length, end - length)
    }
    return pieces
  }
}

extension String {
  /// The text of a C array of characters, which Swift sees as a tuple.
  init<Characters>(terminated characters: Characters) {
    self = withUnsafeBytes(of: characters) { bytes in
      String(decoding: bytes.prefix { $0 != 0 }, as: UTF8.self)
    }
  }

  func index(at offset: Int) -> Index { utf8.index(startIndex, offsetBy: offset) }

  func offset(of index: Index) -> Int { utf8.distance(from: startIndex, to: index) }

  /// The range between two UTF-8 offsets.
  func range(_ start: Int, _ end: Int) -> Range<Index> {
    let first = index(at: start)
    return first..<utf8.index(first, offsetBy: end - start)
  }

  func range(_ span: arsis_span_t) -> Range<Index> { range(Int(span.start), Int(span.end)) }
}

/// Lends the verses to C, each as one run, and tells how many bytes they have.
func withViews<Result>(
  of verses: [Verse], in encoding: Encoding, _ body: ([arsis_verse_t], Int) throws -> Result
) throws -> Result {
  let size = verses.reduce(0) { $0 + $1.text.utf8.count }
  let bytes = UnsafeMutableBufferPointer<UInt8>.allocate(capacity: size)
  let runs = UnsafeMutablePointer<arsis_text_t>.allocate(capacity: verses.count)
  defer {
    bytes.deallocate()
    runs.deallocate()
  }
  var (filled, run) = (0, runs)
  let views = verses.map { verse in
    var text = verse.text
    let length = text.withUTF8 { bytes[filled...].initialize(fromContentsOf: $0) } - filled
    run.initialize(
      to: arsis_text_t(
        data: bytes.baseAddress?.advanced(by: filled), length: length, encoding: encoding.rawValue))
    defer { (filled, run) = (filled + length, run + 1) }
    return arsis_verse_t(runs: run, run_count: 1, before: nil, after: nil)
  }
  if encoding == .beta, bytes.contains(where: { $0 > 127 }) { throw ArsisError.invalidText }
  return try body(views, size)
}
