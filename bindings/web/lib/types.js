// The plain values that the package takes and gives.

/**
 * @typedef {string | readonly string[]} Runs A string, or several that are read as if joined.
 * @typedef {string | Iterable<Runs>} Lines A whole text, or its lines.
 *
 * @typedef {"spelling" | "accent" | "metre" | "user" | "model"} Basis
 * @typedef {"epic" | "bucolic" | "choral" | "tragic-song" | "tragic" | "comic" | "ionic-prose" | "prose"} Dialect
 * @typedef {"short" | "long"} Length
 * @typedef {"light" | "heavy"} Weight
 * @typedef {"scans" | "rare-licence" | "lacunose" | "incomplete" | "outside-metre" | "does-not-scan" | "not-greek" | "unanalysed"} Status
 * @typedef {"text" | "lines" | "tei" | "html" | "epub" | "docx" | "odt" | "markdown" | "latex" | "conllu" | "csv" | "tsv"} Format
 */

/**
 * @typedef {object} Options
 * @property {string | {notation: string, family?: "lyric" | "dactylic" | "iambic"}} [metre] One of `Arsis.metres`, or your own.
 * @property {"weights" | "lengths" | "certainty"} [detail] How much results tell. The default is `lengths`.
 * @property {Dialect | null} [dialect] By default it is guessed for each passage.
 * @property {"unicode" | "beta"} [encoding]
 * @property {string | readonly string[]} [words] Words with length marks, which override the model: `"κα^λός ψυ_χή"`.
 * @property {string | readonly string[]} [corrections] Scansions that override the scanner's: `"lyric: κέχυ^μαι"`.
 * @property {boolean} [responsion] `false` reads each verse of song alone.
 * @property {boolean} [pasted] `false` takes each line as it stands, with no search for names and numbers.
 */

/**
 * @typedef {object} Marking
 * @property {"macrons" | "breves" | "ascii"} [marks] `breves` marks short vowels too; `ascii` writes `_` and `^`.
 * @property {boolean} [exact] Marks only what is proved.
 * @property {number} [minConfidence] Marks only lengths that are at least this probable.
 */

/**
 * What you know of the vowel that begins at an index of a verse.
 * @typedef {{at: number, length?: Length, weight?: Weight, licence?: string, noLicence?: string}} Constraint
 */

/**
 * A stretch of text, from an index in one run to an index in the same or a later run.
 * @typedef {{start: number, end: number, startRun: number, endRun: number}} Span
 */

/**
 * An α, ι or υ whose letter does not show its length.
 * @typedef {object} Vowel
 * @property {Span} span
 * @property {Length} length
 * @property {Basis} basis
 * @property {number | null} probability Given with `detail: "certainty"`.
 * @property {boolean} isGuess A cluster hides the length, and nothing is on record for it. It is never marked.
 * @property {boolean} isMarked The text has a length mark on it.
 */

/**
 * @typedef {object} Syllable
 * @property {string} text
 * @property {Span} span
 * @property {Span} nucleus
 * @property {Weight} weight
 * @property {number | null} position Its element of the metre, from 1.
 * @property {number | null} half 1 or 2, if it is one of two that share the element.
 * @property {string[]} licences
 * @property {Vowel | null} vowel
 */

/**
 * @typedef {object} Song
 * @property {string | null} colometry The name of its cola, unless none describe it well.
 * @property {{name: string, start: number, end: number}[]} cola Each with the indices of its syllables in the verse.
 * @property {number | null} confidence The probability of that name.
 * @property {{colometry: string, probability: number} | null} nextBest
 * @property {string | null} periodEnd What shows that a period ends with it.
 */

/**
 * A word, with the syllables that it has where it stands.
 * @typedef {{text: string, span: Span, isElided: boolean, metre: string, status: Status, syllables: Syllable[]}} Word
 */

/**
 * Puts `text` in place of the indices from `start` to `end` of a run.
 * @typedef {{run: number, start: number, end: number, text: string}} Edit
 */

/**
 * A word, foot, caesura, diaeresis, resolution, breach of a law or colon.
 * @typedef {object} Finding
 * @property {"word" | "foot" | "caesura" | "diaeresis" | "resolution" | "breach" | "colon"} feature
 * @property {string} name
 * @property {string} text The words that it is in.
 * @property {Span} span
 * @property {{start: number, end: number}} syllables
 * @property {number | null} position The place of its last syllable, such as 5 or 5.5.
 * @property {boolean} isMain It is the break that divides the verse.
 * @property {boolean} isElided
 * @property {boolean} isName
 * @property {boolean} isSplit
 */

/**
 * @typedef {object} Analysis
 * @property {string} lineType Such as `DDSDD`.
 * @property {string | null} fault Why the verse would fail `scan --check`.
 * @property {Finding[]} findings Prose has none.
 * @property {Finding | null} caesura The break that divides the verse.
 */

/**
 * A verse or paragraph of a document.
 * @typedef {object} Verse
 * @property {string} text Without markup, speaker's name or line number. Beta Code stays Beta Code.
 * @property {string} ref How it is cited, such as `9.366`.
 * @property {number} poem The index of its poem.
 * @property {number} stanza The index of its stanza in the poem.
 * @property {string | null} work
 * @property {string | null} section
 * @property {string | null} speaker
 * @property {{start: number, speaker: string}[]} turns Each later speaker in the verse.
 * @property {string[]} tags Such as `deleted` and `redivided`.
 * @property {import("./scansion.js").Scansion} scansion
 * @property {Analysis} analysis
 */

/**
 * @typedef {object} ReadOptions
 * @property {string} [name] The file's name, which tells its format and stands in messages.
 * @property {Format} [format] By default it goes by the name, or else by the first bytes.
 * @property {string} [selector] In HTML and EPUB, the elements that hold the verses.
 * @property {string | number} [column] In a table, the heading of the text's column, or its number from 1.
 */

export {};
