# The tests of the installed package: cmake -S tests/c -B build -DCMAKE_PREFIX_PATH=PREFIX
cmake_minimum_required(VERSION 3.20)
project(arsis_tests C CXX)

set(CMAKE_C_STANDARD 99)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_EXTENSIONS OFF)
# Warnings in the headers are to be seen.
set(CMAKE_NO_SYSTEM_FROM_IMPORTED ON)
add_compile_options(-Wall -Wextra -pedantic -Werror)

set(CASES "${CMAKE_CURRENT_SOURCE_DIR}/../conformance/cases.tsv" CACHE FILEPATH "The conformance cases")
find_package(Arsis 0.1 REQUIRED)
find_package(Threads REQUIRED)
enable_testing()

function(add_arsis_test name library)
  add_executable(${name} ${ARGN})
  target_link_libraries(${name} PRIVATE ${library} Threads::Threads)
  add_test(NAME ${name} COMMAND ${name} ${CASES})
endfunction()

add_arsis_test(contract Arsis::arsis contract.c)
add_arsis_test(fields Arsis::arsis fields.c)
add_arsis_test(language Arsis::arsis language.c)
add_arsis_test(pages Arsis::arsis pages.c)
add_arsis_test(parts Arsis::arsis parts.c)
add_arsis_test(threads Arsis::arsis threads.c cases.c)
add_arsis_test(wrapper Arsis::arsis wrapper.cpp)
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  add_arsis_test(no_allocation Arsis::static no_allocation.c cases.c)
  target_link_options(no_allocation PRIVATE
    LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=posix_memalign)
endif()
