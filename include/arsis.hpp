// Arsis for C++17: the C ABI with containers and exceptions.
#ifndef ARSIS_HPP
#define ARSIS_HPP

#include <algorithm>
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

using Colon = arsis_colon_t;
using Edit = arsis_edit_t;
using Marking = arsis_marking_t;
using Finding = arsis_finding_t;
using PageEdit = arsis_page_edit_t;
using Span = arsis_span_t;
using Style = arsis_style_t;
using Syllable = arsis_syllable_t;

/// The version of the library's release.
inline std::string_view version() { return arsis_version(); }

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

/// An offset in one of several runs.
struct Place {
    size_t run, offset;
};

/// Text that is not well-formed in its encoding.
class TextError : public Error {
public:
    TextError(size_t line, Place place)
        : Error(ARSIS_STATUS_INVALID_TEXT, ": line " + std::to_string(line) + ", run " +
                                               std::to_string(place.run) + ", offset " +
                                               std::to_string(place.offset)),
          line_(line),
          place_(place) {}
    /// The index of the line at fault in a batch; otherwise 0.
    size_t line() const noexcept { return line_; }
    /// Where its first bad unit stands.
    Place place() const noexcept { return place_; }

private:
    size_t line_;
    Place place_;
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

/// The same text, but each ill-formed unit is passed over.
inline Text lenient(Text text) {
    text.encoding |= ARSIS_ENCODING_LENIENT;
    return text;
}

/// A verse in several runs, which are read as if joined.
using Runs = std::vector<Text>;

namespace detail {

inline void check(arsis_status_t status) {
    if (status != ARSIS_STATUS_OK) throw Error(status);
}

inline bool is_utf16(const arsis_text_t &text) {
    return (text.encoding & ~ARSIS_ENCODING_LENIENT) == ARSIS_ENCODING_UTF16;
}

/// Gives back a call's status, unless one of its `runs` is at fault.
inline arsis_status_t placed(arsis_status_t status, const arsis_text_t *runs, size_t count,
                             size_t line = 0) {
    for (Place at{}; status == ARSIS_STATUS_INVALID_TEXT && at.run < count; at.run++) {
        if (!(runs[at.run].encoding & ARSIS_ENCODING_LENIENT) &&
            arsis_check_text(&runs[at.run], 1, nullptr, &at.offset) == status)
            throw TextError(line, at);
    }
    return status;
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

    arsis_status_t placed(arsis_status_t status) const {
        for (size_t line = 0; status == ARSIS_STATUS_INVALID_TEXT && line < verses.size(); line++)
            detail::placed(status, verses[line].runs, verses[line].run_count, line);
        return status;
    }

private:
    void add(const Text &text) { add(&text, 1); }
    void add(const Runs &several) { add(several.data(), several.size()); }
    void add(const Text *texts, size_t count) {
        for (const Text *text = texts; text != texts + count; ++text) {
            runs.push_back(*text);
            guess += (text->encoding & ~ARSIS_ENCODING_LENIENT) == ARSIS_ENCODING_UTF8
                         ? text->length / 5
                         : text->length * 2 / 5;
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
            return placed(status, &list, 1);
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

/// A text of any number of lines, whole or as markup has cut it into runs, which must outlive it.
/// The runs are read as if joined, and the page's offsets count through them all. Give a run "\n"
/// for each break that only the markup shows.
struct Page {
    std::vector<arsis_text_t> runs;

    template <class T, std::enable_if_t<std::is_convertible_v<const T &, Text>, int> = 0>
    Page(const T &text) : runs{Text(text)} {}

    /// From any container of strings or `Text`s in one encoding.
    template <class T, std::enable_if_t<!std::is_convertible_v<const T &, Text>, int> = 0>
    Page(const T &several) {
        for (const auto &run : several) runs.push_back(Text(run));
    }

    /// How many units it has.
    size_t size() const {
        size_t units = 0;
        for (const arsis_text_t &run : runs) units += run.length;
        return units;
    }

    size_t offset(Place place) const {
        size_t found = 0;
        detail::check(arsis_page_offset(runs.data(), runs.size(), place.run, place.offset, &found));
        return found;
    }

    /// With `is_end`, an offset between two runs is in the first.
    Place locate(size_t page_offset, bool is_end = false) const {
        Place found{};
        detail::check(arsis_page_locate(runs.data(), runs.size(), page_offset, is_end, &found.run,
                                        &found.offset));
        return found;
    }
};

/// A page with length marks.
template <class String>
struct Marked {
    /// One for each run of the page.
    std::vector<String> runs;
    std::vector<PageEdit> edits;

    /// Where an offset of the original page lies in this one.
    size_t marked_offset(size_t offset) const {
        detail::check(arsis_marked_offset(edits.data(), edits.size(), offset, &offset));
        return offset;
    }

    /// Where an offset of this page lay in the original.
    size_t original_offset(size_t offset) const {
        detail::check(arsis_original_offset(edits.data(), edits.size(), offset, &offset));
        return offset;
    }
};

/// A word of a page, with its syllables. Its offsets and theirs are of the page.
struct Word : arsis_word_t {
    std::vector<Syllable> syllables;

    std::string_view metre_name() const { return arsis_metre_name(metre); }
};

/// A verse of song, with its cola.
struct Song : arsis_song_t {
    std::vector<Colon> cola;
};

/// A scanned line, and the range of its syllables.
struct Scansion : arsis_scansion_t {
    std::vector<Syllable> syllables;
    /// The verse of song that begins in the line, if one does.
    std::optional<Song> song = {};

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
    /// In the order of their lines.
    std::vector<Song> songs = {};

    size_t size() const { return scansions.size(); }
    Scansion operator[](size_t index) const {
        Scansion scansion{scansions.at(index), {}};
        const auto first = syllables.begin() + std::exchange(scansion.first_syllable, 0);
        scansion.syllables.assign(first, first + scansion.syllable_count);
        const auto song = std::partition_point(songs.begin(), songs.end(),
                                               [&](const Song &it) { return it.line < index; });
        if (song != songs.end() && song->line == index) {
            scansion.song = *song;
            scansion.song->first_syllable -= scansions[index].first_syllable;
        }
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
        std::vector<Song> songs;
        scan_lines(&result, result.syllables, songs);
        if (!songs.empty()) result.song = std::move(songs.front());
        return result;
    }

    /// The words, feet, breaks, resolutions, breaches and cola of a verse.
    template <class Verse>
    std::vector<Finding> analyse(const Verse &verse) {
        lines_.assign(&verse, &verse + 1);
        const arsis_scanner_t scanner = for_lines();
        std::vector<Finding> found;
        detail::collect(found, 32, [&](auto... results) {
            return lines_.placed(arsis_analyse(&scanner, lines_.verses.data(), results...));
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
        scan_lines(batch.scansions.data(), batch.syllables, batch.songs);
    }

    template <class Container>
    Style estimate_style(const Container &lines, size_t index) {
        lines_.assign(std::begin(lines), std::end(lines));
        const arsis_scanner_t scanner = for_lines();
        Style found;
        detail::check(lines_.placed(arsis_estimate_style(&scanner, lines_.verses.data(),
                                                         lines_.verses.size(), index, &found)));
        return found;
    }

    /// UTF-8 or Beta Code, of any number of lines, with length marks.
    std::string macronize(Text text, Marking marking = {}) {
        if (detail::is_utf16(text)) throw Error(ARSIS_STATUS_BAD_ARGUMENT);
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
            return detail::placed(arsis_edits(&scanner, &text, &marking, results...), &text, 1);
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
            return lines_.placed(arsis_batch_edits(&scanner, lines_.verses.data(),
                                                   lines_.verses.size(), &marking, results...));
        });
        return found;
    }

    /// A page of UTF-8 or Beta Code with length marks, run for run.
    Marked<std::string> mark(const Page &page, Marking marking = {}) {
        return marked_page<std::string>(page, marking);
    }

    Marked<std::u16string> mark_utf16(const Page &page, Marking marking = {}) {
        return marked_page<std::u16string>(page, marking);
    }

    /// Answers a tap: the word that holds an offset of a page, or else ends there. Its lengths
    /// always have their probabilities.
    std::optional<Word> word_at(const Page &page, size_t offset) {
        const arsis_scanner_t scanner = for_text();
        Word word{};
        word.syllables.resize(ARSIS_MAX_WORD_SYLLABLES);
        detail::check(placed(arsis_word_at(&scanner, page.runs.data(), page.runs.size(), offset,
                                           &word, word.syllables.data(), word.syllables.size()),
                             page));
        word.syllables.resize(word.syllable_count);
        return word.start < word.end ? std::optional(std::move(word)) : std::nullopt;
    }

    /// Every Greek word of a page, in verse and in prose.
    std::vector<Word> words_of(const Page &page) {
        const arsis_scanner_t scanner = for_text();
        std::vector<arsis_word_t> records;
        std::vector<Syllable> syllables;
        size_t count = page.size() / 4;
        detail::collect(syllables, page.size() / 2, [&](auto... results) {
            records.resize(count);
            return placed(arsis_page_words(&scanner, page.runs.data(), page.runs.size(),
                                           records.data(), records.size(), &count, results...),
                          page);
        });
        records.resize(count);
        std::vector<Word> found;
        for (arsis_word_t record : records) {
            const auto first = syllables.begin() + std::exchange(record.first_syllable, 0);
            found.push_back({record, {first, first + record.syllable_count}});
        }
        return found;
    }

private:
    std::vector<unsigned char> scratch_;
    detail::Lines lines_;

    static arsis_status_t placed(arsis_status_t status, const Page &page) {
        return detail::placed(status, page.runs.data(), page.runs.size());
    }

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

    void scan_lines(arsis_scansion_t *scansions, std::vector<Syllable> &syllables,
                    std::vector<Song> &songs) {
        const arsis_scanner_t scanner = for_lines();
        const size_t count = lines_.verses.size();
        // Most lines are no song, so this room is left untouched.
        std::unique_ptr<arsis_song_t[]> song_room;
        std::unique_ptr<Colon[]> colon_room;
        arsis_songs_t found{nullptr, 0, count, nullptr, 0, lines_.guess / 2};
        detail::collect(syllables, lines_.guess, [&](auto... results) {
            song_room.reset(found.songs = new arsis_song_t[found.song_capacity = found.song_count]);
            colon_room.reset(found.cola = new Colon[found.colon_capacity = found.colon_count]);
            return lines_.placed(arsis_scan_with_songs(&scanner, lines_.verses.data(), count, 0,
                                                       count, scansions, results..., &found));
        });
        songs.clear();
        for (const arsis_song_t *it = found.songs; it != found.songs + found.song_count; ++it) {
            const Colon *first = found.cola + it->first_colon;
            songs.push_back({*it, {first, first + it->colon_count}});
            songs.back().first_colon = 0;
        }
    }

    template <class String>
    Marked<String> marked_page(const Page &page, Marking marking) {
        const arsis_scanner_t scanner = for_text();
        const bool is_wide = std::is_same_v<String, std::u16string>;
        if (!page.runs.empty() && detail::is_utf16(page.runs[0]) != is_wide)
            throw Error(ARSIS_STATUS_BAD_ARGUMENT);
        Marked<String> result;
        detail::collect(result.edits, page.size() / 8, [&](auto... results) {
            return placed(arsis_page_edits(&scanner, page.runs.data(), page.runs.size(), &marking,
                                           results...),
                          page);
        });
        String joined;
        std::vector<arsis_text_t> views(page.runs.size());
        detail::collect(joined, result.marked_offset(page.size()), [&](auto... results) {
            return arsis_page_apply(page.runs.data(), page.runs.size(), result.edits.data(),
                                    result.edits.size(), results..., views.data());
        });
        for (const arsis_text_t &view : views)
            result.runs.emplace_back(static_cast<const typename String::value_type *>(view.data),
                                     view.length);
        return result;
    }

    template <class String>
    String marked(Text text, Marking marking) {
        const arsis_scanner_t scanner = for_text();
        String result;
        detail::collect(result, text.length * 3 / 2, [&](auto... results) {
            return detail::placed(arsis_macronize(&scanner, &text, &marking, results...), &text, 1);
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
        return lines.placed(arsis_syllabify(lines.verses.data(), division, nullptr, 0, results...));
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
        detail::check(detail::placed(arsis_detect(this, &text, &detection), &text, 1));
        return detection;
    }

    /// The text, cut where its language changes.
    std::vector<Detection> spans(Text text) const {
        std::vector<Detection> found;
        detail::collect(found, 4 + text.length / 64, [&](auto... results) {
            return detail::placed(arsis_detect_spans(this, &text, results...), &text, 1);
        });
        return found;
    }
};

}  // namespace arsis

#endif  // ARSIS_HPP
