#include "games/words/rules/run/word_board.h"

#include <map>
#include <set>

#include "core/text/utf.h"

namespace broadside::words {
namespace {

constexpr int kLeastPoints = 10;
constexpr int kLongestToSpell = 5;
constexpr double kRareShare = 0.15;
// The share of the words that take two hits, on each board.
constexpr std::array<int, run::kBoards> kToughPercent{0, 0, 8, 0, 14, 20, 26, 20};

// Rules use no Unicode tables, so this knows the capitals of Latin, Greek and Cyrillic only. Any
// other stays a letter of its own.
char32_t in_lower_case(char32_t letter) {
  const auto is_in = [letter](char32_t first, char32_t last) {
    return letter >= first && letter <= last;
  };
  if (is_in('A', 'Z') || is_in(0xc0, 0xde) || is_in(0x391, 0x3ab) || is_in(0x410, 0x42f)) {
    return letter + 0x20;
  }
  if (is_in(0x400, 0x40f)) return letter + 0x50;
  if (letter == 0x130) return 'i';
  if (is_in(0x100, 0x137) || is_in(0x14a, 0x177)) return letter | 1;
  return is_in(0x139, 0x148) || is_in(0x179, 0x17e) ? letter + letter % 2 : letter;
}

WordFacts facts_of(std::string_view text, const GlyphTable& glyphs) {
  WordFacts facts;
  while (!text.empty()) {
    const char32_t character = take_code_point(text);
    const Role role = glyphs[character].role;
    if (role == Role::full_stop || role == Role::comma) facts.has_pause = true;
    // Short words come with no table, and hold only letters and digits.
    if (role != Role::unlisted && !is_letter(role)) continue;
    if (facts.letters.empty()) facts.is_capitalised = in_lower_case(character) != character;
    facts.letters += in_lower_case(character);
    facts.has_pause = false;
  }
  return facts;
}

// From the rarest letter on, while the words that have one are still few.
void find_rare_letters(std::vector<WordFacts>& words) {
  std::map<char32_t, std::set<int>> holders;
  for (int index = 0; index < std::ssize(words); ++index) {
    for (const char32_t letter : words[index].letters) holders[letter].insert(index);
  }
  std::multimap<std::size_t, const std::set<int>*> by_rarity;
  for (const auto& letter : holders) by_rarity.emplace(letter.second.size(), &letter.second);
  double room = kRareShare * static_cast<double>(words.size());
  for (const auto& letter : by_rarity) {
    room -= static_cast<double>(letter.first);
    if (room < 0) return;
    for (const int index : *letter.second) words[index].has_rare_letter = true;
  }
}

// Its letters must stand alone, as those of a joined script or with marks on them do not.
std::u32string find_word_to_spell(const WordBoard& board, const GlyphTable& glyphs) {
  std::u32string best;
  for (std::size_t index = 0; index < board.words.size(); ++index) {
    const std::u32string& letters = board.words[index].letters;
    bool stands_alone = true;
    for (std::string_view rest = board.bricks[index].text; !rest.empty();) {
      const Role role = glyphs[take_code_point(rest)].role;
      stands_alone = stands_alone && (role == Role::small_letter || role == Role::unspaced);
    }
    if (stands_alone && letters.size() > best.size() && letters.size() <= kLongestToSpell) {
      best = letters;
    }
  }
  return best.size() >= 3 ? best : U"";
}

// The boss takes the top of the sheet. The upper half of the page stands under it, and the lower
// half is its reserve, for the same place.
void make_room_for_boss(WordBoard& board) {
  Rect all = board.bricks.front().box;
  for (const court::Brick& brick : board.bricks) all = all.joined(brick.box);
  double lower_top = all.bottom();
  for (const court::Brick& brick : board.bricks) {
    if (brick.box.top >= all.center().y) lower_top = std::min(lower_top, brick.box.top);
  }
  for (int index = 0; index < std::ssize(board.bricks); ++index) {
    court::Brick& brick = board.bricks[index];
    const bool is_lower = brick.box.top >= lower_top;
    brick.box.top += run::kBossDepth + 10 - (is_lower ? lower_top : all.top);
    board.page.bricks[index].box = brick.box;
    if (!is_lower) continue;
    brick.hits = 0;
    board.reserve.push_back(index);
  }
}

}  // namespace

bool WordFacts::has_double_letter() const {
  return std::adjacent_find(letters.begin(), letters.end()) != letters.end();
}

WordBoard::WordBoard(Page laid, const GlyphTable& glyphs, int number, Random random)
    : page(std::move(laid)) {
  bricks = page.bricks;
  int line = 0;
  for (std::size_t index = 0; index < bricks.size(); ++index) {
    court::Brick& brick = bricks[index];
    if (index > 0 && brick.box.top != bricks[index - 1].box.top) ++line;
    words.push_back(facts_of(brick.text, glyphs));
    words.back().line = line;
    words.back().sentence = page.style_of(static_cast<int>(index)).sentence;
    brick.score = std::max(brick.score, kLeastPoints);
    if (random.below(100) >= kToughPercent[number - 1]) continue;
    brick.kind = court::brick_kind('b');
    brick.hits = brick.kind->hits;
  }
  find_rare_letters(words);
  word_to_spell = find_word_to_spell(*this, glyphs);
  if (run::has_boss(number)) make_room_for_boss(*this);
}

}  // namespace broadside::words
