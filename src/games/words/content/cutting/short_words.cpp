#include "games/words/content/cutting/short_words.h"

#include <algorithm>
#include <utility>

#include "games/words/content/cutting/lines.h"
#include "games/words/content/stored_form.h"
#include "games/words/content/word.h"

namespace broadside::words {
namespace {

class ShortCutter {
 public:
  ShortCutter(Characters& characters, ProgressMeter meter)
      : characters_(characters), meter_(meter) {}

  std::int64_t left_out() const { return left_out_; }

  // Cuts `text` into lines, and those into runs of letters, marks and digits.
  std::string cut(std::u16string_view text) {
    while (!text.empty()) {
      const std::u16string_view from = text;
      const Character& first = characters_.take(text);
      if (from.front() == u'\n') end_line();
      meter_.advance(1);
      // A mark with no letter under it, as after an emoji, starts no word.
      if (first.kind == Kind::other || first.kind == Kind::mark) continue;

      bool is_unspaced = first.unspaced;
      for (auto rest = text; !rest.empty(); text = rest) {
        const Character& next = characters_.take(rest);
        const bool is_full = is_unspaced && from.size() - text.size() >= kMaxRunUnits;
        if ((next.kind == Kind::other && !joins(*(text.data() - 1), text)) || is_full) break;
        is_unspaced = is_unspaced || next.unspaced;
      }
      meter_.advance(from.size() - text.size() - 1);
      add_run(from.substr(0, from.size() - text.size()), is_unspaced);
    }
    end_line();
    return std::exchange(lines_, {});
  }

 private:
  // Whether `text` starts with a joiner of the word before it. Malayalam ends words with one.
  bool joins(char16_t before, std::u16string_view text) {
    if (!is_joiner(text.front())) return false;
    const std::size_t next = text.substr(0, kMaxWordBytes).find_first_not_of(u"\u200c\u200d");
    return characters_[before].kind == Kind::mark ||
           (next < text.size() && characters_.first_of(text.substr(next)).kind != Kind::other);
  }

  void add_run(std::u16string_view run, bool is_unspaced) {
    for (auto rest = run; !has_direction_ && !rest.empty();) {
      const Character& character = characters_.take(rest);
      has_direction_ = character.kind == Kind::letter;
      is_right_to_left_ = has_direction_ && character.right_to_left;
    }
    if (!is_unspaced) return add_word(run);
    std::size_t start = 0;
    for (const std::size_t end : characters_.unicode().word_ends(run)) {
      add_word(run.substr(start, end - start));
      start = end;
    }
  }

  void add_word(std::u16string_view word) {
    if (!add_if_short(word)) ++left_out_;
  }

  bool add_if_short(std::u16string_view word) {
    if (word.size() > kMaxWordBytes) return false;
    const bool is_ascii =
        std::all_of(word.begin(), word.end(), [](char16_t u) { return u < 0x80; });
    const int length = is_ascii ? static_cast<int>(word.size()) : length_of(word);
    if (length < kShortestWord || length > kLongestWord) return false;
    const std::string text = to_utf8(word);
    if (text.size() > kMaxWordBytes) return false;
    if (!line_.empty()) line_ += ' ';
    line_ += text;
    if (is_ascii) return true;
    for (const int note : {length, score_of(word)}) (line_ += '/') += std::to_string(note);
    return true;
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
    for (const std::size_t end : characters_.unicode().cluster_ends(word)) {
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

  Characters& characters_;
  ProgressMeter meter_;
  std::int64_t left_out_ = 0;
  std::string lines_;
  std::string line_;
  bool has_direction_ = false;
  bool is_right_to_left_ = false;
};

}  // namespace

ShortWords lines_of_words(const documents::Document& document, Characters& characters,
                          ProgressMeter meter) {
  ShortWords words;
  ShortCutter cutter(characters, meter);
  for_each_part(document, [&](const documents::Chapter* chapter, std::u16string_view text) {
    const std::string lines = cutter.cut(text);
    if (chapter != nullptr && !lines.empty()) words.stored += chapter_line(chapter->title);
    words.stored += lines;
  });
  if (!words.stored.empty() && !document.chapters.empty()) {
    words.stored.insert(0, header_line(WordRule::short_words));
  }
  words.left_out = cutter.left_out();
  return words;
}

}  // namespace broadside::words
