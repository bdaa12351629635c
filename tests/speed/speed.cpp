// Times the C++ wrapper as `speed.c` times the C ABI.
#include <algorithm>
#include <arsis.hpp>
#include <chrono>
#include <fstream>
#include <iostream>

#include "../c/check.h"

template <class Work>
static long long best(int rounds, Work work) {
    auto least = std::chrono::nanoseconds::max();
    for (int round = 0; round < rounds; round++) {
        const auto start = std::chrono::steady_clock::now();
        work();
        least = std::min<std::chrono::nanoseconds>(least, std::chrono::steady_clock::now() - start);
    }
    return least.count();
}

int main(int argc, char **argv) {
    CHECK(argc == 2);
    std::ifstream file(argv[1]);
    std::vector<std::string> lines;
    for (std::string line; std::getline(file, line);) lines.push_back(line);

    const auto first = best(1, [&] { arsis::Scanner().scan(lines.at(0)); }) / 1000;
    arsis::Scanner scanner;
    const auto batch = best(30, [&] { scanner.scan_batch(lines); }) / lines.size();
    const auto single = best(30, [&] {
        for (const std::string &line : lines) scanner.scan(line);
    });
    std::cout << "C++\t" << batch << '\t' << single / lines.size() << '\t' << first << '\n';
}
