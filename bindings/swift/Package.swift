// swift-tools-version:5.9
import PackageDescription

// SwiftPM caches what this file decides, so it must not look at other files.
#if os(macOS)
  // build-xcframework.sh makes it.
  let library = Target.binaryTarget(name: "CArsis", path: "CArsis.xcframework")
#else
  let library = Target.systemLibrary(name: "CArsis", pkgConfig: "arsis")
#endif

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
