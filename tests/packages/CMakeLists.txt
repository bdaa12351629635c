# A project in C alone, which links each of the package's two libraries.
cmake_minimum_required(VERSION 3.20)
project(arsis_packages C)
find_package(Arsis REQUIRED)

add_executable(contract ../c/contract.c)
target_link_libraries(contract PRIVATE Arsis::static)
add_executable(cases ../c/threads.c ../c/cases.c)
target_link_libraries(cases PRIVATE Arsis::arsis -static pthread)
