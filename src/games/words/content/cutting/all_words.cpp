#include "games/words/content/cutting/all_words.h"

#include "games/words/content/cutting/brick_cutter.h"
#include "games/words/content/cutting/hyphens.h"
#include "games/words/content/cutting/lines.h"
#include "games/words/content/cutting/wrapping.h"

namespace broadside::words {
namespace {

// A longer line is a paragraph, even among other lines.
constexpr int kLongestVerseColumns = 110;
constexpr std::size_t kLongestTitleBlock = 200;

// Only its letters and digits, since a table of contents seldom spells a heading exactly.
std::string spelling_of(std::u16string_view text, Characters& characters) {
  std::string spelling;
  while (!text.empty()) {
    const char32_t code_point = take_code_point(text);
    const Character& character = characters[code_point];
    if (!is_letter_or_digit(character)) continue;
    append_utf8(spelling, character.lower == 0 ? code_point : character.lower);
  }
  return spelling;
}

class ParagraphWriter {
 public:
  ParagraphWriter(const documents::Document& document, Characters& characters, ProgressMeter meter)
      : characters_(characters),
        is_plain_(document.format == documents::Format::text),
        wrapping_(is_plain_ ? document.text : std::u16string_view(), characters),
        hyphens_(is_plain_ ? document.text : std::u16string_view(), characters),
        cutter_(characters, meter) {}

  void add_part(const documents::Chapter* chapter, std::u16string_view text) {
    std::string title;  // what has yet to be seen of it
    if (chapter != nullptr) {
      cutter_.begin_chapter(chapter->title);
      title = spelling_of(to_utf16(chapter->title), characters_);
    }
    while (!text.empty()) {
      std::u16string_view block = take_block(text);
      if (take_from_title(block, title)) {
        while (!block.empty()) cutter_.add_line(LineStyle::heading, take_line(block));
      } else {
        add_block(block);
      }
    }
  }

  std::string finish() { return cutter_.finish(); }

 private:
  // Whether `block` is the heading, or the next part of it.
  bool take_from_title(std::u16string_view block, std::string& title) {
    if (title.empty()) return false;
    const std::string spelling =
        block.size() <= kLongestTitleBlock ? spelling_of(block, characters_) : "";
    const bool is_part = !spelling.empty() && title.starts_with(spelling);
    const bool is_heading = is_part || (!spelling.empty() && title.ends_with(spelling));
    title.erase(0, is_part ? spelling.size() : title.size());
    return is_heading;
  }

  void add_block(std::u16string_view block) {
    const Wrapping wrapping = wrapping_.of_block(is_plain_ ? block : u"");
    bool is_first = true;
    for (std::u16string_view line = take_line(block); !line.empty(); is_first = false) {
      paragraph_ = line;
      std::u16string_view next = take_line(block);
      for (; is_plain_ && !next.empty() && wrapping.flows(line, next); next = take_line(block)) {
        join(line, without_indent(next));
        line = next;
      }
      const bool is_alone = is_first && next.empty();
      if (is_alone || columns_of(paragraph_, characters_) > kLongestVerseColumns) {
        cutter_.add_line(LineStyle::paragraph, paragraph_);
      } else {
        cutter_.add_line(is_first ? LineStyle::first_line : LineStyle::line, paragraph_);
      }
      line = next;
    }
  }

  void join(std::u16string_view line, std::u16string_view next) {
    const Character& first = characters_.first_of(next);
    const bool is_han_before = characters_[line.back()].unspaced || is_full_width(line.back());
    const bool is_han_after = (first.unspaced && first.wide) || is_full_width(next.front());
    if (first.kind == Kind::letter && ends_hyphenated(line, characters_)) {
      if (hyphens_.loses_hyphen(line, next)) paragraph_.pop_back();
    } else if (!is_han_before || !is_han_after) {
      paragraph_ += u' ';
    }
    paragraph_ += next;
  }

  Characters& characters_;
  bool is_plain_;  // in other formats, every line end is the author's
  Wrapping wrapping_;
  Hyphens hyphens_;
  BrickCutter cutter_;
  std::u16string paragraph_;
};

}  // namespace

std::string all_words(const documents::Document& document, Characters& characters,
                      ProgressMeter meter) {
  ParagraphWriter writer(document, characters, meter);
  for_each_part(document, [&](const documents::Chapter* chapter, std::u16string_view text) {
    writer.add_part(chapter, text);
  });
  return writer.finish();
}

}  // namespace broadside::words
