import CArsis

/// The metre, or metres, to scan in.
public struct Metre: Sendable {
  /// One of the two is empty. Arrays give C a pointer with no copy.
  let name: [CChar]
  let compiled: [arsis_metre_t]

  /// Whichever metre fits the verse and its passage, or else song or prose.
  public static let auto = Metre(known: "auto")
  /// No metre and no licences.
  public static let prose = Metre(known: "prose")
  /// The licences and rhythms of song.
  public static let lyric = Metre(known: "lyric")
  /// The dactylic hexameter.
  public static let hexameter = Metre(known: "hexameter")
  /// Either verse of an elegiac couplet.
  public static let elegiac = Metre(known: "elegiac")
  /// The iambic trimeter, tragic or comic.
  public static let trimeter = Metre(known: "trimeter")

  /// The names that ``init(named:)`` takes.
  public static let names = (0...).prefix { arsis_metre_choice($0) != nil }.map {
    String(cString: arsis_metre_choice($0))
  }

  private init(known: String) {
    name = Array(known.utf8CString)
    compiled = []
  }

  /// One of ``names``.
  public init(named name: String) throws {
    guard Self.names.contains(name) else { throw ArsisError.unknownMetre(name) }
    self.init(known: name)
  }

  /// A metre of your own, such as `"x x - u u - u -"`. Results name it `custom`.
  public init(notation: String, family: Family = .lyric) throws {
    var metre = arsis_metre_t()
    var offset = notation.utf8.prefix { $0 != 0 }.count
    let isWhole = offset == notation.utf8.count
    guard isWhole,
      arsis_metre_compile(notation, family.rawValue, &metre, &offset) == ARSIS_STATUS_OK.code
    else {
      throw ArsisError.badNotation(offset: offset)
    }
    name = []
    compiled = [metre]
  }
}

/// What a passage leads one to expect of a verse.
public struct Style: Sendable {
  let record: [arsis_style_t]

  /// The commonest metre.
  public var metre: String { String(cString: arsis_metre_name(record[0].metre)) }
  /// The share of the passage that seems to be in that metre.
  public var share: Float { record[0].share }
  /// The likeliest dialect.
  public var dialect: Dialect? { Dialect(rawValue: record[0].dialect) }
  /// From -1, if stop + liquid never closes a syllable in the passage, to 1, if it always does.
  public var stopLiquid: Float { record[0].stop_liquid }
}
