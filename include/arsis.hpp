// Arsis for C++17: the C ABI with containers and exceptions.
#ifndef ARSIS_HPP
#define ARSIS_HPP

#include <cstddef>
#include <iterator>
#include <limits>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "arsis.h"

namespace arsis {

using Edit = arsis_edit_t;
using Marking = arsis_marking_t;
using Finding = arsis_finding_t;
using Span = arsis_span_t;
using Style = arsis_style_t;
using Syllable = arsis_syllable_t;

/// Any status but success.
class Error : public std::runtime_error {
public:
    explicit Error(arsis_status_t status, const std::string &detail = "")
        : std::runtime_error(arsis_status_message(status) + detail), status_(status) {}
    arsis_status_t status() const noexcept { return status_; }

private:
    arsis_status_t status_;
};

/// A word list or a list of corrections that cannot be read.
class ListError : public Error {
public:
    explicit ListError(const arsis_list_error_t &error)
        : Error(ARSIS_STATUS_BAD_LIST,
                (error.line > 0 ? ": line " + std::to_string(error.line) : "") + ": " +
                    error.message),
          line_(error.line) {}
    /// The number of the line at fault, from 1; or 0 if no one line is.
    uint32_t line() const noexcept { return line_; }

private:
    uint32_t line_;
};

/// A view of UTF-8 or UTF-16 text, which must outlive the call that reads it.
struct Text : arsis_text_t {
    template <class T,
              std::enable_if_t<std::is_convertible_v<const T &, std::string_view>, int> = 0>
    Text(const T &text) : Text(std::string_view(text), ARSIS_ENCODING_UTF8) {}

    template <class T,
              std::enable_if_t<std::is_convertible_v<const T &, std::u16string_view>, int> = 0>
    Text(const T &text) : Text(std::u16string_view(text), ARSIS_ENCODING_UTF16) {}

    template <class Unit>
    Text(std::basic_string_view<Unit> text, uint8_t in)
        : arsis_text_t{text.data(), text.size(), in} {}
};

/// A view of Beta Code.
inline Text beta(std::string_view code) { return {code, ARSIS_ENCODING_BETA}; }

/// A verse in several runs, which are read as if joined.
using Runs = std::vector<Text>;

namespace detail {

inline void check(arsis_status_t status) {
    if (status != ARSIS_STATUS_OK) throw Error(status);
}

/// Calls `fill(data, capacity, &count)`, and again if the guess was too small.
template <class Container, class Fill>
void collect(Container &results, size_t guess, Fill fill) {
    size_t count = 0;
    results.resize(guess);
    arsis_status_t status = fill(results.data(), results.size(), &count);
    if (status == ARSIS_STATUS_BUFFER_TOO_SMALL) {
        results.resize(count);
        status = fill(results.data(), count, &count);
    }
    check(status);
    results.resize(count);
}

/// Lines as the C ABI takes them. Its vectors keep their memory from call to call.
struct Lines {
    std::vector<arsis_text_t> runs;
    std::vector<arsis_verse_t> verses;
    /// A little more than the syllables that verse usually has.
    size_t guess = 0;

    template <class Iterator>
    void assign(Iterator first, Iterator last) {
        runs.clear(), verses.clear(), guess = 8;
        for (; first != last; ++first) add(*first);
        const arsis_text_t *next = runs.data();
        for (arsis_verse_t &verse : verses)
            verse.runs = std::exchange(next, next + verse.run_count);
    }

private:
    void add(const Text &text) { add(&text, 1); }
    void add(const Runs &several) { add(several.data(), several.size()); }
    void add(const Text *texts, size_t count) {
        for (const Text *text = texts; text != texts + count; ++text) {
            runs.push_back(*text);
            guess +=
                text->encoding == ARSIS_ENCODING_UTF8 ? text->length / 5 : text->length * 2 / 5;
        }
        guess += 1;
        verses.push_back({nullptr, count, nullptr, nullptr});
    }
};

/// A compiled list, and the memory that it is a view of. Copies share that.
template <class View>
class List : public View {
protected:
    /// `compile(list, memory, capacity, &size, view, &error)` is first asked for the size.
    template <class Compile>
    List(const Text &list, Compile compile) : View{} {
        arsis_list_error_t error{};
        collect(*memory_, 0, [&](auto... memory) {
            const arsis_status_t status = compile(&list, memory..., this, &error);
            if (status == ARSIS_STATUS_BAD_LIST) throw ListError(error);
            return status;
        });
    }

private:
    std::shared_ptr<std::vector<char>> memory_ = std::make_shared<std::vector<char>>();
};

}  // namespace detail

/// A view of a model. Any number of scanners, in any threads, may share it.
struct Model : arsis_model_t {
    /// The model that is linked into the library.
    Model() : arsis_model_t{} { detail::check(arsis_model_embedded(this)); }

    /// A model file in memory that outlives the model. Nothing is copied.
    Model(const void *file, size_t file_size) : arsis_model_t{} {
        detail::check(arsis_model_open(file, file_size, this));
    }
};

/// A metre of the caller's own, such as `Metre("x x - u u - u -")`.
struct Metre : arsis_metre_t {
    explicit Metre(const std::string &notation, uint8_t family = ARSIS_FAMILY_LYRIC)
        : arsis_metre_t{} {
        size_t at = 0;
        const arsis_status_t status = arsis_metre_compile(notation.c_str(), family, this, &at);
        if (status == ARSIS_STATUS_BAD_NOTATION)
            throw Error(status, "; see byte " + std::to_string(at));
        detail::check(status);
    }
};

/// Words whose lengths override the model's, in UTF-8 and in the format of `--words`.
struct WordList : detail::List<arsis_words_t> {
    explicit WordList(std::string_view list) : List(list, arsis_words_compile) {}
};

/// Scansions that override the scanner's, in UTF-8 and in the format of `--corrections`.
struct Corrections : detail::List<arsis_corrections_t> {
    /// Each is checked by scanning it with `model`.
    explicit Corrections(std::string_view list, Model model = Model())
        : List(list, [&](auto... arguments) {
              std::vector<char> scratch(ARSIS_SCRATCH_BYTES);
              arsis_scanner_t scanner{};
              scanner.model = model;
              scanner.scratch = scratch.data();
              scanner.scratch_size = scratch.size();
              return arsis_corrections_compile(&scanner, arguments...);
          }) {}
};

/// A scanned line, and the range of its syllables.
struct Scansion : arsis_scansion_t {
    std::vector<Syllable> syllables;

    std::string_view metre_name() const { return arsis_metre_name(metre); }
    std::string_view fit_name() const { return arsis_fit_name(fit); }
    auto begin() const { return syllables.begin(); }
    auto end() const { return syllables.end(); }

    /// `H` for each heavy syllable and `L` for each light one.
    std::string pattern() const {
        std::string letters;
        for (const Syllable &it : syllables) letters += it.weight == ARSIS_WEIGHT_HEAVY ? 'H' : 'L';
        return letters;
    }
};

/// The scansions of some lines. Each is put together only when it is asked for.
struct Batch {
    std::vector<arsis_scansion_t> scansions;
    std::vector<Syllable> syllables;

    size_t size() const { return scansions.size(); }
    Scansion operator[](size_t index) const {
        Scansion scansion{scansions.at(index), {}};
        const auto first = syllables.begin() + std::exchange(scansion.first_syllable, 0);
        scansion.syllables.assign(first, first + scansion.syllable_count);
        return scansion;
    }
};

/// Options and working memory. Each thread needs a scanner of its own. Wherever it takes a verse,
/// that is a string, a `Text` or `Runs`; and `lines` is a container of verses.
class Scanner {
public:
    Model model;
    /// A name that `arsis_metre_choice` lists.
    std::string metre = "auto";
    std::optional<Metre> custom_metre;
    std::optional<Style> style;
    uint8_t detail = ARSIS_DETAIL_LENGTHS;
    uint8_t dialect = ARSIS_DIALECT_UNKNOWN;
    std::optional<WordList> words;
    std::optional<Corrections> corrections;
    /// Whether a verse of song is read together with those that answer it.
    bool responsion = true;
    /// Whether titles, speakers' names and line numbers are passed over, and divided verses joined.
    bool pasted = true;

    explicit Scanner(Model opened = Model()) : model(opened) {}

    template <class Verse>
    Scansion scan(const Verse &verse) {
        lines_.assign(&verse, &verse + 1);
        Scansion result{};
        scan_lines(&result, result.syllables);
        return result;
    }

    /// The words, feet, breaks, resolutions, breaches and cola of a verse.
    template <class Verse>
    std::vector<Finding> analyse(const Verse &verse) {
        lines_.assign(&verse, &verse + 1);
        const arsis_scanner_t scanner = for_lines();
        std::vector<Finding> found;
        detail::collect(found, 32, [&](auto... results) {
            return arsis_analyse(&scanner, lines_.verses.data(), results...);
        });
        return found;
    }

    template <class Container>
    Batch scan_batch(const Container &lines) {
        Batch batch;
        scan_batch(lines, batch);
        return batch;
    }

    /// Scans into a batch whose memory is used again.
    template <class Container>
    void scan_batch(const Container &lines, Batch &batch) {
        lines_.assign(std::begin(lines), std::end(lines));
        batch.scansions.resize(lines_.verses.size());
        scan_lines(batch.scansions.data(), batch.syllables);
    }

    template <class Container>
    Style estimate_style(const Container &lines, size_t index) {
        lines_.assign(std::begin(lines), std::end(lines));
        const arsis_scanner_t scanner = for_lines();
        Style found;
        detail::check(arsis_estimate_style(&scanner, lines_.verses.data(), lines_.verses.size(),
                                           index, &found));
        return found;
    }

    /// UTF-8 or Beta Code, of any number of lines, with length marks.
    std::string macronize(Text text, Marking marking = {}) {
        if (text.encoding == ARSIS_ENCODING_UTF16) throw Error(ARSIS_STATUS_BAD_ARGUMENT);
        return marked<std::string>(text, marking);
    }

    std::u16string macronize_utf16(std::u16string_view text, Marking marking = {}) {
        return marked<std::u16string>(text, marking);
    }

    /// The edits that `macronize` would make.
    std::vector<Edit> edits(Text text, Marking marking = {}) {
        const arsis_scanner_t scanner = for_text();
        std::vector<Edit> found;
        detail::collect(found, text.length / 8, [&](auto... results) {
            return arsis_edits(&scanner, &text, &marking, results...);
        });
        return found;
    }

    /// The edits that macronize some lines. Each names its verse and run.
    template <class Container>
    std::vector<Edit> batch_edits(const Container &lines, Marking marking = {}) {
        lines_.assign(std::begin(lines), std::end(lines));
        const arsis_scanner_t scanner = for_lines();
        std::vector<Edit> found;
        detail::collect(found, lines_.guess / 2, [&](auto... results) {
            return arsis_batch_edits(&scanner, lines_.verses.data(), lines_.verses.size(), &marking,
                                     results...);
        });
        return found;
    }

private:
    std::vector<unsigned char> scratch_;
    detail::Lines lines_;

    arsis_scanner_t for_lines() { return configured(lines_.verses.size()); }
    arsis_scanner_t for_text() { return configured(std::numeric_limits<size_t>::max()); }

    arsis_scanner_t configured(size_t count) {
        size_t size = 0;
        detail::check(arsis_scratch_size(nullptr, count, &size));
        if (scratch_.size() < size) scratch_.resize(size);
        arsis_scanner_t scanner{};
        scanner.model = model;
        scanner.scratch = scratch_.data();
        scanner.scratch_size = scratch_.size();
        scanner.metre = metre.c_str();
        scanner.custom_metre = custom_metre ? &*custom_metre : nullptr;
        scanner.style = style ? &*style : nullptr;
        scanner.detail = detail;
        scanner.dialect = dialect;
        scanner.words = words ? &*words : nullptr;
        scanner.corrections = corrections ? &*corrections : nullptr;
        scanner.options =
            (responsion ? 0 : ARSIS_OPTION_NO_RESPONSION) | (pasted ? 0 : ARSIS_OPTION_LINES);
        return scanner;
    }

    void scan_lines(arsis_scansion_t *scansions, std::vector<Syllable> &syllables) {
        const arsis_scanner_t scanner = for_lines();
        detail::collect(syllables, lines_.guess, [&](auto... results) {
            return arsis_scan_batch(&scanner, lines_.verses.data(), lines_.verses.size(), scansions,
                                    results...);
        });
    }

    template <class String>
    String marked(Text text, Marking marking) {
        const arsis_scanner_t scanner = for_text();
        String result;
        detail::collect(result, text.length * 3 / 2, [&](auto... results) {
            return arsis_macronize(&scanner, &text, &marking, results...);
        });
        return result;
    }
};

/// The syllables of a verse as prose, with no model.
template <class Verse>
std::vector<Span> syllabify(const Verse &verse, uint8_t division = ARSIS_DIVISION_BY_WORD) {
    detail::Lines lines;
    lines.assign(&verse, &verse + 1);
    std::vector<Span> spans;
    detail::collect(spans, lines.guess, [&](auto... results) {
        return arsis_syllabify(lines.verses.data(), division, nullptr, 0, results...);
    });
    return spans;
}

/// The language of a text, or of the span from `start` to `end`.
using Detection = arsis_detection_t;

/// A language model and its options. Any number of threads may use one at once.
struct Detector : arsis_detector_t {
    /// The model that is linked into the library.
    Detector() : arsis_detector_t{} { detail::check(arsis_detector_embedded(this)); }

    /// A model file in memory that outlives the detector. Nothing is copied.
    Detector(const void *file, size_t file_size) : arsis_detector_t{} {
        detail::check(arsis_detector_open(file, file_size, this));
    }

    /// A copy that must choose among codes such as "eng,fra".
    Detector among(const std::string &codes) const {
        Detector forced = *this;
        detail::check(arsis_detector_among(&forced, codes.c_str()));
        return forced;
    }

    std::vector<std::string> languages() const {
        std::vector<arsis_language_t> found;
        detail::collect(
            found, 32, [&](auto... results) { return arsis_detector_languages(this, results...); });
        std::vector<std::string> codes;
        for (const arsis_language_t &language : found) codes.emplace_back(language.code);
        return codes;
    }

    Detection detect(Text text) const {
        Detection detection{};
        detail::check(arsis_detect(this, &text, &detection));
        return detection;
    }

    /// The text, cut where its language changes.
    std::vector<Detection> spans(Text text) const {
        std::vector<Detection> found;
        detail::collect(found, 4 + text.length / 64, [&](auto... results) {
            return arsis_detect_spans(this, &text, results...);
        });
        return found;
    }
};

}  // namespace arsis

#endif  // ARSIS_HPP
