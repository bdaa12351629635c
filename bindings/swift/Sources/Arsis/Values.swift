// The raw values are those of the C ABI.

/// How much a scansion tells.
public enum Detail: UInt8, CaseIterable, Sendable {
  /// Syllables, weights, positions, licences and the lengths of ambiguous vowels.
  case lengths
  /// No lengths, which is faster.
  case weights
  /// Also probabilities, what the metre proves and the next best reading, which is slower.
  case certainty
}

/// Whether syllables stop at word ends.
public enum Division: UInt8, CaseIterable, Sendable {
  /// Syllables stop at word ends.
  case byWord
  /// Syllables run across word ends, as in verse.
  case running
}

/// How lengths are written.
public enum Notation: UInt8, CaseIterable, Sendable {
  /// A combining macron on long vowels; `%26` in Beta Code.
  case macrons
  /// Also a combining breve on short vowels; `%27` in Beta Code.
  case macronsAndBreves
  /// `_` after long vowels and `^` after short ones; `%26` and `%27` in Beta Code.
  case ascii
}

/// Kinds of verse that share their licences.
public enum Family: UInt8, CaseIterable, Sendable {
  /// A metre with the licences of song and anapaests.
  case lyric
  /// A metre with the licences of epic and elegy.
  case dactylic
  /// A metre with the licences of spoken verse.
  case iambic
}

/// How well a verse fits what it is read as.
public enum Status: UInt8, CaseIterable, Sendable {
  /// The verse fits its metre.
  case scans
  /// It fits only by a licence that is rare in its metre.
  case rareLicence
  /// Part of it is lost.
  case lacunose
  /// It is only the beginning or the end of a verse.
  case incomplete
  /// It is a cry outside the metre.
  case outsideMetre
  /// It does not fit.
  case doesNotScan
  /// It has no Greek vowel, is mostly in another script, is surely Modern Greek, or is a title.
  case notGreek
  /// It is song that no cola describe well, and has its likeliest weights.
  case unanalysed
}

/// A kind of literary Greek with its own forms and habits.
public enum Dialect: UInt8, CaseIterable, Sendable {
  /// Epic and elegy.
  case epic = 1
  /// The Doric of Theocritus and his followers.
  case bucolic
  /// The Doric of Pindar and Bacchylides.
  case choral
  /// The songs of tragedy.
  case tragicSong
  /// The dialogue and anapaests of tragedy.
  case tragic
  /// Comedy.
  case comic
  /// Ionic prose.
  case ionicProse
  /// Attic and later prose.
  case prose
}

/// The weight of a syllable.
public enum Weight: UInt8, CaseIterable, Sendable {
  /// An open syllable with a short vowel.
  case light
  /// A closed syllable, or one with a long vowel.
  case heavy
}

/// The length of a vowel.
public enum Length: UInt8, CaseIterable, Sendable {
  /// The vowel is short.
  case short = 1
  /// The vowel is long.
  case long
}

/// Why an ambiguous vowel is given its length.
public enum Basis: UInt8, CaseIterable, Sendable {
  /// The spelling shows the length, as crasis does.
  case spelling
  /// The laws of the accent demand it.
  case accent
  /// Every reading that fits the metre agrees on it.
  case metre
  /// The text marks it, or a word list or a correction gives it.
  case user
  /// The model finds it likelier.
  case model
}

/// A departure from the plain reading of the letters. Its raw value is the place of its bit.
public enum Licence: UInt8, CaseIterable, Sendable {
  /// Stop + liquid closes the syllable before it.
  case stopLiquidSplit
  /// Stop + liquid opens the next syllable.
  case stopLiquidJoined
  /// A long vowel is shortened before a vowel.
  case correption
  /// Two vowels are sung as one.
  case synizesis
  /// A final vowel stands unchanged before a vowel.
  case hiatus
  /// A lost digamma still counts as a consonant.
  case digamma
  /// A final short vowel is lengthened by a liquid, a nasal or sigma.
  case beforeLiquid
  /// A light syllable is lengthened by its place in the verse.
  case lengthening
  /// A short vowel stays light before a cluster that begins a name.
  case shortBeforeName
  /// Iota or upsilon is spoken as a consonant.
  case consonantal
  /// A final vowel is elided, though written.
  case elision
  /// What looks like a diphthong is two syllables.
  case diaeresis
  /// The vowel has a length that accent or spelling speaks against.
  case irregularLength
}

/// How the Greek is spelled.
public enum Encoding: UInt8, CaseIterable, Sendable {
  /// In Greek letters.
  case unicode
  /// In Beta Code, which must be plain ASCII.
  case beta = 2
}
