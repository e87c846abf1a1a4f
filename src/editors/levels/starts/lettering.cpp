#include "editors/levels/starts/lettering.h"

#include <algorithm>
#include <array>
#include <utility>

#include "core/text/strings.h"
#include "core/text/utf.h"
#include "editors/levels/starts/mosaic.h"

namespace broadside::editors {
namespace {

constexpr int kCapitalRows = 5;
constexpr int kLinesOnALevel = 3;
// Neighbours differ, since letters may touch.
constexpr std::string_view kLetterColours = "dhgefi";

struct Capital {
  char letter = 0;
  std::string_view rows;  // with a space after each but the last

  int width() const { return static_cast<int>(rows.find(' ')); }
};

constexpr std::array<Capital, 42> kCapitals{{
    {'a', ".#. #.# ### #.# #.#"},
    {'b', "##. #.# ##. #.# ##."},
    {'c', ".## #.. #.. #.. .##"},
    {'d', "##. #.# #.# #.# ##."},
    {'e', "### #.. ##. #.. ###"},
    {'f', "### #.. ##. #.. #.."},
    {'g', ".## #.. #.# #.# .##"},
    {'h', "#.# #.# ### #.# #.#"},
    {'i', "# # # # #"},
    {'j', "..# ..# ..# #.# .#."},
    {'k', "#.# #.# ##. #.# #.#"},
    {'l', "#. #. #. #. ##"},
    {'m', "#...# ##.## #.#.# #...# #...#"},
    {'n', "#..# ##.# #.## #..# #..#"},
    {'o', "### #.# #.# #.# ###"},
    {'p', "##. #.# ##. #.. #.."},
    {'q', "### #.# #.# ##. .##"},
    {'r', "##. #.# ##. #.# #.#"},
    {'s', ".## #.. .#. ..# ##."},
    {'t', "### .#. .#. .#. .#."},
    {'u', "#.# #.# #.# #.# ###"},
    {'v', "#.# #.# #.# #.# .#."},
    {'w', "#...# #...# #.#.# ##.## #...#"},
    {'x', "#.# #.# .#. #.# #.#"},
    {'y', "#.# #.# .#. .#. .#."},
    {'z', "### ..# .#. #.. ###"},
    {'0', ".#. #.# #.# #.# .#."},
    {'1', ".#. ##. .#. .#. ###"},
    {'2', "##. ..# .#. #.. ###"},
    {'3', "##. ..# .#. ..# ##."},
    {'4', "#.# #.# ### ..# ..#"},
    {'5', "### #.. ##. ..# ##."},
    {'6', ".## #.. ### #.# ###"},
    {'7', "### ..# .#. .#. .#."},
    {'8', "### #.# ### #.# ###"},
    {'9', "### #.# ### ..# ##."},
    {'!', "# # # . #"},
    {'?', "##. ..# .#. ... .#."},
    {'.', ". . . . #"},
    {',', ". . . # #"},
    {'\'', "# # . . ."},
    {'-', ".. .. ## .. .."},
}};

using Letters = std::vector<const Capital*>;

// Null if there is none.
const Capital* capital_for(std::string_view cluster, Unicode& unicode) {
  const char32_t first = take_code_point(cluster);
  const char letter = first < 0x80 ? ascii_lowercase(std::string(1, static_cast<char>(first)))[0]
                                   : unicode.classify(first).plain;
  const auto* found = std::find_if(kCapitals.begin(), kCapitals.end(), [&](const Capital& capital) {
    return capital.letter == letter;
  });
  return found == kCapitals.end() ? nullptr : found;
}

int line_width(const Letters& line, int gap) {
  int width = -gap;
  for (const Capital* capital : line) width += capital->width() + gap;
  return width;
}

// As few lines as will hold the word, evenly filled.
std::vector<Letters> break_word(const Letters& word) {
  for (std::size_t count = 1;; ++count) {
    std::vector<Letters> lines(count);
    for (std::size_t at = 0; at < word.size(); ++at)
      lines[at * count / word.size()].push_back(word[at]);
    const auto fits = [](const Letters& line) { return line_width(line, 0) <= brickout::kColumns; };
    if (std::all_of(lines.begin(), lines.end(), fits)) return lines;
  }
}

class Speller {
 public:
  void add(const Capital* capital) { word_.push_back(capital); }

  void end_word() {
    if (word_.empty()) return;
    const std::vector<Letters> lines = break_word(std::exchange(word_, {}));
    if (std::ssize(lines_) + std::ssize(lines) > kLinesOnALevel) end_level();
    for (const Letters& line : lines) {
      if (std::ssize(lines_) == kLinesOnALevel) end_level();
      lines_.push_back(line);
    }
  }

  void add_alone(const shell::SmallPicture& letter) {
    end_word();
    end_level();
    const Level level = silhouette_of(letter, next_colour());
    if (level != empty_level()) levels_.push_back(level);
  }

  std::vector<Level> finish() {
    end_word();
    end_level();
    return std::move(levels_);
  }

 private:
  char next_colour() { return kLetterColours[coloured_++ % kLetterColours.size()]; }

  void end_level() {
    if (lines_.empty()) return;
    Level& level = levels_.emplace_back(empty_level());
    // A line by itself has room to be twice as high, which is a letter's true shape.
    const int height = lines_.size() == 1 ? 2 : 1;
    int top = std::ssize(lines_) == kLinesOnALevel ? 0 : 2;
    for (const Letters& line : std::exchange(lines_, {})) {
      const int gap = line_width(line, 1) <= brickout::kColumns ? 1 : 0;
      int left = (brickout::kColumns - line_width(line, gap)) / 2;
      for (const Capital* capital : line) {
        set_capital(level, *capital, {left, top}, height);
        left += capital->width() + gap;
      }
      top += kCapitalRows + 1;
    }
  }

  void set_capital(Level& level, const Capital& capital, Cell corner, int height) {
    const char colour = next_colour();
    for (const Cell cell : Block{{}, {capital.width() - 1, kCapitalRows * height - 1}}.cells()) {
      if (capital.rows[cell.row / height * (capital.width() + 1) + cell.column] != '#') continue;
      level.bricks[Cell{corner.column + cell.column, corner.row + cell.row}.index()] = colour;
    }
  }

  Letters word_;
  std::vector<Letters> lines_;
  std::vector<Level> levels_;
  std::size_t coloured_ = 0;
};

}  // namespace

std::vector<Level> levels_spelling(const std::string& words, Unicode& unicode,
                                   shell::Device& device) {
  const std::u16string text = unicode.compose(to_utf16(printable(words)));
  Speller speller;
  std::size_t start = 0;
  for (const std::size_t end : unicode.cluster_ends(text)) {
    const std::string cluster = to_utf8(text.substr(start, end - start));
    start = end;
    if (cluster == " ") {
      speller.end_word();
    } else if (const Capital* capital = capital_for(cluster, unicode)) {
      speller.add(capital);
    } else {
      speller.add_alone(device.picture_of_letter(cluster));
    }
  }
  std::vector<Level> levels = speller.finish();
  for (Level& level : levels) level.title = brickout::tidy_heading(words);
  return levels;
}

}  // namespace broadside::editors
