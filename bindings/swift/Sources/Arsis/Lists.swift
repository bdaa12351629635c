import CArsis
import Foundation

/// Words whose lengths override the model's, in the format of the command's `--words`.
public struct WordList: Sendable {
  let compiled: CompiledList<arsis_words_t>

  /// Compiles a text whose words have length marks, such as `"κα^λός ψυ_χή"`.
  public init(_ list: String) throws {
    compiled = try CompiledList(list, into: arsis_words_t(), by: arsis_words_compile)
  }

  /// Compiles a file in UTF-8.
  public init(contentsOf url: URL) throws {
    try self.init(String(contentsOf: url, encoding: .utf8))
  }
}

/// Scansions that override the scanner's, in the format of the command's `--corrections`.
public struct Corrections: Sendable {
  let compiled: CompiledList<arsis_corrections_t>

  /// Compiles a list, and checks each entry by scanning it with `model`.
  public init(_ list: String, model: Model = .embedded) throws {
    compiled = try VerseScanner(model: model).withView(lines: 1) { scanner in
      try CompiledList(list, into: arsis_corrections_t()) {
        arsis_corrections_compile(scanner, $0, $1, $2, $3, $4, $5)
      }
    }
  }

  /// Compiles a file in UTF-8.
  public init(contentsOf url: URL, model: Model = .embedded) throws {
    try self.init(String(contentsOf: url, encoding: .utf8), model: model)
  }
}

/// Why a word list or a list of corrections cannot be read.
public struct ListError: LocalizedError, Hashable {
  /// The number of the line at fault, from 1, if one line is.
  public let line: Int?
  /// What is wrong.
  public let message: String

  public var errorDescription: String? { line.map { "line \($0): \(message)" } ?? message }
}

/// A list as C takes it, and the memory that it points into. Neither changes once it is made.
final class CompiledList<View>: @unchecked Sendable {
  typealias Compile = (
    UnsafePointer<arsis_text_t>?, UnsafeMutableRawPointer?, Int, UnsafeMutablePointer<Int>?,
    UnsafeMutablePointer<View>?, UnsafeMutablePointer<arsis_list_error_t>?
  ) -> arsis_status_t

  private let view = UnsafeMutablePointer<View>.allocate(capacity: 1)
  private var memory: UnsafeMutableRawPointer?

  /// It is valid as long as the list lives.
  var pointer: UnsafePointer<View> { UnsafePointer(view) }

  init(_ list: String, into empty: View, by compile: Compile) throws {
    view.initialize(to: empty)
    var (size, error) = (0, arsis_list_error_t())
    let status = try withViews(of: [Verse(list)], in: .unicode) { views, _ in
      // With no memory, the call only tells the size.
      _ = compile(views[0].runs, nil, 0, &size, view, nil)
      memory = .allocate(byteCount: size, alignment: 1)
      return compile(views[0].runs, memory, size, nil, view, &error)
    }
    if status == ARSIS_STATUS_BAD_LIST.code {
      throw ListError(
        line: error.line == 0 ? nil : Int(error.line), message: String(terminated: error.message))
    }
    try ArsisError.check(status)
  }

  deinit {
    view.deallocate()
    memory?.deallocate()
  }
}
