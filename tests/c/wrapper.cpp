// The conformance cases through the C++ wrapper, and what the wrapper adds.
#include <algorithm>
#include <arsis.hpp>
#include <cmath>
#include <fstream>
#include <iostream>

#include "check.h"

namespace {

using std::string;
using std::to_string;
using Strings = std::vector<string>;

Strings split(const string &text, const string &separator) {
    Strings pieces;
    for (size_t start = 0, end = 0; end != string::npos; start = end + separator.size()) {
        end = text.find(separator, start);
        pieces.push_back(text.substr(start, end - start));
    }
    return pieces;
}

string join(const Strings &pieces, const string &separator) {
    string text = pieces.at(0);
    for (size_t index = 1; index < pieces.size(); index++) text += separator + pieces[index];
    return text;
}

string piece(const Strings &runs, arsis::Span span) {
    Strings pieces;
    for (size_t run = span.start_run; run <= span.end_run; run++) {
        const size_t start = run == span.start_run ? span.start : 0;
        pieces.push_back(
            runs[run].substr(start, run == span.end_run ? span.end - start : string::npos));
    }
    return join(pieces, "¦");
}

string rounded(float probability) {
    return probability < 0 ? "-" : to_string(std::lround(probability * 1e4f));
}

string details(const arsis::Scansion &verse) {
    const char *dialect = arsis_dialect_name(verse.dialect);
    string text = string(dialect ? dialect : "-") + " " + rounded(verse.confidence);
    if (verse.fit == ARSIS_FIT_DOES_NOT_SCAN) text += " at:" + to_string(verse.breaks_at);
    if (verse.next_best_probability < 0) return text;
    text += string(" or:") + arsis_metre_name(verse.next_best_metre) + ":";
    for (size_t at = 0; at < verse.next_best_count; at++)
        text += "LH"[verse.next_best_weights >> at & 1];
    return text + ":" + rounded(verse.next_best_probability);
}

string details(const Strings &runs, const arsis::Syllable &it) {
    string text = to_string(it.position) + "." + to_string(it.half);
    for (uint16_t bit = 1; bit != 0; bit <<= 1) {
        if (it.licences & bit) text += string("+") + arsis_licence_name(bit);
    }
    if (it.length == ARSIS_LENGTH_NONE) return text;
    text += "=" + piece(runs, it.vowel) + ":" + arsis_basis_name(it.basis);
    if (it.is_guess) return text + ":?";
    return text + (it.length == ARSIS_LENGTH_LONG ? ":long:" : ":short:") + rounded(it.probability);
}

string syllables_of(const string &operation, const Strings &runs,
                    const std::vector<arsis::Syllable> &syllables) {
    string text;
    for (const arsis::Syllable &it : syllables) {
        const string letters = piece(runs, operation == "nuclei" ? it.nucleus : it.span);
        text += it.weight == ARSIS_WEIGHT_HEAVY ? "[" + letters + "]" : "{" + letters + "}";
        if (operation == "details") text += details(runs, it);
    }
    return text;
}

string line_of(const string &operation, const Strings &runs, const arsis::Scansion &verse) {
    string text = string(verse.metre_name()) + " " + string(verse.fit_name()) + " " +
                  (verse.is_continuation ? "continued " : "") +
                  (verse.is_corrected ? "corrected " : "");
    if (operation == "details") text += details(verse);
    return text + syllables_of(operation, runs, verse.syllables);
}

string listed(const Strings &items) { return items.empty() ? "-" : join(items, ","); }

string indices(uint64_t bits) {
    Strings set;
    for (int index = 0; index < 64; index++) {
        if (bits >> index & 1) set.push_back(to_string(index));
    }
    return listed(set);
}

string song_of(const arsis::Song &song) {
    const auto named = [](const string &name, float probability) {
        return (name.empty() ? "-" : name) + ":" + rounded(probability);
    };
    Strings cola;
    for (const arsis::Colon &it : song.cola) {
        cola.push_back(it.name + ("@" + to_string(it.first_syllable)) + "-" +
                       to_string(it.first_syllable + it.syllable_count));
    }
    const char *period = arsis_period_name(song.period_end);
    return join({to_string(song.line), named(song.name, song.confidence),
                 named(song.next_best_name, song.next_best_probability), listed(cola),
                 period ? period : "-", song.partner < 0 ? "-" : to_string(song.partner),
                 indices(song.settled), indices(song.failures)},
                " ");
}

string word_of(const Strings &whole, const std::optional<arsis::Word> &word) {
    if (!word) return "-";
    return piece(whole, {word->start, word->end, 0, 0}) + (word->is_elided ? "’:" : ":") +
           string(word->metre_name()) + ":" + arsis_fit_name(word->fit) + ":" +
           syllables_of("details", whole, word->syllables);
}

string with_carets(string text, const std::vector<size_t> &carets) {
    for (auto it = carets.rbegin(); it != carets.rend(); ++it) text.insert(*it, "‸");
    return text;
}

/// An operation on the input as one page.
string read(const string &operation, arsis::Scanner &scanner, uint8_t encoding, string input) {
    input = join(split(input, "¶"), "\n");
    const Strings runs = split(join(split(input, "‸"), ""), "¦"), whole = {join(runs, "")};
    std::vector<size_t> carets;
    for (const string &part : split(join(split(input, "¦"), ""), "‸"))
        carets.push_back(part.size() + (carets.empty() ? 0 : carets.back()));
    carets.pop_back();
    arsis::Page page = runs;
    for (arsis_text_t &run : page.runs) run.encoding = encoding;

    Strings words;
    if (operation == "words") {
        for (const arsis::Word &word : scanner.words_of(page))
            words.push_back(word_of(whole, word));
    } else if (operation == "tap") {
        for (const size_t caret : carets)
            words.push_back(word_of(whole, scanner.word_at(page, caret)));
    }
    if (!words.empty()) return join(words, " ");
    const arsis::Marked<string> marked = scanner.mark(page);
    if (operation == "page") return join(marked.runs, "¦");
    for (size_t &caret : carets) caret = marked.marked_offset(caret);
    const string moved = with_carets(join(marked.runs, ""), carets);
    for (size_t &caret : carets) caret = marked.original_offset(caret);
    return moved + "¦" + with_carets(whole[0], carets);
}

arsis::Scanner configured(const string &metre, const string &option) {
    const Strings named = split(option, "=");
    const string value = join(split(named.back(), "¶"), "\n");
    arsis::Scanner scanner;
    scanner.detail = ARSIS_DETAIL_CERTAINTY;
    scanner.metre = metre;
    if (metre[0] == '=') scanner.custom_metre = arsis::Metre(metre.substr(1));
    scanner.responsion = option != "no-responsion";
    scanner.pasted = option != "lines";
    if (named[0] == "words") scanner.words = arsis::WordList(value);
    if (named[0] == "corrections") scanner.corrections = arsis::Corrections(value);
    for (uint8_t code = 1; named[0] == "dialect" && arsis_dialect_name(code); code++) {
        if (arsis_dialect_name(code) == value) scanner.dialect = code;
    }
    return scanner;
}

string run(const string &operation, arsis::Scanner scanner, const string &encoding,
           const string &input) {
    if (operation == "words" || operation == "tap" || operation == "page" ||
        operation == "offsets") {
        const uint8_t code = encoding == "beta" ? ARSIS_ENCODING_BETA : ARSIS_ENCODING_UTF8;
        return join(split(read(operation, scanner, code, input), "\n"), "¶");
    }
    const auto view = [&](const string &text) {
        return encoding == "beta" ? arsis::beta(text) : text;
    };
    std::vector<Strings> lines;
    std::vector<arsis::Runs> verses;
    for (const string &line : split(input, "¶")) lines.push_back(split(line, "¦"));
    for (const Strings &line : lines) {
        verses.emplace_back();
        for (const string &text : line) verses.back().push_back(view(text));
    }

    Strings printed;
    if (operation == "scan" || operation == "nuclei" || operation == "details") {
        const arsis::Batch batch = scanner.scan_batch(verses);
        for (size_t at = 0; at < batch.size(); at++) {
            printed.push_back(line_of(operation, lines[at], batch[at]));
        }
    } else if (operation == "songs") {
        for (const arsis::Song &song : scanner.scan_batch(verses).songs)
            printed.push_back(song_of(song));
    } else if (operation == "style") {
        scanner.style = scanner.estimate_style(verses, 0);
        printed = {arsis_metre_name(scanner.style->metre) +
                   (" " + line_of("scan", lines.back(), scanner.scan(verses.back())))};
    } else if (operation == "syllabify" || operation == "running") {
        const uint8_t division =
            operation == "running" ? ARSIS_DIVISION_RUNNING : ARSIS_DIVISION_BY_WORD;
        printed = {""};
        for (const arsis::Span span : arsis::syllabify(verses[0], division))
            printed[0] += piece(lines[0], span) + "-";
    } else if (operation == "edits") {
        const std::vector<arsis::Edit> edits = scanner.batch_edits(verses);
        for (auto it = edits.rbegin(); it != edits.rend(); ++it) {
            lines[it->verse][it->span.start_run].replace(it->span.start,
                                                         it->span.end - it->span.start, it->text);
        }
        for (const Strings &line : lines) printed.push_back(join(line, "¦"));
    } else {
        arsis::Marking marking{};
        if (operation == "breves") marking.notation = ARSIS_NOTATION_MACRONS_AND_BREVES;
        if (operation == "exact") marking = {0, ARSIS_NOTATION_ASCII, true};
        printed = split(scanner.macronize(view(join(split(input, "¶"), "\n")), marking), "\n");
    }
    return join(printed, "¶");
}

void strings_of_either_width_are_taken() {
    arsis::Scanner scanner;
    const arsis::Scansion wide = scanner.scan(u"μῆνιν ἄειδε θεὰ Πηληϊάδεω Ἀχιλῆος");
    CHECK(wide.pattern() == "HLLHLLHHHLLHLLHH" && wide.syllables[1].span.end == 4);
    CHECK(scanner.scan_batch(Strings{"μῆνιν", "ἄειδε"})[1].syllables.size() == 3);
    CHECK(scanner.macronize_utf16(u"θεά") == u"θε\u1FB1\u0301");
    CHECK(scanner.edits("\nθεά").at(0).span.start == 5);
    const std::vector<arsis::Finding> findings =
        scanner.analyse("μῆνιν ἄειδε θεὰ Πηληϊάδεω Ἀχιλῆος");
    const auto is_foot = [](const arsis::Finding &it) { return it.feature == ARSIS_FEATURE_FOOT; };
    CHECK(std::count_if(findings.begin(), findings.end(), is_foot) == 6);
}

void a_guess_that_is_too_small_is_mended() {
    string dense;
    for (int word = 0; word < 200; word++) dense += "ηη ";
    arsis::Scanner scanner;
    scanner.metre = "prose";
    CHECK(scanner.scan(dense).syllables.size() == 400);
}

void errors_carry_their_status() {
    try {
        arsis::Model("nothing", 7);
        CHECK(false);
    } catch (const arsis::Error &error) {
        CHECK(error.status() == ARSIS_STATUS_NOT_A_MODEL);
    }
}

void bad_text_names_its_place() {
    arsis::Scanner scanner;
    const arsis::Runs runs = {arsis::lenient("\xFF"), "χώ\xFFρα"};
    try {
        scanner.scan_batch(std::vector<arsis::Runs>{{"ἡ"}, runs});
        CHECK(false);
    } catch (const arsis::TextError &error) {
        CHECK(error.line() == 1 && error.place().run == 1 && error.place().offset == 4);
    }
    try {
        scanner.mark(runs);
        CHECK(false);
    } catch (const arsis::Error &error) {
        CHECK(string(error.what()).find("run 1, offset 4") != string::npos);
    }
    CHECK(scanner.macronize(arsis::lenient(runs[1])) == "χώ\xFFρᾱ");
}

void a_page_has_places_in_its_runs() {
    arsis::Scanner scanner;
    const std::vector<std::u16string> runs = {u"ἡ χώ", u"ρα", u" καλή"};
    const arsis::Page page = runs;
    const auto marked = scanner.mark_utf16(page, {0, ARSIS_NOTATION_ASCII, 0});
    CHECK(marked.runs.at(1) == u"ρα_" && marked.marked_offset(page.offset({2, 1})) == 8);
    const arsis::Word word = scanner.word_at(page, 4).value();
    CHECK(page.locate(word.start).offset == 2 && page.locate(word.end, true).run == 1);
    CHECK(!scanner.word_at("arma", 1) && scanner.mark(Strings{}).runs.empty());
    CHECK(scanner.words_of("η η η η η η η η η").size() == 9);
}

void a_scansion_has_its_song() {
    arsis::Scanner scanner;
    scanner.metre = "lyric";
    const Strings lines = {"γουνοῦμαί σ’ ἐλαφηβόλε", "", "δέσποιν’ Ἄρτεμι θηρῶν"};
    const arsis::Batch batch = scanner.scan_batch(lines);
    CHECK(!batch[1].song && batch[2].song->first_syllable == 0);
    CHECK(string(batch[2].song->cola.at(0).name) == "pherecratean");
    CHECK(string(scanner.scan(lines[0]).song->name) == "glyconic");
}

void a_list_outlives_its_text_and_its_first_copy() {
    arsis::Scanner scanner;
    {
        const arsis::WordList words(string("κα_λός"));
        scanner.words = words;
    }
    CHECK(scanner.scan("καλός").pattern() == "HH");
}

void a_bad_list_names_its_line() {
    try {
        arsis::Corrections("# mine\nlimerick: θεά");
        CHECK(false);
    } catch (const arsis::ListError &error) {
        CHECK(error.status() == ARSIS_STATUS_BAD_LIST && error.line() == 2);
        CHECK(string(error.what()).find("line 2: before the colon") != string::npos);
    }
}

void languages_are_told() {
    const arsis::Detector detector;
    CHECK(detector.languages().size() == 25);
    CHECK(string(detector.detect(u"arma virumque cano, Troiae qui primus").code) == "lat");
    CHECK(string(detector.among("fra").detect("arma virumque cano").code) == "fra");
    const auto spans = detector.spans(u"The poem begins with μῆνιν ἄειδε θεά");
    CHECK(spans.size() == 2 && spans[1].start == 21 && string(spans[1].code) == "grc");
}

}  // namespace

int main(int argc, char **argv) {
    CHECK(argc == 2 && arsis::version() == arsis_version());
    std::ifstream file(argv[1]);
    string line;
    CHECK(std::getline(file, line));
    int failures = 0;
    while (std::getline(file, line)) {
        const Strings fields = split(line, "\t");
        string found = "error";
        try {
            found = run(fields[1], configured(fields[2], fields[4]), fields[3], fields[5]);
        } catch (const arsis::Error &) {
            // `found` says so.
        }
        if (fields[6] != "?" && found != fields[6]) {
            const auto differing =
                std::mismatch(found.begin(), found.end(), fields[6].begin(), fields[6].end());
            const size_t from = std::max<size_t>(differing.first - found.begin(), 100) - 100;
            std::cerr << fields[0] << ":\n  expected " << fields[6].substr(from, 400)
                      << "\n  found    " << found.substr(from, 400) << "\n";
            failures++;
        }
    }
    strings_of_either_width_are_taken();
    a_guess_that_is_too_small_is_mended();
    errors_carry_their_status();
    bad_text_names_its_place();
    a_page_has_places_in_its_runs();
    a_scansion_has_its_song();
    a_list_outlives_its_text_and_its_first_copy();
    a_bad_list_names_its_line();
    languages_are_told();
    return failures;
}
