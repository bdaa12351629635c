import CArsis

/// Which vowels to mark, and how.
public struct Marking: Hashable, Sendable {
  /// How lengths are written.
  public var notation: Notation
  /// Marks only what spelling, accent or metre proves.
  public var exact: Bool
  /// Marks only lengths that are at least this probable.
  public var minConfidence: Float

  public init(_ notation: Notation = .macrons, exact: Bool = false, minConfidence: Float = 0) {
    self.notation = notation
    self.exact = exact
    self.minConfidence = minConfidence
  }

  var record: arsis_marking_t {
    arsis_marking_t(
      min_confidence: minConfidence, notation: notation.rawValue, exact: exact ? 1 : 0)
  }
}

/// A replacement within one run. Make edits from the last to the first, in the `unicodeScalars` view:
/// one may replace a letter but not its accents.
public struct Edit: Hashable, Sendable {
  /// The index of its line; 0 in a page.
  public let line: Int
  /// The index of its run.
  public let run: Int
  /// What is replaced. It is empty where a mark is only inserted.
  public let range: Range<String.Index>
  /// What stands there instead.
  public let text: String

  init(_ record: arsis_edit_t, in verse: Verse) {
    let piece = verse.pieces(of: verse.text.range(record.span))[0]
    line = Int(record.verse)
    run = piece.run
    range = piece.range
    text = String(terminated: record.text)
  }

  init(_ record: arsis_page_edit_t, in run: String) {
    (line, self.run) = (0, Int(record.run))
    range = run.range(Int(record.start), Int(record.end))
    text = String(terminated: record.text)
  }
}
