#include "study/reading/list_shape.h"

#include <algorithm>
#include <map>
#include <set>
#include <vector>

#include "core/text/strings.h"

namespace broadside::study {
namespace {

using Likeness = ListShape::Likeness;

constexpr std::size_t kSampleBytes = 1 << 16;
constexpr std::size_t kSampleLines = 200;

// How the lines look when they are split in one way.
struct SplitCounts {
  int pairs = 0;       // lines with two sides
  int tight = 0;       // of those, with a separator that is not set as punctuation is
  int running_on = 0;  // that end as a sentence or a clause does, though their left side does not
  int words = 0;       // in all cells
  int left_words = 0;
  int cells = 0;
  std::map<int, int> widths;  // how many lines have each number of cells
  std::set<std::string_view> lefts;

  int most_of_one_width() const {
    int most = 0;
    for (const auto& [width, count] : widths) most = std::max(most, count);
    return most;
  }
  bool mostly_runs_on() const { return running_on * 2 > pairs; }
  // The left sides repeat, as the names in a dialogue do.
  bool has_speakers() const { return static_cast<int>(lefts.size()) * 3 <= pairs * 2; }
};

// What is quoted in the way of CSV loses the characters that might part it.
std::string with_quoted_cells_masked(std::string_view lines) {
  constexpr std::string_view kEdges = ",;\t\n";
  std::string text(lines);
  for (auto open = text.find('"'); open != std::string::npos; open = text.find('"', open + 1)) {
    const std::size_t before = lines.substr(0, open).find_last_not_of(' ');
    if (before != std::string::npos && kEdges.find(text[before]) == std::string::npos) continue;
    std::size_t close = text.find('"', open + 1);
    while (close != std::string::npos && text[close + 1] == '"') close = text.find('"', close + 2);
    if (close == std::string::npos) break;
    const std::size_t after = text.find_first_not_of(' ', close + 1);
    if (after != std::string::npos && kEdges.find(text[after]) == std::string::npos) continue;
    for (; open < close; ++open) {
      if (std::string_view(",;\t\n-=:").find(text[open]) != std::string::npos) text[open] = '_';
    }
  }
  return text;
}

// Each once, and without its number.
std::vector<std::string_view> sample_lines(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty() && lines.size() < kSampleLines) {
    const std::string_view line = without_list_marker(take_until(text, '\n'));
    const bool is_empty = line.find_first_not_of(",;\t\" -=") == std::string_view::npos;
    if (!is_empty && std::find(lines.begin(), lines.end(), line) == lines.end()) {
      lines.push_back(line);
    }
  }
  return lines;
}

bool ends_in_punctuation(std::string_view text) {
  for (const std::string_view quote : {"\"", "”", "’", "»", "」", " "}) {
    if (text.ends_with(quote)) text.remove_suffix(quote.size());
  }
  for (const std::string_view stop :
       {".", "!", "?", ",", ";", "…", "–", "—", "。", "！", "？", "，", "、", "؟", "।"}) {
    if (text.ends_with(stop)) return true;
  }
  return false;
}

int count_spaced_words(std::string_view text) {
  int words = 0;
  while (!text.empty()) words += take_until(text, ' ').empty() ? 0 : 1;
  return words;
}

void add_split_line(SplitCounts& counts, std::string_view line,
                    const std::vector<std::string_view>& cells) {
  if (cells.size() < 2) return;
  ++counts.pairs;
  ++counts.widths[static_cast<int>(cells.size())];
  counts.cells += static_cast<int>(cells.size());
  for (const std::string_view cell : cells) counts.words += count_spaced_words(cell);
  counts.left_words += count_spaced_words(cells.front());
  counts.lefts.insert(cells.front());
  if (ends_in_punctuation(line) && !ends_in_punctuation(cells.front())) ++counts.running_on;
}

// Neither before a space, nor inside a number.
bool has_tight_separator(std::string_view line, char separator) {
  for (std::size_t at = 1; at + 1 < line.size(); ++at) {
    if (line[at] != separator) continue;
    const std::string_view after = line.substr(at + 1);
    const bool ends_speech = after.starts_with("\" ") || after == "\"" || after.starts_with("”") ||
                             after.starts_with("’") || after.starts_with("' ");
    const bool is_in_number =
        separator == ',' && is_ascii_digit(line[at - 1]) && is_ascii_digit(line[at + 1]);
    if (!after.starts_with(' ') && !ends_speech && !is_in_number) return true;
  }
  return false;
}

SplitCounts split_by(char separator, const std::vector<std::string_view>& lines) {
  SplitCounts counts;
  for (const std::string_view line : lines) {
    std::vector<std::string_view> cells;
    for (std::string_view rest = line; !rest.empty();) {
      const std::string_view cell = trimmed(take_until(rest, separator));
      if (!cell.empty()) cells.push_back(cell);
    }
    add_split_line(counts, line, cells);
    if (cells.size() > 1 && (separator == '\t' || has_tight_separator(line, separator))) {
      ++counts.tight;
    }
  }
  return counts;
}

SplitCounts split_by(PairMark mark, const std::vector<std::string_view>& lines) {
  SplitCounts counts;
  for (const std::string_view line : lines) {
    const std::optional<TypedPair> pair = split_pair(line, mark);
    if (pair) add_split_line(counts, line, {pair->left, pair->right});
  }
  return counts;
}

// For a comma before a space, and a hyphen, which prose is full of.
Likeness likeness_of_weak(const SplitCounts& counts, int lines) {
  const bool is_regular = counts.pairs > 1 && counts.pairs * 3 >= lines * 2 &&
                          counts.most_of_one_width() * 5 >= counts.pairs * 4;
  if (!is_regular || counts.running_on * 3 > counts.pairs || counts.words > counts.cells * 3) {
    return Likeness::none;
  }
  const bool is_plain =
      counts.pairs > 2 && counts.running_on == 0 && counts.words <= counts.cells * 2;
  return is_plain ? Likeness::plain : Likeness::possible;
}

Likeness likeness_by_share(const SplitCounts& counts, int lines) {
  if (counts.pairs == 0 || counts.pairs * 2 < lines) return Likeness::none;
  return counts.pairs > 1 && counts.pairs * 5 >= lines * 3 ? Likeness::plain : Likeness::possible;
}

Likeness likeness_of_table(const SplitCounts& counts, char separator, int lines) {
  if (counts.tight * 2 <= counts.pairs) {
    return separator == '|' ? Likeness::none : likeness_of_weak(counts, lines);
  }
  if (counts.mostly_runs_on()) {
    const bool is_dialogue = counts.has_speakers() && counts.cells == counts.pairs * 2;
    const bool is_ragged = counts.most_of_one_width() * 3 < counts.pairs * 2 || lines == 1;
    if (is_dialogue || (is_ragged && separator != '\t')) return Likeness::none;
  }
  return likeness_by_share(counts, lines);
}

Likeness likeness_of_typed(const SplitCounts& counts, PairMark mark, int lines) {
  if (mark == PairMark::hyphen) {
    return std::min(likeness_of_weak(counts, lines), Likeness::possible);
  }
  const Likeness likeness = likeness_by_share(counts, lines);
  if (mark == PairMark::equals) return likeness;
  if (counts.has_speakers() && (mark == PairMark::colon || counts.mostly_runs_on())) {
    return Likeness::none;
  }
  if (counts.left_words > counts.pairs * 15) return Likeness::none;
  if (!counts.mostly_runs_on()) return likeness;
  // A glossary, or else prose with many dashes.
  const bool has_terms = counts.pairs > 1 && counts.left_words <= counts.pairs * 3;
  return has_terms ? std::min(likeness, Likeness::possible) : Likeness::none;
}

struct RankedShape {
  ListShape shape;
  std::pair<int, int> rank;  // the evidence, and then the regularity
};

RankedShape best_table(const std::vector<std::string_view>& lines, bool is_expected) {
  RankedShape best;
  for (const char separator : {'\t', ';', ',', '|'}) {
    const SplitCounts counts = split_by(separator, lines);
    // One "well, then" does not make two columns of one.
    const bool is_used = counts.tight > 0 || counts.pairs * 2 > static_cast<int>(lines.size());
    const Likeness likeness =
        is_expected && is_used
            ? Likeness::plain
            : likeness_of_table(counts, separator, static_cast<int>(lines.size()));
    const int evidence = separator == '\t'  ? 12 * counts.pairs
                         : separator == '|' ? 3 * counts.pairs
                                            : 4 * (counts.pairs + counts.tight);
    const std::pair rank(evidence + (is_expected ? counts.pairs : 0), counts.most_of_one_width());
    if (likeness == Likeness::none || rank < best.rank) continue;
    if (rank == best.rank) {
      best.shape.is_ambiguous = separator == ',' && best.shape.separator == ';';
    } else {
      best = {{.likeness = likeness, .separator = separator}, rank};
    }
  }
  return best;
}

RankedShape best_typed_list(const std::vector<std::string_view>& lines) {
  const int count = static_cast<int>(lines.size());
  RankedShape best;
  for (const PairMark mark : kPairMarks) {
    const SplitCounts counts = split_by(mark, lines);
    const Likeness likeness = likeness_of_typed(counts, mark, count);
    const int weight = mark == PairMark::hyphen ? 2 : mark == PairMark::colon ? 6 : 8;
    const std::pair rank(weight * counts.pairs, counts.pairs);
    if (likeness != Likeness::none && rank > best.rank) {
      best = {{.likeness = likeness, .mark = mark}, rank};
    }
  }
  // Some lists change their mark from line to line.
  SplitCounts mixed;
  for (const std::string_view line : lines) {
    const std::optional<TypedPair> pair = split_at_any_mark(line, PairMark::dash);
    if (pair) add_split_line(mixed, line, {pair->left, pair->right});
  }
  if (likeness_of_weak(mixed, count) == Likeness::plain && !mixed.has_speakers()) {
    best.shape.likeness = Likeness::plain;
    best.rank = std::max(best.rank, std::pair(6 * mixed.pairs, mixed.pairs));
  }
  return best;
}

}  // namespace

ListShape shape_of_list(std::string_view lines, Expecting expecting) {
  const std::string sample = with_quoted_cells_masked(lines.substr(0, kSampleBytes));
  const std::vector<std::string_view> sampled = sample_lines(sample);
  const RankedShape typed = best_typed_list(sampled);
  if (expecting == Expecting::typed_list) return typed.shape;
  const RankedShape table = best_table(sampled, expecting == Expecting::table);
  return table.rank > typed.rank ? table.shape : typed.shape;
}

}  // namespace broadside::study
