// Times the Swift package as `speed.rs` times Rust.
import Arsis
import Foundation

let patience = 300_000_000
let text = try String(contentsOfFile: CommandLine.arguments[1], encoding: .utf8)
let lines = text.split(separator: "\n").map(String.init)

func now() -> Int { Int(DispatchTime.now().uptimeNanoseconds) }

func time(_ call: String, _ work: () throws -> Void) rethrows {
  let begun = now()
  var best = Int.max
  while now() - begun < patience {
    let start = now()
    try work()
    best = min(best, now() - start)
  }
  print("Swift", call, best / lines.count, separator: "\t")
}

func timeEach(_ call: String, _ work: (String) throws -> Void) rethrows {
  try time(call) { for line in lines { try work(line) } }
}

let start = now()
let scanner = VerseScanner()
_ = try scanner.scan(lines[0])
print("Swift", "first result", now() - start, separator: "\t")

let detector = LanguageDetector()
try time("scan a batch") { _ = try scanner.scan(lines: lines) }
try time("macronize") { _ = try scanner.macronize(text) }
try timeEach("scan") { _ = try scanner.scan($0) }
try timeEach("analyse") { _ = try scanner.analyse(Verse($0)) }
try timeEach("syllabify") { _ = try syllabify($0) }
try timeEach("detect") { _ = try detector.detect($0) }
