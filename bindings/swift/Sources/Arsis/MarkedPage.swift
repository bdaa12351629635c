import CArsis

/// A page with length marks, and the way between its places and those of the original.
public struct MarkedPage: Sendable {
  /// The page as it was given.
  public let original: Page
  /// The same with its marks, run for run.
  public let page: Page
  private let records: [arsis_page_edit_t]

  /// The changes, with ranges in the original runs.
  public var edits: [Edit] {
    let runs = original.runs
    return records.map { Edit($0, in: runs[Int($0.run)]) }
  }

  /// Where an index of the original text lies in the marked one.
  public func markedIndex(_ index: String.Index) -> String.Index {
    page.text.index(at: moved(original.text.offset(of: index), by: arsis_marked_offset))
  }

  /// Where an index of the marked text lay in the original.
  public func originalIndex(_ index: String.Index) -> String.Index {
    original.text.index(at: moved(page.text.offset(of: index), by: arsis_original_offset))
  }

  /// A range of the original text in the marked one, with the marks of its own letters.
  public func markedRange(_ range: Range<String.Index>) -> Range<String.Index> {
    markedIndex(range.lowerBound)..<markedIndex(range.upperBound)
  }

  /// A range of the marked text in the original.
  public func originalRange(_ range: Range<String.Index>) -> Range<String.Index> {
    originalIndex(range.lowerBound)..<originalIndex(range.upperBound)
  }

  private func moved(
    _ offset: Int,
    by move: (UnsafePointer<arsis_page_edit_t>?, Int, Int, UnsafeMutablePointer<Int>?) ->
      arsis_status_t
  ) -> Int {
    var moved = offset
    // It fails only for a null pointer.
    _ = move(records, records.count, offset, &moved)
    return moved
  }

  fileprivate init(_ original: Page, _ views: [arsis_text_t], _ records: [arsis_page_edit_t]) throws
  {
    var markedViews = views
    let size = original.text.utf8.count + 8 * records.count
    let bytes: [UInt8] = try collect(guess: size) {
      arsis_page_apply(views, views.count, records, records.count, $0, $1, $2, &markedViews)
    }
    var rest = bytes[...]
    let runs = markedViews.map { view in
      defer { rest = rest.dropFirst(view.length) }
      return String(decoding: rest.prefix(view.length), as: UTF8.self)
    }
    (self.original, page, self.records) = (original, Page(runs: runs), records)
  }
}

extension VerseScanner {
  /// Adds length marks to each run of a page.
  public func mark(_ page: Page, marking: Marking = Marking()) throws -> MarkedPage {
    try withView(lines: .max) { scanner in
      try page.withViews(in: encoding) { views in
        let records: [arsis_page_edit_t] = try collect(guess: page.text.utf8.count / 8) {
          arsis_page_edits(scanner, views, views.count, [marking.record], $0, $1, $2)
        }
        return try MarkedPage(page, views, records)
      }
    }
  }
}
