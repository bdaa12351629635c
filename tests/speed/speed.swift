// Times the Swift package as `speed.c` times the C ABI.
import Arsis
import Foundation

let lines = try String(contentsOfFile: CommandLine.arguments[1], encoding: .utf8)
  .split(separator: "\n", omittingEmptySubsequences: false).dropLast().map(String.init)

func nanoseconds(_ work: () throws -> Void) rethrows -> Int {
  let start = DispatchTime.now().uptimeNanoseconds
  try work()
  return Int(DispatchTime.now().uptimeNanoseconds - start)
}

func best(_ work: () throws -> Void) rethrows -> Int {
  try (0..<30).map { _ in try nanoseconds(work) }.min() ?? 0
}

let scanner = VerseScanner()
let first = try nanoseconds { _ = try scanner.scan(lines[0]) } / 1000
let batch = try best { _ = try scanner.scan(lines: lines) } / lines.count
let single = try best { for line in lines { _ = try scanner.scan(line) } } / lines.count
print("Swift", batch, single, first, separator: "\t")
