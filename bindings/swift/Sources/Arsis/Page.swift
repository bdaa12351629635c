import CArsis

/// A text of any number of lines, whole or as markup has cut it into runs.
///
/// The runs are read as if joined, so a word may lie in several. Give a run `"\n"` for each break
/// that only the markup shows.
public struct Page: Hashable, Sendable, ExpressibleByStringLiteral {
  private let joined: Verse

  /// The runs, joined. The indices of results lie in this string.
  public var text: String { joined.text }
  /// The runs.
  public var runs: [String] { joined.runs }

  /// A page in one run.
  public init(_ text: String) { joined = Verse(text) }

  /// A page in several runs, such as the text nodes of a document.
  public init(runs: [String]) { joined = Verse(runs: runs) }

  public init(stringLiteral text: String) { self.init(text) }

  /// A page from a file's bytes. A bad byte throws a ``TextError``, or if `lenient` becomes U+FFFD,
  /// which scanning passes over.
  public init(utf8 bytes: some Sequence<UInt8>, lenient: Bool = false) throws {
    let bytes = Array(bytes)
    var offset = 0
    let status = bytes.withUnsafeBytes {
      let text = arsis_text_t(data: $0.baseAddress, length: $0.count, encoding: 0)
      return lenient ? ARSIS_STATUS_OK.code : arsis_check_text([text], 1, nil, &offset)
    }
    if status == ARSIS_STATUS_INVALID_TEXT.code { throw TextError(offset: offset) }
    try ArsisError.check(status)
    self.init(String(decoding: bytes, as: UTF8.self))
  }

  /// The index in ``text`` of one in a run.
  public func index(_ index: String.Index, inRun run: Int) -> String.Index {
    let runs = runs
    return text.index(at: runs[..<run].reduce(runs[run].offset(of: index)) { $0 + $1.utf8.count })
  }

  /// The parts of the runs that a range of ``text`` covers.
  public func pieces(of range: Range<String.Index>) -> [Verse.Piece] { joined.pieces(of: range) }

  /// Lends C the runs, or with `asOne` the joined text, without copying either.
  func withViews<Result>(
    in encoding: Encoding, asOne: Bool = false, _ body: ([arsis_text_t]) throws -> Result
  ) throws -> Result {
    var text = text
    return try text.withUTF8 { bytes in
      if encoding == .beta, bytes.contains(where: { $0 > 127 }) { throw ArsisError.invalidText }
      var start = bytes.baseAddress
      let views = (asOne ? [bytes.count] : runs.map(\.utf8.count)).map { length in
        defer { start = start?.advanced(by: length) }
        return arsis_text_t(data: start, length: length, encoding: encoding.rawValue)
      }
      return try body(views)
    }
  }
}
