// `gradle assembleRelease` writes build/outputs/aar/arsis-release.aar.
plugins {
    id("com.android.library") version "8.7.3"
}

android {
    namespace = "arsis.android"
    compileSdk = 35
    ndkVersion = "27.2.12479018"

    defaultConfig {
        minSdk = 21
        consumerProguardFiles("consumer-rules.pro")
        ndk.abiFilters += listOf("arm64-v8a", "armeabi-v7a", "x86_64")
    }
    sourceSets.getByName("main").java.srcDir("../src/main/java")
    compileOptions {
        sourceCompatibility = JavaVersion.VERSION_1_8
        targetCompatibility = JavaVersion.VERSION_1_8
    }
    // It runs Cargo for each ABI, and aligns the library for 16 KB pages.
    externalNativeBuild.cmake.path = file("../CMakeLists.txt")
}
