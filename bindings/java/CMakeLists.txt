# The JNI library, for the jar and for the Android archive.
cmake_minimum_required(VERSION 3.22)
project(arsisjni C)

get_filename_component(root "${CMAKE_CURRENT_SOURCE_DIR}/../.." ABSOLUTE)
set(rust_folder "${root}/target")
if(DEFINED ENV{CARGO_TARGET_DIR})
  set(rust_folder "$ENV{CARGO_TARGET_DIR}")
endif()

set(rust_target_arm64-v8a aarch64-linux-android)
set(rust_target_armeabi-v7a armv7-linux-androideabi)
set(rust_target_x86_64 x86_64-linux-android)
if(ANDROID)
  set(rust_target ${rust_target_${ANDROID_ABI}})
  set(target_option --target ${rust_target})
endif()

set(rust_library "${rust_folder}/${rust_target}/release/libarsis_ffi.a")
add_custom_target(rust
  COMMAND cargo rustc -q --locked --release -p arsis-ffi --lib --crate-type staticlib
          --target-dir "${rust_folder}" ${target_option}
  WORKING_DIRECTORY "${root}"
  BYPRODUCTS "${rust_library}")

add_library(arsisjni SHARED src/main/c/arsis_jni.c src/main/c/detector_jni.c src/main/c/lists_jni.c)
set_target_properties(arsisjni PROPERTIES C_VISIBILITY_PRESET hidden)
add_dependencies(arsisjni rust)
target_compile_features(arsisjni PRIVATE c_std_11)
target_compile_options(arsisjni PRIVATE -Wall -Wextra -pedantic)
target_include_directories(arsisjni PRIVATE "${root}/include")
target_link_libraries(arsisjni PRIVATE "${rust_library}" m ${CMAKE_DL_LIBS})

if(NOT ANDROID)
  find_package(Threads REQUIRED)
  string(TOLOWER ${CMAKE_SYSTEM_NAME} system)
  target_include_directories(arsisjni PRIVATE "${JAVA_HOME}/include" "${JAVA_HOME}/include/${system}")
  target_link_libraries(arsisjni PRIVATE Threads::Threads)
endif()
if(NOT APPLE)
  # Android 15 and later may have 16 KB pages.
  target_link_options(arsisjni PRIVATE LINKER:-z,max-page-size=16384,--gc-sections,--exclude-libs,ALL,-s)
endif()
