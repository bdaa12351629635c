import CArsis

/// A model with its options. Any number of threads may share one.
public struct VerseScanner: Sendable {
  /// The version of the library's release.
  public static var version: String { String(cString: arsis_version()) }

  /// The model.
  public var model: Model
  /// The metre, or metres, to scan in.
  public var metre: Metre
  /// How much the scansions tell.
  public var detail: Detail
  /// The dialect. If nil, it is guessed for each passage.
  public var dialect: Dialect?
  /// How the Greek is spelled.
  public var encoding: Encoding
  /// The style of every verse. If nil, each has that of its neighbours.
  public var style: Style?
  /// Words whose lengths override the model's.
  public var words: WordList?
  /// Scansions that override the scanner's.
  public var corrections: Corrections?
  /// Whether a verse of song is read together with those that answer it.
  public var responsion: Bool
  /// Whether titles, speakers' names and line numbers are passed over, and divided verses joined.
  /// If not, each line is one verse as it stands.
  public var pasted: Bool

  public init(
    model: Model = .embedded, metre: Metre = .auto, detail: Detail = .lengths,
    dialect: Dialect? = nil, encoding: Encoding = .unicode, words: WordList? = nil,
    corrections: Corrections? = nil, responsion: Bool = true, pasted: Bool = true
  ) {
    self.model = model
    self.metre = metre
    self.detail = detail
    self.dialect = dialect
    self.encoding = encoding
    self.words = words
    self.corrections = corrections
    self.responsion = responsion
    self.pasted = pasted
  }

  /// Scans one verse, or prose of any length.
  public func scan(_ text: String) throws -> Scansion { try scan(Verse(text)) }

  /// Scans one verse of several runs.
  public func scan(_ verse: Verse) throws -> Scansion { try scan(verses: [verse])[0] }

  /// Scans many lines, as the command scans plain text. Two blank lines end a poem.
  public func scan(lines: some Sequence<some StringProtocol>) throws -> Scansions {
    try scan(verses: lines.map { Verse(String($0)) })
  }

  /// Scans many verses, as ``scan(lines:)`` does.
  public func scan(verses: [Verse]) throws -> Scansions {
    try call(on: verses) { scanner, views, size in
      var records = Array(repeating: arsis_scansion_t(), count: verses.count)
      let guess = (encoding == .beta ? size * 2 / 5 : size / 5) + verses.count + 8
      var songs = Room<arsis_song_t>(guess: verses.count)
      var cola = Room<arsis_colon_t>(guess: guess / 2)
      let syllables: [arsis_syllable_t] = try collect(guess: guess) { syllables, capacity, count in
        songs.fill { songRoom, songCapacity, songCount in
          cola.fill { colonRoom, colonCapacity, colonCount in
            var found = arsis_songs_t(
              songs: songRoom, song_capacity: songCapacity, song_count: 0, cola: colonRoom,
              colon_capacity: colonCapacity, colon_count: 0)
            defer {
              (songCount.pointee, colonCount.pointee) = (found.song_count, found.colon_count)
            }
            return arsis_scan_with_songs(
              scanner, views, views.count, 0, views.count, &records, syllables, capacity, count,
              &found)
          }
        }
      }
      return Scansions(
        verses: verses, records: records, syllables: syllables, songs: songs.results,
        cola: cola.results)
    }
  }

  /// The words, feet, breaks, resolutions, breaches and cola of a verse, in that order.
  public func analyse(_ verse: Verse) throws -> [Finding] {
    try call(on: [verse]) { scanner, views, _ in
      try collect(guess: 48) { arsis_analyse(scanner, views, $0, $1, $2) }
        .map { (record: arsis_finding_t) in Finding(record, in: verse.text) }
    }
  }

  /// The style at a line of a passage, from the 16 verses on each side.
  public func estimateStyle(of verses: [Verse], at index: Int) throws -> Style {
    try call(on: verses) { scanner, views, _ in
      var record = [arsis_style_t()]
      try ArsisError.check(arsis_estimate_style(scanner, views, views.count, index, &record))
      return Style(record: record)
    }
  }

  /// A text of any number of lines, with length marks.
  public func macronize(_ text: String, marking: Marking = Marking()) throws -> String {
    try call(on: [Verse(text)], isWhole: true) { scanner, views, size in
      let marked: [UInt8] = try collect(guess: size * 3 / 2) {
        arsis_macronize(scanner, views[0].runs, [marking.record], $0, $1, $2)
      }
      return String(decoding: marked, as: UTF8.self)
    }
  }

  /// The edits that ``macronize(_:marking:)`` would make, with ranges in the whole text.
  public func edits(for text: String, marking: Marking = Marking()) throws -> [Edit] {
    try call(on: [Verse(text)], isWhole: true) { scanner, views, size in
      try collect(guess: size / 8) {
        arsis_edits(scanner, views[0].runs, [marking.record], $0, $1, $2)
      }
      .map { Edit($0, in: Verse(text)) }
    }
  }

  /// The edits that macronize some verses, with ranges in their runs.
  public func edits(for verses: [Verse], marking: Marking = Marking()) throws -> [Edit] {
    try call(on: verses) { scanner, views, size in
      try collect(guess: size / 8) {
        arsis_batch_edits(scanner, views, views.count, [marking.record], $0, $1, $2)
      }
      .map { (record: arsis_edit_t) in Edit(record, in: verses[Int(record.verse)]) }
    }
  }

  /// Lends C the scanner and the verses. A text that `isWhole` has any number of lines.
  private func call<Result>(
    on verses: [Verse], isWhole: Bool = false,
    _ body: (UnsafePointer<arsis_scanner_t>, [arsis_verse_t], Int) throws -> Result
  ) throws -> Result {
    try withView(lines: isWhole ? .max : verses.count) { scanner in
      try withViews(of: verses, in: encoding) { try body(scanner, $0, $1) }
    }
  }

  /// Lends C the scanner, with scratch memory for so many lines.
  func withView<Result>(lines: Int, _ body: (UnsafePointer<arsis_scanner_t>) throws -> Result)
    throws -> Result
  {
    var scanner = arsis_scanner_t()
    scanner.detail = detail.rawValue
    scanner.dialect = dialect?.rawValue ?? 0
    scanner.options = Int(
      (responsion ? 0 : ARSIS_OPTION_NO_RESPONSION) | (pasted ? 0 : ARSIS_OPTION_LINES))
    (scanner.words, scanner.corrections) = (words?.compiled.pointer, corrections?.compiled.pointer)
    defer { withExtendedLifetime((words, corrections)) {} }
    try ArsisError.check(arsis_scratch_size(nil, lines, &scanner.scratch_size))
    scanner.scratch = .allocate(byteCount: scanner.scratch_size, alignment: 1)
    defer { scanner.scratch.deallocate() }
    return try model.withView { model in
      try lend(metre.name) { name in
        try lend(metre.compiled) { compiled in
          try lend(style?.record ?? []) { style in
            (scanner.model, scanner.metre, scanner.custom_metre, scanner.style) = (
              model, name, compiled, style
            )
            return try body(&scanner)
          }
        }
      }
    }
  }
}

/// Lends C an array's elements, or NULL if it has none.
private func lend<Element, Result>(
  _ array: [Element], to body: (UnsafePointer<Element>?) throws -> Result
) rethrows -> Result {
  try array.withUnsafeBufferPointer { try body($0.isEmpty ? nil : $0.baseAddress) }
}

/// The syllables of a text as prose, with no model. The ranges tile the text.
public func syllabify(
  _ text: String, division: Division = .byWord, encoding: Encoding = .unicode
) throws -> [Range<String.Index>] {
  try withViews(of: [Verse(text)], in: encoding) { views, size in
    try collect(guess: size / 2) { arsis_syllabify(views, division.rawValue, nil, 0, $0, $1, $2) }
      .map(text.range)
  }
}
