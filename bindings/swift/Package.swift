// swift-tools-version:5.9
import Foundation
import PackageDescription

// On a Mac, build-xcframework.sh makes the library. Elsewhere pkg-config finds an installed one.
let framework = "CArsis.xcframework"
let library: Target =
  FileManager.default.fileExists(atPath: "\(Context.packageDirectory)/\(framework)")
  ? .binaryTarget(name: "CArsis", path: framework)
  : .systemLibrary(name: "CArsis", pkgConfig: "arsis")

let package = Package(
  name: "Arsis",
  platforms: [.iOS(.v13), .macOS(.v11)],
  products: [.library(name: "Arsis", targets: ["Arsis"])],
  targets: [
    library,
    .target(name: "Arsis", dependencies: ["CArsis"]),
    .testTarget(name: "ArsisTests", dependencies: ["Arsis"]),
  ]
)
