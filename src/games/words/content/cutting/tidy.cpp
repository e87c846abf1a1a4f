#include "games/words/content/cutting/tidy.h"

#include "games/words/content/cutting/lines.h"

namespace broadside::words {
namespace {

constexpr char16_t kEscape = 0x1b;
constexpr char16_t kSoftHyphen = 0xad;
// Normalising is quadratic in the marks on one letter; Unicode's stream-safe limit bounds it.
constexpr int kMaxMarksInARow = 30;
constexpr std::size_t kUnitsComposedAtOnce = 1 << 16;

// The length of the terminal control sequence, such as ESC [ 1 ; 31 m, at the front of `text`.
std::size_t control_sequence_length(std::u16string_view text) {
  if (text.size() < 3 || text[0] != kEscape) return 0;
  if (text[1] == u'(') return 3;  // `tput sgr0` selects a character set too
  if (text[1] != u'[') return 0;
  std::size_t last = 2;
  while (last < text.size() && text[last] >= u' ' && text[last] < u'@') ++last;
  return last < text.size() && text[last] >= u'@' && text[last] <= u'~' ? last + 1 : 0;
}

// A soft hyphen at the end of a line takes the line end with it.
std::size_t soft_hyphen_length(std::u16string_view text, Characters& characters) {
  std::size_t end = 1;
  for (const char16_t unit : {u'\r', u'\n'}) {
    if (end < text.size() && text[end] == unit) ++end;
  }
  return end < text.size() && characters[text[end]].kind == Kind::letter ? end : 1;
}

// How many units at the front of `text` are to go.
std::size_t noise_length(std::u16string_view text, WordRule rule, Characters& characters) {
  const char16_t unit = text.front();
  if (unit == kSoftHyphen) return soft_hyphen_length(text, characters);
  if (unit == 0x2060 || unit == 0xfeff || text.starts_with(u"\r\n")) return 1;
  if (const std::size_t length = control_sequence_length(text); length > 0) return length;
  const bool is_control = unit < u' ' || (unit >= 0x7f && unit < 0xa0);
  return rule == WordRule::all && is_control && characters[unit].sign != Sign::space ? 1 : 0;
}

// What stands for `unit` when every word is kept. Empty for itself.
std::u16string_view replacement_of(char16_t unit) {
  static constexpr std::array<std::u16string_view, 7> kLatin{u"ff",  u"fi", u"fl", u"ffi",
                                                             u"ffl", u"st", u"st"};
  static constexpr std::array<std::u16string_view, 5> kArmenian{u"մն", u"մե", u"մի", u"վն", u"մխ"};
  static constexpr std::array<std::u16string_view, 4> kLamAlef{u"\u0644\u0622", u"\u0644\u0623",
                                                               u"\u0644\u0625", u"\u0644\u0627"};
  // Punctuation as it is turned for writing in columns, which PDFs keep.
  constexpr std::u16string_view kUpright = u"，、。：；！？〖〗…";
  constexpr std::u16string_view kUprightBrackets = u"（）｛｝〔〕【】《》〈〉「」『』";
  if (unit >= 0xfe10 && unit <= 0xfe19) return kUpright.substr(unit - 0xfe10, 1);
  if (unit >= 0xfe35 && unit <= 0xfe44) return kUprightBrackets.substr(unit - 0xfe35, 1);
  if (unit >= 0xfb00 && unit <= 0xfb06) return kLatin[unit - 0xfb00];
  if (unit >= 0xfb13 && unit <= 0xfb17) return kArmenian[unit - 0xfb13];
  if (unit >= 0xfef5 && unit <= 0xfefc) return kLamAlef[(unit - 0xfef5) / 2];
  if (unit == 0x2029) return u"\n\n";
  return unit == u'\v' || unit == 0x85 || unit == 0x2028 ? u"\n" : u"";
}

void append_character(std::u16string& kept, std::u16string_view character, WordRule rule) {
  if (character.front() == u'\r') character = u"\n";
  const std::u16string_view other = rule == WordRule::all ? replacement_of(character.front()) : u"";
  for (const char16_t unit : other.empty() ? character : other) kept += unit;
}

// Whether it never combines with what comes before it.
bool is_safe_to_part_before(char16_t unit) {
  return unit < 0x300 || (unit >= 0x4e00 && unit < 0xd800);
}

// Printable ASCII and the common Han letters are the bulk of a text, and need no table look-up.
bool is_tidy_already(char16_t unit) {
  return (unit >= u' ' && unit <= u'~') || (unit >= 0x4e00 && unit < 0xa000);
}

std::size_t tidy_length(std::u16string_view text) {
  const std::size_t most = std::min(text.size(), kUnitsComposedAtOnce);
  std::size_t length = 0;
  while (length < most && is_tidy_already(text[length])) ++length;
  return length;
}

void append_tidied(std::u16string& tidy, std::u16string_view text, WordRule rule,
                   Characters& characters, ProgressMeter& meter) {
  std::u16string kept;
  const auto compose_kept = [&] {
    if (!kept.empty()) tidy += characters.unicode().compose(kept);
    meter.advance(kept.size());
    kept.clear();
  };
  int marks = 0;
  while (!text.empty()) {
    if (kept.size() >= kUnitsComposedAtOnce && is_safe_to_part_before(text.front())) compose_kept();
    const std::u16string_view from = text;
    if (const std::size_t plain = tidy_length(text); plain > 0) {
      kept += text.substr(0, plain);
      text.remove_prefix(plain);
      marks = 0;
    } else if (const std::size_t length = noise_length(text, rule, characters); length > 0) {
      text.remove_prefix(length);
    } else {
      marks = characters.take(text).kind == Kind::mark ? marks + 1 : 0;
      if (marks > kMaxMarksInARow) continue;
      append_character(kept, from.substr(0, from.size() - text.size()), rule);
    }
  }
  compose_kept();
}

}  // namespace

documents::Document tidied(const documents::Document& document, WordRule rule,
                           Characters& characters, ProgressMeter meter) {
  documents::Document tidy{document.format, document.title};
  tidy.text.reserve(document.text.size());
  for_each_part(document, [&](const documents::Chapter* chapter, std::u16string_view text) {
    if (chapter != nullptr) tidy.chapters.push_back({chapter->title, tidy.text.size()});
    append_tidied(tidy.text, text, rule, characters, meter);
  });
  return tidy;
}

}  // namespace broadside::words
