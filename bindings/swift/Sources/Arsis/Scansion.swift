import CArsis

/// A scanned line. If a verse is divided among lines, each has its own syllables, and the rest is
/// said of the verse in which the line begins.
public struct Scansion: Hashable, Sendable {
  /// The verse. Ranges lie in its text.
  public let verse: Verse
  /// `prose`, `lyric`, `custom` or a metre's name. If the verse misfits, the metre expected.
  public let metre: String
  /// How well the verse fits.
  public let status: Status
  /// The dialect of its passage, unless it is not Greek.
  public let dialect: Dialect?
  /// If it does not scan, the index of the first syllable that no reading gets past.
  public let breaksAt: Int?
  /// With ``Detail/certainty``, the probability of the weights, the last aside.
  public let confidence: Float?
  /// With ``Detail/certainty``, the next best reading, unless it is far-fetched.
  public let nextBest: Alternative?
  /// Whether it begins with the rest of a verse that the line before has begun.
  public let isContinuation: Bool
  /// Whether the scanner's corrections have its verse.
  public let isCorrected: Bool
  /// The syllables, which run across word ends and tile the verse, but not its labels.
  public let syllables: [Syllable]
  /// The cola, period and responsion of the verse of song that begins in it, if one does.
  public let song: Song?

  /// `H` for each heavy syllable and `L` for each light one.
  public var pattern: String { String(syllables.map { $0.weight == .heavy ? "H" : "L" }) }

  init(_ verse: Verse, _ record: arsis_scansion_t, _ all: [arsis_syllable_t], song: Song?) {
    self.verse = verse
    self.song = song
    metre = String(cString: arsis_metre_name(record.metre))
    status = Status(rawValue: record.fit) ?? .doesNotScan
    dialect = Dialect(rawValue: record.dialect)
    breaksAt = status == .doesNotScan ? Int(record.breaks_at) : nil
    confidence = known(record.confidence)
    isContinuation = record.is_continuation
    isCorrected = record.is_corrected
    nextBest = known(record.next_best_probability).map { probability in
      let weights = (0..<record.next_best_count).map { record.next_best_weights >> $0 & 1 }
      return Alternative(
        metre: String(cString: arsis_metre_name(record.next_best_metre)),
        pattern: String(weights.map { $0 == 1 ? "H" : "L" }), probability: probability)
    }
    syllables = all[Int(record.first_syllable)...].prefix(Int(record.syllable_count)).map {
      Syllable($0, in: verse.text)
    }
  }
}

/// The scansions of a batch, one for each line. Each is put together when it is read.
public struct Scansions: RandomAccessCollection, Sendable {
  let verses: [Verse]
  let records: [arsis_scansion_t]
  let syllables: [arsis_syllable_t]
  let songs: [arsis_song_t]
  let cola: [arsis_colon_t]
  /// The index in `songs` for each line that has one.
  private let songIndices: [Int: Int]

  init(
    verses: [Verse], records: [arsis_scansion_t], syllables: [arsis_syllable_t],
    songs: [arsis_song_t], cola: [arsis_colon_t]
  ) {
    (self.verses, self.records, self.syllables) = (verses, records, syllables)
    (self.songs, self.cola) = (songs, cola)
    songIndices = Dictionary(songs.indices.map { (Int(songs[$0].line), $0) }) { first, _ in first }
  }

  public var startIndex: Int { 0 }
  public var endIndex: Int { verses.count }
  public subscript(index: Int) -> Scansion {
    let song = songIndices[index].map { Song(songs[$0], cola) }
    return Scansion(verses[index], records[index], syllables, song: song)
  }
}

/// One syllable of a scansion.
public struct Syllable: Hashable, Sendable {
  /// Where it stands.
  public let range: Range<String.Index>
  /// Where its vowel or vowels stand.
  public let nucleus: Range<String.Index>
  /// Its weight. The last syllable of a verse has its natural weight.
  public let weight: Weight
  /// Its element of the metre, from 1, if the verse fits one.
  public let position: Int?
  /// 1 or 2, if it is one of two that share the element.
  public let half: Int?
  /// Its vowel, if that is an ambiguous α, ι or υ and lengths were asked for.
  public let vowel: Vowel?
  private let licenceBits: UInt16

  /// The licences that it takes.
  public var licences: [Licence] { Licence.allCases.filter { licenceBits >> $0.rawValue & 1 == 1 } }

  init(_ record: arsis_syllable_t, in text: String) {
    range = text.range(record.span)
    nucleus = text.range(record.nucleus)
    weight = record.weight == Weight.heavy.rawValue ? .heavy : .light
    position = record.position == 0 ? nil : Int(record.position)
    half = record.half == 0 ? nil : Int(record.half)
    licenceBits = record.licences
    vowel = Length(rawValue: record.length).map { length in
      Vowel(
        range: text.range(record.vowel), length: length,
        basis: Basis(rawValue: record.basis) ?? .model,
        probability: known(record.probability), isGuess: record.is_guess)
    }
  }
}

/// An α, ι or υ whose letter does not show its length.
public struct Vowel: Hashable, Sendable {
  /// Where the letter and its diacritics stand.
  public let range: Range<String.Index>
  /// Its likelier length.
  public let length: Length
  /// What that rests on.
  public let basis: Basis
  /// With ``Detail/certainty``, the probability of that length.
  public let probability: Float?
  /// Whether a cluster hides the length and nothing is on record for it. It is then never marked.
  public let isGuess: Bool
}

/// The next best reading of a verse.
public struct Alternative: Hashable, Sendable {
  /// What it reads the verse as.
  public let metre: String
  /// `H` for each heavy syllable and `L` for each light one.
  public let pattern: String
  /// Its probability.
  public let probability: Float
}

/// The C ABI's negative probability is none.
func known(_ probability: Float) -> Float? { probability < 0 ? nil : probability }
