#include "games/words/content/cutting/brick_cutter.h"

#include <algorithm>
#include <utility>

#include "games/words/content/cutting/glyph_of.h"

namespace broadside::words {
namespace {

constexpr std::size_t kNoCut = std::u16string_view::npos;
constexpr std::u16string_view kDashesAndEllipses = u"‒–—―⸺⸻…‥⋯";
// Besides opening brackets and quotation marks, these belong to the word after them.
constexpr std::u16string_view kLeadingSigns = u"¿¡#§№";
// Endings are joined to a Japanese word while it is shorter than this.
constexpr std::size_t kLongestInflected = 5;

bool is_hiragana(char16_t unit) {
  return unit >= u'ぁ' && unit <= u'ゖ';
}

// Just after the last dash or ellipsis in `gap`, typed ones such as "--" and "..." included.
std::size_t end_of_dash(std::u16string_view gap) {
  for (std::size_t end = gap.size(); end > 0; --end) {
    const std::u16string_view head = gap.substr(0, end);
    if (is_among(head.back(), kDashesAndEllipses) || head.ends_with(u"--") ||
        head.ends_with(u"...")) {
      return end;
    }
  }
  return kNoCut;
}

}  // namespace

void BrickCutter::add_line(LineStyle style, std::u16string_view text) {
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  const std::u16string_view lead = take_gap(text);
  if (text.empty()) return;

  lines_ += std::exchange(chapter_, {});
  lines_ += line_tag(style, is_right_to_left(text));
  write(lead);
  for (Run run = take_run(text); !run.text.empty();) {
    if (run.is_unspaced) {
      write_unspaced(run.text);
    } else {
      write(run.text);
    }
    const std::u16string_view gap = take_gap(text);
    const Run next = take_run(text);
    if (next.text.empty() || is_letter_spacing(run, gap, next)) {
      write(gap);
    } else {
      write_gap(gap, run.is_unspaced || next.is_unspaced);
    }
    run = next;
  }
  lines_ += '\n';
}

std::string BrickCutter::finish() {
  if (lines_.empty()) return "";
  GlyphTable glyphs;
  for (char32_t code_point = 0; code_point < is_used_.size(); ++code_point) {
    if (is_used_[code_point]) glyphs.set(code_point, glyph_of(code_point, characters_[code_point]));
  }
  return header_line(WordRule::all) + glyphs.stored() + lines_;
}

// A mark with no letter under it, as after an emoji, is part of the gap.
std::u16string_view BrickCutter::take_gap(std::u16string_view& text) {
  const std::u16string_view from = text;
  for (auto rest = text; !rest.empty() && !is_letter_or_digit(characters_.take(rest));) {
    meter_.advance(text.size() - rest.size());
    text = rest;
  }
  return from.substr(0, from.size() - text.size());
}

BrickCutter::Run BrickCutter::take_run(std::u16string_view& text) {
  if (text.empty()) return {};
  const std::u16string_view from = text;
  const bool is_unspaced = characters_.take(text).unspaced;
  for (auto rest = text; !rest.empty(); text = rest) {
    const Character& next = characters_.take(rest);
    if (next.kind == Kind::mark || is_joiner(text.front())) continue;
    if (next.kind == Kind::other || next.unspaced != is_unspaced) break;
    if (from.size() - text.size() >= kMaxRunUnits) break;
  }
  meter_.advance(from.size() - text.size());
  return {from.substr(0, from.size() - text.size()), is_unspaced};
}

bool BrickCutter::is_right_to_left(std::u16string_view text) {
  while (!text.empty()) {
    const Character& character = characters_.take(text);
    if (character.kind == Kind::letter) return character.right_to_left;
  }
  return false;
}

// Old title pages have "L O N D O N", with no-break spaces.
bool BrickCutter::is_letter_spacing(const Run& before, std::u16string_view gap, const Run& after) {
  const auto is_lone_capital = [this](std::u16string_view run) {
    return run.size() == 1 &&
           (characters_[run[0]].lower != 0 || characters_[run[0]].kind == Kind::digit);
  };
  return gap == u"\u00a0" && is_lone_capital(before.text) && is_lone_capital(after.text);
}

void BrickCutter::write_gap(std::u16string_view gap, bool is_beside_unspaced) {
  if (gap == u" ") {
    lines_ += kSpacedCut;
  } else if (const std::size_t space = cut_at_space(gap); space != kNoCut) {
    std::size_t end = space;
    while (end > 0 && is_space(gap[end - 1])) --end;
    write(gap.substr(0, end));
    lines_ += kSpacedCut;
    write(gap.substr(space + 1));
  } else if (const std::size_t cut = cut_without_space(gap, is_beside_unspaced); cut != kNoCut) {
    write(gap.substr(0, cut));
    lines_ += kCloseCut;
    write(gap.substr(cut));
  } else {
    write(gap);
  }
}

// The space before the first sign that opens something, or else the last space.
std::size_t BrickCutter::cut_at_space(std::u16string_view gap) {
  std::size_t last = kNoCut;
  for (std::size_t at = 0; at < gap.size(); ++at) {
    if (is_space(gap[at])) {
      last = at;
    } else if (last != kNoCut && last + 1 == at &&
               (characters_[gap[at]].sign == Sign::opening || is_among(gap[at], kLeadingSigns))) {
      break;
    }
  }
  return last;
}

std::size_t BrickCutter::cut_without_space(std::u16string_view gap, bool is_beside_unspaced) {
  const auto is_wide_stop = [this](char16_t unit) {
    return is_full_width(unit) && unit != u'．' && characters_[unit].sign != Sign::other;
  };
  if (is_beside_unspaced || std::any_of(gap.begin(), gap.end(), is_wide_stop)) {
    std::size_t cut = 0;
    while (cut < gap.size() && characters_[gap[cut]].sign != Sign::opening) ++cut;
    return cut;
  }
  std::size_t cut = end_of_dash(gap);
  while (cut < gap.size() && is_among(gap[cut], u")]”,;:.!?")) ++cut;
  return cut;
}

// The dictionary gives each ending of a Japanese verb as a word. They stay on their verb.
void BrickCutter::write_unspaced(std::u16string_view run) {
  std::size_t brick = 0;
  std::size_t start = 0;
  for (const std::size_t end : characters_.unicode().word_ends(run)) {
    const bool is_lone_kana =
        start > 0 && end == start + 1 && is_hiragana(run[start]) && is_hiragana(run[start - 1]);
    const bool is_ending =
        (is_lone_kana || run[start] == u'っ') && start - brick < kLongestInflected;
    if (start > 0 && !is_ending) {
      lines_ += kCloseCut;
      brick = start;
    }
    write(run.substr(start, end - start));
    start = end;
  }
}

void BrickCutter::write(std::u16string_view text) {
  while (!text.empty()) {
    if (text.front() > u' ' && text.front() <= u'~') {
      lines_ += static_cast<char>(text.front());
      text.remove_prefix(1);
      continue;
    }
    char32_t code_point = take_code_point(text);
    if (characters_[code_point].sign == Sign::space) {
      if (!text.empty() && is_space(text.front())) continue;
      code_point = kInnerSpace;
    }
    if (code_point >= is_used_.size()) is_used_.resize(code_point + 1);
    is_used_[code_point] = true;
    append_utf8(lines_, code_point);
  }
}

}  // namespace broadside::words
