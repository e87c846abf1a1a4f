#include "study/reading/typed_list.h"

#include <span>
#include <utility>

#include "core/text/strings.h"

namespace broadside::study {
namespace {

// In the order in which they are tried.
std::span<const std::string_view> spellings_of(PairMark mark) {
  static constexpr std::array<std::string_view, 7> kEquals{" = ", "=>", "-->", "->",
                                                           "→",   "＝", "="};
  static constexpr std::array<std::string_view, 10> kDash{" - ", " – ", " — ", " -- ", " − ",
                                                          "–",   "—",   "－",  "- ",   " -"};
  static constexpr std::array<std::string_view, 4> kColon{" :: ", ": ", "：", ":"};
  static constexpr std::array<std::string_view, 1> kHyphen{"-"};
  if (mark == PairMark::equals) return kEquals;
  if (mark == PairMark::dash) return kDash;
  if (mark == PairMark::colon) return kColon;
  return kHyphen;
}

// As in 10:30, 1914–1918 and https://.
bool is_inside_a_word(std::string_view line, std::size_t at, std::string_view spelling) {
  const std::string_view after = line.substr(at + spelling.size());
  if (spelling == ":" && after.starts_with("//")) return true;
  return (spelling == ":" || spelling == "–") && is_ascii_digit(line[at - 1]) && !after.empty() &&
         is_ascii_digit(after.front());
}

bool has_list_marker(std::string_view line) {
  return without_list_marker(line).size() != trimmed(line).size();
}

// Otherwise a number is a part of its card, as in "1. Mai".
bool is_mostly_marked(std::string_view lines, PairMark usual) {
  int balance = 0;
  for (int pairs = 0; !lines.empty() && pairs < 200;) {
    const std::string_view line = take_until(lines, '\n');
    if (!split_pair(line, usual)) continue;
    ++pairs;
    balance += has_list_marker(line) ? 1 : -1;
  }
  return balance > 0;
}

}  // namespace

std::string_view without_list_marker(std::string_view line) {
  line = trimmed(line);
  for (const std::string_view bullet :
       {"- ", "-\t", "– ", "* ", "*\t", "•", "◦", "▪", "·", "・", "\uf0b7"}) {
    if (line.starts_with(bullet)) return trimmed(line.substr(bullet.size()));
  }
  std::string_view rest = line.substr(line.starts_with('(') ? 1 : 0);
  const bool is_lettered = rest.size() > 2 && rest[0] >= 'a' && rest[0] <= 'z' && rest[1] == ')';
  const std::size_t length = is_lettered ? 1 : rest.find_first_not_of("0123456789");
  if (length == 0 || length > 6) return line;
  rest.remove_prefix(length);
  for (const std::string_view stop : {".)", ".", ")", "．", "、", "）"}) {
    if (!rest.starts_with(stop) || rest.size() == stop.size()) continue;
    return is_ascii_digit(rest[stop.size()]) ? line : trimmed(rest.substr(stop.size()));
  }
  return line;
}

std::optional<TypedPair> split_pair(std::string_view line, PairMark mark) {
  line = trimmed(line);
  for (const std::string_view spelling : spellings_of(mark)) {
    std::size_t at = line.find(spelling, 1);
    while (at != std::string_view::npos && is_inside_a_word(line, at, spelling)) {
      at = line.find(spelling, at + 1);
    }
    if (at == std::string_view::npos) continue;
    const TypedPair pair{trimmed(line.substr(0, at)), trimmed(line.substr(at + spelling.size()))};
    if (!pair.right.empty()) return pair;
  }
  return std::nullopt;
}

std::optional<TypedPair> split_at_any_mark(std::string_view line, PairMark usual) {
  std::optional<TypedPair> pair = split_pair(line, usual);
  for (const PairMark mark : {PairMark::equals, PairMark::dash, PairMark::colon}) {
    if (!pair && mark != usual) pair = split_pair(line, mark);
  }
  return pair;
}

documents::Table read_typed_list(std::string_view lines, PairMark usual) {
  const bool is_marked = is_mostly_marked(lines, usual);
  documents::TableWriter writer;
  bool is_first = true;
  for (int number = 1; !lines.empty() && !writer.is_full(); ++number) {
    const std::string_view line = trimmed(take_until(lines, '\n'));
    if (line.empty()) continue;
    const std::optional<TypedPair> pair =
        split_at_any_mark(is_marked ? without_list_marker(line) : line, usual);
    // A title may look like a pair, as "Unit 4: Animals" does, but not like the list's own.
    const bool is_unlike =
        is_marked ? !has_list_marker(line) : !split_pair(line, usual) && lines.starts_with('\n');
    const bool is_title = std::exchange(is_first, false) && is_unlike;
    writer.begin_row(number);
    writer.set_cell(0, pair && !is_title ? pair->left : line);
    if (pair && !is_title) writer.set_cell(1, pair->right);
  }
  return writer.finish();
}

}  // namespace broadside::study
