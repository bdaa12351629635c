import CArsis
import Foundation

/// Text, a model or an option that Arsis cannot use.
public enum ArsisError: Error, Hashable {
  /// The text should be Beta Code, but is not plain ASCII.
  case invalidText
  /// The data is not a model.
  case notAModel
  /// The model is in another version of the format.
  case modelVersion
  /// The model is cut short or altered.
  case damagedModel
  /// No metre has this name.
  case unknownMetre(String)
  /// A metre's notation cannot be read at this UTF-8 offset.
  case badNotation(offset: Int)
  /// The detector has no language of that code.
  case unknownLanguage
  /// Any other `arsis_status_t`.
  case other(status: Int32)

  private static let plain: [(arsis_status, ArsisError)] = [
    (ARSIS_STATUS_INVALID_TEXT, .invalidText), (ARSIS_STATUS_NOT_A_MODEL, .notAModel),
    (ARSIS_STATUS_MODEL_VERSION, .modelVersion), (ARSIS_STATUS_DAMAGED_MODEL, .damagedModel),
    (ARSIS_STATUS_UNKNOWN_LANGUAGE, .unknownLanguage),
  ]

  static func check(_ status: arsis_status_t) throws {
    if status != ARSIS_STATUS_OK.code {
      throw plain.first { $0.0.code == status }?.1 ?? .other(status: status)
    }
  }
}

extension ArsisError: LocalizedError {
  public var errorDescription: String? {
    let message = { String(cString: arsis_status_message($0)) }
    switch self {
    case .unknownMetre(let name):
      return "unknown metre \(name): choose from \(Metre.names.joined(separator: ", "))"
    case .badNotation(let offset):
      return "\(message(ARSIS_STATUS_BAD_NOTATION.code)) (at offset \(offset))"
    case .other(let status):
      return message(status)
    default:
      return Self.plain.first { $0.1 == self }.map { message($0.0.code) }
    }
  }
}

/// Bytes that are not UTF-8.
public struct TextError: LocalizedError, Hashable {
  /// The offset of the first bad byte.
  public let offset: Int

  public var errorDescription: String? { "the text is not UTF-8 at byte \(offset)" }
}

extension arsis_status {
  var code: arsis_status_t { arsis_status_t(rawValue) }
}
