// A reader's job: marks a page that markup has cut into runs, answers a tap, and applies a correction.
import Arsis
import Foundation

// The text nodes of <p>μῆνιν ἄειδε <b>θε</b>ὰ Πηληϊάδεω Ἀχιλῆος<br>οὐλομένην, ἣ <i>μυρί’</i> …</p>
let page = Page(runs: [
  "μῆνιν ἄειδε ", "θε", "ὰ Πηληϊάδεω Ἀχιλῆος", "\n", "οὐλομένην, ἣ ", "μυρί’",
  " Ἀχαιοῖς ἄλγε’ ἔθηκε,", "\n", "πολλὰς δ’ ἰφθίμους ψυχὰς Ἄϊδι προΐαψεν",
])

/// Shows the page, and the word that the reader taps so many characters into a marked run.
func read(with scanner: VerseScanner, run: Int, characters: Int) throws {
  let marked = try scanner.mark(page)
  let runs = marked.page.runs
  print(runs.joined(separator: "|"))

  let tap = marked.page.index(runs[run].prefix(characters).endIndex, inRun: run)
  guard let word = try scanner.word(at: marked.originalIndex(tap), in: page) else { return }
  let shown = { marked.page.text[marked.markedRange($0)] }
  print("\(shown(word.range)) (\(word.metre))")
  for syllable in word.syllables {
    let length = syllable.vowel.map {
      ", \($0.length) vowel, \(String(format: "%.1f", $0.probability ?? 0)), by \($0.basis)"
    }
    print("  \(shown(syllable.range)): \(syllable.weight)\(length ?? "")")
  }
}

try read(with: VerseScanner(), run: 2, characters: 0)

let corrections = try Corrections("hexameter: πολλὰς δ’ ἰ_φθίμους ψυχὰς Ἄϊδι προΐαψεν")
try read(with: VerseScanner(corrections: corrections), run: 8, characters: 10)
