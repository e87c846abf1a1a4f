#include "games/words/content/text.h"

#include <algorithm>
#include <array>
#include <memory>
#include <vector>

#include "core/error.h"
#include "core/utf.h"
#include "games/words/content/word.h"

namespace broadside::words {
namespace {

using Kind = Character::Kind;

constexpr char16_t kEscape = 0x1b;
// Normalising is quadratic in the marks on one letter; Unicode's stream-safe limit bounds it.
constexpr int kMaxMarksInARow = 30;
// Dictionaries are slow on a long run. No real sentence is this long without punctuation.
constexpr std::size_t kMaxRunUnits = 1024;

// Asks the platform about each code point once.
class Characters {
 public:
  explicit Characters(Unicode& unicode) : unicode_(unicode), pages_(0x110000 / kPageSize) {}

  const Character& operator[](char32_t code_point) {
    auto& page = pages_[code_point / kPageSize];
    if (!page) {
      page = std::make_unique<Page>();
      const char32_t first = code_point - code_point % kPageSize;
      for (char32_t at = 0; at < kPageSize; ++at) (*page)[at] = unicode_.classify(first + at);
    }
    return (*page)[code_point % kPageSize];
  }

  // Takes one code point off `text`.
  const Character& take(std::u16string_view& text) {
    if (text.front() >= 0xd800) return (*this)[take_code_point(text)];
    const char16_t unit = text.front();
    text.remove_prefix(1);
    return (*this)[unit];
  }

 private:
  static constexpr char32_t kPageSize = 32;
  using Page = std::array<Character, kPageSize>;

  Unicode& unicode_;
  std::vector<std::unique_ptr<Page>> pages_;
};

// The length of the terminal control sequence, such as ESC [ 1 ; 31 m, at the front of `text`.
std::size_t control_sequence_length(std::u16string_view text) {
  if (text.size() < 3 || text[0] != kEscape) return 0;
  if (text[1] == u'(') return 3;  // `tput sgr0` selects a character set too
  if (text[1] != u'[') return 0;
  std::size_t last = 2;
  while (last < text.size() && text[last] >= u' ' && text[last] < u'@') ++last;
  return last < text.size() && text[last] >= u'@' && text[last] <= u'~' ? last + 1 : 0;
}

std::u16string without_noise(std::u16string_view text, Characters& characters) {
  std::u16string kept;
  kept.reserve(text.size());
  int marks = 0;
  while (!text.empty()) {
    if (const std::size_t length = control_sequence_length(text); length > 0) {
      text.remove_prefix(length);
      continue;
    }
    const char16_t* start = text.data();
    marks = characters.take(text).kind == Kind::mark ? marks + 1 : 0;
    for (; marks <= kMaxMarksInARow && start != text.data(); ++start) kept += *start;
  }
  return kept;
}

class WordCutter {
 public:
  WordCutter(Unicode& unicode, Characters& characters)
      : unicode_(unicode), characters_(characters) {}

  // Cuts `text` into lines, and those into runs of letters, marks and digits.
  std::string set(std::u16string_view text) {
    while (!text.empty()) {
      const std::u16string_view from = text;
      const Character& first = characters_.take(text);
      if (from.front() == u'\n' || from.front() == u'\r') end_line();
      // A mark with no letter under it, as after an emoji, starts no word.
      if (first.kind == Kind::other || first.kind == Kind::mark) continue;

      bool is_unspaced = first.unspaced;
      for (auto rest = text; !rest.empty(); text = rest) {
        const Character& next = characters_.take(rest);
        const bool is_full = is_unspaced && from.size() - text.size() >= kMaxRunUnits;
        if (next.kind == Kind::other || is_full) break;
        is_unspaced = is_unspaced || next.unspaced;
      }
      add_run(from.substr(0, from.size() - text.size()), is_unspaced);
    }
    end_line();
    return std::move(lines_);
  }

 private:
  void add_run(std::u16string_view run, bool is_unspaced) {
    for (auto rest = run; !has_direction_ && !rest.empty();) {
      const Character& character = characters_.take(rest);
      has_direction_ = character.kind == Kind::letter;
      is_right_to_left_ = has_direction_ && character.right_to_left;
    }
    if (!is_unspaced) return add_word(run);
    std::size_t start = 0;
    for (const std::size_t end : unicode_.word_ends(run)) {
      add_word(run.substr(start, end - start));
      start = end;
    }
  }

  void add_word(std::u16string_view word) {
    if (word.size() > kMaxWordBytes) return;
    const bool is_ascii =
        std::all_of(word.begin(), word.end(), [](char16_t u) { return u < 0x80; });
    const int length = is_ascii ? static_cast<int>(word.size()) : length_of(word);
    if (length < kShortestWord || length > kLongestWord) return;
    const std::string text = to_utf8(word);
    if (text.size() > kMaxWordBytes) return;
    if (!line_.empty()) line_ += ' ';
    line_ += text;
    if (!is_ascii) line_ += '/' + std::to_string(length) + '/' + std::to_string(score_of(word));
  }

  // Before the Indic scripts, and among kana and Han, only a mark joins a letter's cluster.
  bool stands_alone(char16_t unit) {
    return (unit < 0x900 || (unit >= 0x3000 && unit < 0xa000)) &&
           characters_[unit].kind != Kind::mark;
  }

  int length_of(std::u16string_view word) {
    int length = 0;
    // Asking the platform for clusters would take most of the time of reading a text.
    if (std::all_of(word.begin(), word.end(),
                    [this](char16_t unit) { return stands_alone(unit); })) {
      for (const char16_t unit : word) length += characters_[unit].wide ? 2 : 1;
      return length;
    }
    std::size_t start = 0;
    for (const std::size_t end : unicode_.cluster_ends(word)) {
      std::u16string_view cluster = word.substr(start);
      length += characters_.take(cluster).wide ? 2 : 1;
      start = end;
    }
    return length;
  }

  int score_of(std::u16string_view word) {
    int score = 0;
    while (!word.empty()) {
      const Character& character = characters_.take(word);
      if (character.kind == Kind::letter) score += letter_score(character.plain);
    }
    return score;
  }

  void end_line() {
    if (!line_.empty()) lines_.append(is_right_to_left_ ? kRightToLeft : "").append(line_) += '\n';
    line_.clear();
    has_direction_ = is_right_to_left_ = false;
  }

  Unicode& unicode_;
  Characters& characters_;
  std::string lines_;
  std::string line_;
  bool has_direction_ = false;
  bool is_right_to_left_ = false;
};

}  // namespace

std::string lines_of_words(std::u16string_view text, Unicode& unicode) {
  Characters characters(unicode);
  const std::u16string composed = unicode.compose(without_noise(text, characters));
  return WordCutter(unicode, characters).set(composed);
}

std::string read_words(std::string_view bytes, const std::string& encoding, Unicode& unicode) {
  if (bytes.empty()) throw Error("it is empty; bring a text with some words in it");
  if (bytes.starts_with("%PDF-")) {
    throw Error("it is a PDF, not plain text; save it as text first (pdftotext does that)");
  }
  if (bytes.starts_with("PK\3\4")) {
    throw Error("it is a ZIP archive or an office document; save it as plain text first");
  }
  const std::u16string text = unicode.decode(bytes, encoding);
  if (text.find(u'\0') != std::u16string::npos) {
    throw Error(
        "it holds NUL bytes, so it is not plain text; if it is UTF-16, give --encoding "
        "utf-16le or utf-16be");
  }
  std::string lines = lines_of_words(text, unicode);
  if (lines.empty()) {
    throw Error("it has no words of {} to {} letters; bring another text", kShortestWord,
                kLongestWord);
  }
  return lines;
}

}  // namespace broadside::words
