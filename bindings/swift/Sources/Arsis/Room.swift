import CArsis

/// An array for C to fill. It remembers how much room the last attempt needed.
struct Room<Element> {
  typealias Fill = (UnsafeMutablePointer<Element>?, Int, UnsafeMutablePointer<Int>) ->
    arsis_status_t

  private var needed: Int
  /// What the last attempt gave, if it succeeded.
  private(set) var results: [Element] = []

  init(guess: Int) { needed = guess }

  mutating func fill(_ body: Fill) -> arsis_status_t {
    let capacity = needed
    var (needed, status) = (capacity, ARSIS_STATUS_OK.code)
    results = Array(unsafeUninitializedCapacity: capacity) { room, count in
      status = body(room.baseAddress, capacity, &needed)
      count = status == ARSIS_STATUS_OK.code ? needed : 0
    }
    self.needed = needed
    return status
  }
}

/// Calls `fill` with room for results, and again if the guess was too small.
func collect<Element>(guess: Int, _ fill: Room<Element>.Fill) throws -> [Element] {
  var room = Room<Element>(guess: guess)
  var status = room.fill(fill)
  if status == ARSIS_STATUS_BUFFER_TOO_SMALL.code { status = room.fill(fill) }
  try ArsisError.check(status)
  return room.results
}
