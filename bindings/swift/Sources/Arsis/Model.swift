import CArsis
import Foundation

/// The learned part of Arsis. It is read in place.
public struct Model: Sendable {
  /// Nil for the embedded model.
  private var file: Data?

  /// The model that is linked into the library.
  public static let embedded = Model()

  private init() {}

  /// Opens a model file's contents, after checking their checksum.
  public init(data: Data) throws {
    var opened = arsis_model_t()
    try ArsisError.check(
      data.withUnsafeBytes { arsis_model_open($0.baseAddress, $0.count, &opened) })
    file = data
  }

  /// Maps a model file into memory.
  public init(contentsOf url: URL) throws {
    try self.init(data: Data(contentsOf: url, options: .mappedIfSafe))
  }

  func withView<Result>(_ body: (arsis_model_t) throws -> Result) throws -> Result {
    if let file {
      return try file.withUnsafeBytes {
        try body(arsis_model_t(bytes: $0.baseAddress, size: $0.count))
      }
    }
    var view = arsis_model_t()
    try ArsisError.check(arsis_model_embedded(&view))
    return try body(view)
  }
}
