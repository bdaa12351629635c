import CArsis

/// What is found in a verse of song, or of an anapaestic system. Syllables are counted in the verse.
public struct Song: Hashable, Sendable {
  /// A name for a whole verse.
  public struct Colometry: Hashable, Sendable {
    /// Such as `glyconic + bacchiac`.
    public let name: String
    /// Its probability.
    public let probability: Float
  }

  /// One colon or metron.
  public struct Colon: Hashable, Sendable {
    /// Such as `glyconic`.
    public let name: String
    /// Its syllables.
    public let syllables: Range<Int>
  }

  /// What shows that a period ends.
  public enum PeriodEnd: UInt8, CaseIterable, Sendable {
    case hiatus = 1
    case brevisInLongo, catalexis
  }

  /// How a verse stands to the one that it answers.
  public struct Response: Hashable, Sendable {
    /// The index of the line in which that verse begins.
    public let line: Int
    /// The syllables that responsion decided against the model.
    public let settled: [Int]
    /// Those that differ by more than an anceps or a resolution.
    public let failures: [Int]
  }

  /// Its name, unless it is unanalysed or is in a metre.
  public let colometry: Colometry?
  /// The next best name, unless that is to have none.
  public let nextBest: Colometry?
  /// Its cola, in order.
  public let cola: [Colon]
  /// What shows that a period ends with it, if anything does.
  public let periodEnd: PeriodEnd?
  /// Its responsion, if it answers a verse.
  public let response: Response?

  init(_ record: arsis_song_t, _ all: [arsis_colon_t]) {
    colometry = known(record.confidence).map {
      Colometry(name: String(terminated: record.name), probability: $0)
    }
    nextBest = known(record.next_best_probability).map {
      Colometry(name: String(terminated: record.next_best_name), probability: $0)
    }
    cola = all[Int(record.first_colon)...].prefix(Int(record.colon_count)).map {
      let first = Int($0.first_syllable)
      return Colon(
        name: String(terminated: $0.name), syllables: first..<first + Int($0.syllable_count))
    }
    periodEnd = PeriodEnd(rawValue: record.period_end)
    let indices = { (bits: UInt64) in bits == 0 ? [] : (0..<64).filter { bits >> $0 & 1 == 1 } }
    response =
      record.partner < 0
      ? nil
      : Response(
        line: Int(record.partner), settled: indices(record.settled),
        failures: indices(record.failures))
  }
}
