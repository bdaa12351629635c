import CArsis

/// A Greek word of a page, as it is read there. Its ranges lie in the page's text.
public struct Word: Hashable, Sendable {
  /// Where its letters stand, without any apostrophe.
  public let range: Range<String.Index>
  /// Its syllables, which tile it and have the weights of the running text. δ’ has none.
  public let syllables: [Syllable]
  /// Whether its last vowel is elided.
  public let isElided: Bool
  /// What its verse or paragraph is read as.
  public let metre: String
  /// How well that fits.
  public let status: Status

  init(_ record: arsis_word_t, _ all: [arsis_syllable_t], in text: String) {
    range = text.range(Int(record.start), Int(record.end))
    syllables = all[Int(record.first_syllable)...].prefix(Int(record.syllable_count)).map {
      Syllable($0, in: text)
    }
    isElided = record.is_elided
    metre = String(cString: arsis_metre_name(record.metre))
    status = Status(rawValue: record.fit) ?? .doesNotScan
  }
}

extension VerseScanner {
  /// Answers a tap: the word that holds an index of the page's text, or else ends there. Its lengths
  /// always have their probabilities.
  public func word(at index: String.Index, in page: Page) throws -> Word? {
    try withView(lines: 16) { scanner in
      try page.withViews(in: encoding, asOne: true) { views in
        var record = arsis_word_t()
        let syllables: [arsis_syllable_t] = try collect(guess: Int(ARSIS_MAX_WORD_SYLLABLES)) {
          let status = arsis_word_at(
            scanner, views, 1, page.text.offset(of: index), &record, $0, $1)
          $2.pointee = Int(record.syllable_count)
          return status
        }
        return record.start < record.end ? Word(record, syllables, in: page.text) : nil
      }
    }
  }

  /// Every Greek word of a page, in verse and in prose.
  public func words(in page: Page) throws -> [Word] {
    try withView(lines: .max) { scanner in
      try page.withViews(in: encoding, asOne: true) { views in
        var records = Room<arsis_word_t>(guess: views[0].length / 8)
        let syllables: [arsis_syllable_t] = try collect(guess: views[0].length / 3) {
          syllables, capacity, count in
          records.fill {
            arsis_page_words(scanner, views, 1, $0, $1, $2, syllables, capacity, count)
          }
        }
        return records.results.map { Word($0, syllables, in: page.text) }
      }
    }
  }
}
