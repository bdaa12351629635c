// Times the C++ wrapper as `speed.rs` times Rust.
#include <algorithm>
#include <arsis.hpp>
#include <chrono>
#include <fstream>
#include <iostream>

#include "../../tests/c/check.h"

using Clock = std::chrono::steady_clock;
using std::chrono::nanoseconds;
constexpr std::chrono::milliseconds patience(300);

int main(int argc, char **argv) {
    CHECK(argc == 2);
    std::ifstream file(argv[1]);
    std::vector<std::string> lines;
    std::string text;
    for (std::string line; std::getline(file, line); text += line + '\n') lines.push_back(line);

    const auto time = [&](const char *call, auto work) {
        auto best = nanoseconds::max();
        for (const auto begun = Clock::now(); Clock::now() - begun < patience;) {
            const auto start = Clock::now();
            work();
            best = std::min<nanoseconds>(best, Clock::now() - start);
        }
        std::cout << "C++\t" << call << '\t' << best.count() / lines.size() << '\n';
    };
    const auto time_each = [&](const char *call, auto work) {
        time(call, [&] { std::for_each(lines.begin(), lines.end(), work); });
    };

    const auto start = Clock::now();
    arsis::Scanner scanner;
    scanner.scan(lines.at(0));
    std::cout << "C++\tfirst result\t" << nanoseconds(Clock::now() - start).count() << '\n';

    const arsis::Detector detector;
    time("scan a batch", [&] { scanner.scan_batch(lines); });
    time("macronize", [&] { scanner.macronize(text); });
    time_each("scan", [&](const auto &line) { scanner.scan(line); });
    time_each("analyse", [&](const auto &line) { scanner.analyse(line); });
    time_each("syllabify", [&](const auto &line) { arsis::syllabify(line); });
    time_each("detect", [&](const auto &line) { detector.detect(line); });
}
