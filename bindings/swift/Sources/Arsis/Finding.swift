import CArsis

/// One thing that the analysis finds in a verse.
public struct Finding: Hashable, Sendable {
  /// What a finding is.
  public enum Feature: UInt8, Sendable {
    case word, foot, caesura, diaeresis, resolution, breach, colon
  }

  /// What it is.
  public let feature: Feature
  /// Its name, such as `dactyl` or `penthemimeral`; empty if it has none.
  public let name: String
  /// Where the words that hold its syllables stand.
  public let range: Range<String.Index>
  /// Its syllables in the verse's scansion. A break or a breach has the one before it.
  public let syllables: Range<Int>
  /// The place of its last syllable, such as 5 or 5.5, if the verse is in a metre.
  public let position: Float?
  /// Whether it is the break that divides the verse.
  public let isMain: Bool
  /// Whether it is an elided word, or a break with elision.
  public let isElided: Bool
  /// Whether it is a proper name, or a resolution in one.
  public let isName: Bool
  /// Whether it is a resolution with a word end inside it.
  public let isSplit: Bool

  init(_ record: arsis_finding_t, in text: String) {
    feature = Feature(rawValue: record.feature) ?? .word
    name = String(terminated: record.name)
    range = text.range(record.span)
    let first = Int(record.first_syllable)
    syllables = first..<first + Int(record.syllable_count)
    position = record.position == 0 ? nil : record.position
    isMain = record.is_main
    isElided = record.is_elided
    isName = record.is_name
    isSplit = record.is_split
  }
}
