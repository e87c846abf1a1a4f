#include "games/brickout/content/level_set.h"

#include "core/error.h"
#include "core/text/strings.h"
#include "core/text/utf.h"
#include "games/brickout/content/grid.h"

namespace broadside::brickout {
namespace {

constexpr std::string_view kLevelTag = "Level:";
constexpr std::string_view kBricksTag = "Bricks:";
constexpr std::string_view kBonusTag = "Bonus:";
constexpr std::string_view kByteOrderMark = "\xef\xbb\xbf";
constexpr std::size_t kMaxTitleLength = 60;
constexpr std::size_t kMaxWarnings = 5;

bool has_tag(std::string_view line, std::string_view tag) {
  return ascii_lowercase(trimmed(line).substr(0, tag.size())) == ascii_lowercase(tag);
}

bool is_utf8(std::string_view text) {
  return to_utf8(to_utf16(text)) == text;
}

bool has_any_tag(std::string_view line) {
  return has_tag(line, kLevelTag) || has_tag(line, kBricksTag) || has_tag(line, kBonusTag);
}

// A line that is one full row of grid symbols is taken for a row, not a title or a comment.
bool looks_like_row(std::string_view line) {
  const bool all_symbols = std::all_of(line.begin(), line.end(), [](char symbol) {
    return symbol == '.' || court::brick_kind(symbol) != nullptr || court::bonus_for(symbol);
  });
  return all_symbols && line.size() >= kColumns && line.size() <= kColumns + 1;
}

// In quotation marks, or by its name or code if it is invisible.
std::string name_of_character(char32_t symbol) {
  if (symbol == U'\t') return tr("(a tab)");
  if (symbol == U'\u00a0') return tr("(a no-break space)");
  const bool is_unseen = is_control(symbol) || symbol == U'\u00ad' || symbol == U'\u3000' ||
                         (symbol >= U'\u2000' && symbol <= U'\u200f') || symbol == U'\u202f' ||
                         symbol == U'\ufeff';
  if (is_unseen) return fmt::format("U+{:04X}", std::uint32_t{symbol});
  std::string shown;
  append_utf8(shown, symbol);
  return '"' + shown + '"';
}

class Reader {
 public:
  explicit Reader(std::string_view bytes) : rest_(bytes) { advance(); }

  LevelSet read() {
    while (find_level()) set_.levels.push_back(read_level());
    if (set_.levels.empty()) {
      throw Error("no line starts with \"{}\", so it is not an LBreakout level set", kLevelTag);
    }
    return std::move(set_);
  }

  // Passes what may stand above or between blocks: a version, a title, comments, blank lines.
  bool find_level() {
    for (; !is_at_end_ && !has_tag(line_, kLevelTag); advance()) {
      if (has_any_tag(line_)) {
        fail(tr("a \"Level:\" line, the author and the title must come first"));
      }
      if (!set_.levels.empty() && looks_like_row(line_)) fail(tr("this grid has over 18 rows"));
    }
    return !is_at_end_;
  }

  Level read_heading() {
    advance();
    Level level;
    for (std::string* text : {&level.author, &level.title}) {
      *text = tidy_heading(line_);
      if (!is_utf8(line_)) {
        warn(
            tr_format("line {}: \"{}\" is not UTF-8; name the file's encoding, as in "
                      "--encoding windows-1252",
                      number_, *text));
      }
      advance();
    }
    expect(kBricksTag, tr("after the level's author and title"));
    return level;
  }

 private:
  void advance() {
    is_at_end_ = rest_.empty();
    number_ += is_at_end_ ? 0 : 1;
    const std::string_view::const_iterator end =
        std::find_if(rest_.begin(), rest_.end(), [](char c) { return c == '\n' || c == '\r'; });
    line_ = rest_.substr(0, end - rest_.begin());
    rest_.remove_prefix(line_.size());
    rest_.remove_prefix(std::min<std::size_t>(rest_.starts_with("\r\n") ? 2 : 1, rest_.size()));
    // Files that were joined together have one at the start of each.
    if (line_.starts_with(kByteOrderMark)) line_.remove_prefix(kByteOrderMark.size());
  }

  [[noreturn]] void fail(std::string_view cause) const {
    throw Error("line {} (level {}): {}", number_, set_.levels.size() + 1, cause);
  }

  void expect(std::string_view tag, std::string_view where) {
    while (!is_at_end_ && trimmed(line_).empty()) advance();
    if (!has_tag(line_, tag)) {
      fail(tr_format("expected \"{}\" {}, but found {}", tag, where,
                     is_at_end_ ? tr("the end of the file") : '"' + printable(line_, 30) + '"'));
    }
    indent_ = line_.substr(0, line_.find_first_not_of(" \t"));
    advance();
  }

  Level read_level() {
    Level level = read_heading();
    level.bricks =
        read_grid(tr_later("brick"), [](char c) { return court::brick_kind(c) != nullptr; });
    while (!is_at_end_ && trimmed(line_).empty()) advance();
    if (!is_at_end_ && !has_tag(line_, kLevelTag)) expect(kBonusTag, tr("after 18 rows of bricks"));
    level.bonuses =
        read_grid(tr_later("bonus"), [](char c) { return court::bonus_for(c).has_value(); });
    if (has_run_out_) {
      set_.warnings.push_back(tr_format(
          "the file ends within level {}, \"{}\", whose missing rows are read as empty; it may be "
          "cut short",
          set_.levels.size() + 1, level.title));
    }
    return level;
  }

  std::string read_grid(std::string_view what, bool (*is_known)(char)) {
    std::string grid;
    for (int row = 0; row < kRows; ++row, advance()) {
      has_run_out_ = is_at_end_;
      if (is_at_end_ || has_any_tag(line_)) break;
      std::string_view cells = line_;
      if (cells.starts_with(indent_)) cells.remove_prefix(indent_.size());
      for (int column = 0; column < kColumns; ++column) {
        const char32_t symbol = cells.empty() ? U'.' : take_code_point(cells);
        const bool is_empty = symbol == U'.' || symbol == U' ';
        const bool is_kept = !is_empty && symbol < 0x80 && is_known(static_cast<char>(symbol));
        grid += is_kept ? static_cast<char>(symbol) : '.';
        if (is_empty || is_kept || set_.warnings.size() > kMaxWarnings) continue;
        warn(tr_format("line {}, column {}: unknown {} character {} is read as empty", number_,
                       indent_.size() + column + 1, tr(what), name_of_character(symbol)));
      }
    }
    grid.resize(kCells, '.');
    return grid;
  }

  void warn(std::string warning) {
    if (set_.warnings.size() > kMaxWarnings) return;
    set_.warnings.push_back(set_.warnings.size() == kMaxWarnings ? tr("there are more warnings")
                                                                 : std::move(warning));
  }

  std::string_view rest_;
  std::string_view line_;
  std::string_view indent_;  // of the latest tag, which its rows are taken to share
  int number_ = 0;
  bool has_run_out_ = false;  // within the latest grid
  bool is_at_end_ = false;
  LevelSet set_;
};

}  // namespace

std::string tidy_heading(std::string_view line) {
  return std::string(trimmed(printable(trimmed(line), kMaxTitleLength)));
}

LevelSet read_level_set(std::string_view bytes) {
  return Reader(bytes).read();
}

std::vector<Level> read_levels_to_play(std::string_view bytes, int first) {
  std::vector<Level> levels = read_level_set(bytes).levels;
  if (first > std::ssize(levels)) {
    throw Error("there is no level {}; the set has {}", first, levels.size());
  }
  return levels;
}

std::string write_level_set(const std::vector<Level>& levels) {
  std::string text;
  const auto write_grid = [&](std::string_view tag, std::string_view grid) {
    text.append(tag) += '\n';
    for (; !grid.empty(); grid.remove_prefix(kColumns)) text.append(grid, 0, kColumns) += '\n';
  };
  for (const Level& level : levels) {
    text += fmt::format("{}\n{}\n{}\n", kLevelTag, level.author, level.title);
    write_grid(kBricksTag, level.bricks);
    write_grid(kBonusTag, level.bonuses);
  }
  return text;
}

bool looks_like_level_set(std::string_view bytes) {
  std::string start(bytes.substr(0, 4096));
  std::erase(start, '\0');  // which lets UTF-16 through
  // A set whose first heading is broken still has a tag on a line of its own, and rows.
  std::replace(start.begin(), start.end(), '\r', '\n');
  int tags = 0;
  int rows = 0;
  for (std::string_view rest = start; !rest.empty();) {
    const std::string_view line = trimmed(take_until(rest, '\n'));
    tags += has_any_tag(line) && line.find(':') + 1 == line.size() ? 1 : 0;
    rows += looks_like_row(line) ? 1 : 0;
  }
  if (tags > 0 && rows >= 3) return true;
  Reader reader(bytes.substr(0, 4096));
  try {
    if (!reader.find_level()) return false;
    reader.read_heading();
    return true;
  } catch (const Error&) {
    return false;
  }
}

}  // namespace broadside::brickout
