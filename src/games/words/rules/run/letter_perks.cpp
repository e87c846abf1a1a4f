// Perks that go by a word's letters.
#include "core/text/utf.h"
#include "games/words/rules/run/marked_words.h"
#include "games/words/rules/run/word_perks.h"

namespace broadside::words {
namespace {

using run::Break, run::Context, run::Feat, run::Held, run::Perk, run::Run, run::Sign, run::Signs;

// True of a page in an alphabet, but not of one in Chinese or Japanese.
bool first_letters_repeat(const run::Board& board) {
  std::u32string firsts;
  for (const WordFacts& word : as_word_board(board).words) {
    if (word.length() > 0 && firsts.find(word.letters[0]) == std::u32string::npos) {
      firsts += word.letters[0];
    }
  }
  return firsts.size() >= 4 && 5 * firsts.size() <= 3 * board.bricks.size();
}

Perk alliteration() {
  return {
      .name = "alliteration",
      .title = tr_later("Alliteration"),
      .help = CountedSentence(
          "The first word after each catch knocks {count} more that start with the same letter, "
          "and each adds 1 to the combo."),
      .icon = "M-9 7 -5 -7 -1 7 M-8 2 -2 2 M1 7 5 -7 9 7 M2 2 8 2",
      .family = PerkFamily::attack,
      .numbers = {2, 4, 7},
      .worth = 6,
      .suits = first_letters_repeat,
      .on_break = [](Context& it, Break& word) {
        const std::vector<WordFacts>& words = words_in(it.run);
        for (int left = word.is_first_of_flight() ? it.number() : 0; left > 0; --left) {
          const int other = run::nearest_brick(it.arcade.wall, word.box.center(), [&](int index) {
            return words[index].starts_like(words[word.index]);
          });
          if (other < 0) return;
          it.strike(word.index, other);
          it.raise_combo(1);
        }
      }};
}

// `held.bricks` has the first word to fall with each first letter.
bool starts_anew(const Run& run, const Held& held, int index) {
  const std::vector<WordFacts>& words = words_in(run);
  return words[index].length() > 0 &&
         std::none_of(held.bricks.begin(), held.bricks.end(),
                      [&](int seen) { return words[seen].starts_like(words[index]); });
}

Perk alphabet() {
  return {.name = "alphabet",
          .title = tr_later("Alphabet"),
          .help = CountedSentence(
              "The first word of a page to fall with each first letter adds {count} to the combo."),
          .icon = "M-9 0 -6 -9 -3 0 M-8 -3 -4 -3 M2 0 9 0 2 9 9 9",
          .numbers = {3, 6, 9},
          .feat = Feat::top_level,
          .worth = 7,
          .suits = first_letters_repeat,
          .on_break =
              [](Context& it, Break& word) {
                if (!starts_anew(it.run, it.held, word.index)) return;
                it.held.bricks.push_back(word.index);
                it.raise_combo(it.number());
              },
          .show =
              [](const Run& run, const Held& held, Signs& signs) {
                run::mark_bricks(run, Sign::Kind::underline, signs,
                                 [&](int index) { return starts_anew(run, held, index); });
              }};
}

bool has_a_double(const WordFacts& word) {
  return word.has_double_letter();
}

Perk double_letters() {
  return {.name = "double-letters",
          .title = tr_later("Double letters"),
          .help = CountedSentence(
              "A word with a double letter is worth {count}% more, and sends up another ball, "
              "until four are in play."),
          .icon = "O-5 0 4 O5 0 4 M-9 8 9 8",
          .family = PerkFamily::points,
          .numbers = {450, 900, 1350},
          .feat = Feat::four_balls,
          .worth = 6,
          .suits = has_some<has_a_double>,
          .on_break =
              [](Context& it, Break& word) {
                if (!has_a_double(words_in(it.run)[word.index])) return;
                it.add_worth(word, it.number());
                if (it.arcade.rally.balls.size() < 4) it.add_ball(word.player);
              },
          .show = show_words<has_a_double>};
}

bool has_a_capital(const WordFacts& word) {
  return word.is_capitalised;
}

Perk capitals() {
  return {.name = "capitals",
          .title = tr_later("Capitals"),
          .help = CountedSentence("A word with a capital letter bursts into {count} shots."),
          .icon = "M-6 9 0 -4 6 9 M-4 5 4 5 M0 -10 0 -8 M-7 -7 -5 -5 M7 -7 5 -5",
          .family = PerkFamily::attack,
          .numbers = {6, 11, 16},
          .feat = Feat::ghost_ship,
          .worth = 4,
          .suits = has_some<has_a_capital>,
          .on_break =
              [](Context& it, Break& word) {
                if (has_a_capital(words_in(it.run)[word.index])) {
                  it.burst(word.box.center(), it.number());
                }
              },
          .show = show_words<has_a_capital>};
}

bool is_long_word(const WordFacts& word) {
  return word.length() >= 6;
}

Perk long_words() {
  return {.name = "long-words",
          .title = tr_later("Long words"),
          .help = CountedSentence("A word of six letters or more is worth {count}% more."),
          .icon = "M-10 -3 10 -3 10 3 -10 3 -10 -3 M-8 -9 -6 -7 M0 -10 0 -7 M8 -9 6 -7",
          .family = PerkFamily::points,
          .numbers = {300, 600, 900},
          .feat = Feat::high_score,
          .worth = 5,
          .suits = has_some<is_long_word>,
          .on_break =
              [](Context& it, Break& word) {
                if (is_long_word(words_in(it.run)[word.index])) it.add_worth(word, it.number());
              },
          .show = show_words<is_long_word>};
}

bool is_rare(const WordFacts& word) {
  return word.has_rare_letter;
}

Perk rare_letters() {
  return {.name = "rare-letters",
          .title = tr_later("Rare letters"),
          .help = CountedSentence(
              "A word with one of the page's rarest letters blows up its neighbours, and is "
              "worth {count}% more."),
          .icon = "O0 -1 7 M2 3 8 9",
          .family = PerkFamily::points,
          .numbers = {400, 800, 1200},
          .feat = Feat::long_flight,
          .worth = 6,
          .suits = has_some<is_rare>,
          .on_break =
              [](Context& it, Break& word) {
                if (!is_rare(words_in(it.run)[word.index])) return;
                it.add_worth(word, it.number());
                it.explode(word.index);
              },
          .show = show_words<is_rare>};
}

bool is_tiny(const WordFacts& word) {
  return word.length() > 0 && word.length() <= 2;
}

bool is_small_for(const Run& run, const Held& held, int index) {
  const int length = words_in(run)[index].length();
  return length > 0 && length <= held.number();
}

// They go a tick before the ball would meet them.
void brush_small_words_aside(Context& it) {
  const court::Wall& wall = it.arcade.wall;
  for (const court::ArcadeBall& live : it.arcade.rally.balls) {
    const Rect reach = live.ball.circle().bounds().grown(length(live.ball.velocity()) + 1);
    if (!wall.has_standing_in(reach)) continue;
    for (const int index : wall.cells_in(reach)) {
      if (wall[index].remains() && is_small_for(it.run, it.held, index)) it.smash(index);
    }
  }
}

Perk small_talk() {
  return {.name = "small-talk",
          .title = tr_later("Small talk"),
          .help = CountedSentence("The ball goes straight through words of up to {count} letters."),
          .icon = "M-9 -7 9 -7 9 3 0 3 -5 8 -5 3 -9 3 -9 -7 D-3 -2 1 D3 -2 1",
          .family = PerkFamily::attack,
          .numbers = {3, 4, 5},
          .feat = Feat::quick_board,
          .worth = 5,
          .suits = has_some<is_tiny>,
          .on_tick = brush_small_words_aside,
          .show = [](const Run& run, const Held& held, Signs& signs) {
            run::mark_bricks(run, Sign::Kind::underline, signs,
                             [&](int index) { return is_small_for(run, held, index); });
          }};
}

// `held.count` is how many letters have been caught.
std::size_t next_letter(const Run& run, const Held& held) {
  return held.count % as_word_board(*run.board).word_to_spell.size();
}

void drop_next_letter(Context& it, Break& word) {
  const std::u32string& word_to_spell = as_word_board(*it.run.board).word_to_spell;
  if (word_to_spell.empty() || it.has_prize_falling()) return;
  it.drop_prize(word.box.center(), word_to_spell[next_letter(it.run, it.held)]);
}

void show_word_to_spell(const Run& run, const Held& held, Signs& signs) {
  const std::u32string& word_to_spell = as_word_board(*run.board).word_to_spell;
  if (word_to_spell.empty()) return;
  Sign& sign = signs.emplace_back(Sign{Sign::Kind::letters});
  for (std::size_t at = 0; at < word_to_spell.size(); ++at) {
    append_utf8(at < next_letter(run, held) ? sign.text : sign.rest, word_to_spell[at]);
  }
}

Perk spelling_bee() {
  return {
      .name = "spelling-bee",
      .title = tr_later("Spelling bee"),
      .help = CountedSentence(
          "The letters of a word from the page fall one by one, and catching them all adds "
          "{count} to the combo."),
      .icon = "O0 3 6 M-2 -2 -2 8 M2 -2 2 8 O-5 -6 3 O5 -6 3",
      .numbers = {30, 60, 90},
      .feat = Feat::skip,
      .worth = 6,
      .suits = [](const run::Board& board) { return !as_word_board(board).word_to_spell.empty(); },
      .on_break = drop_next_letter,
      .on_prize =
          [](Context& it, bool is_caught) {
            const auto letters =
                static_cast<int>(as_word_board(*it.run.board).word_to_spell.size());
            if (is_caught && letters > 0 && it.every(letters)) it.raise_combo(it.number());
          },
      .show = show_word_to_spell};
}

}  // namespace

run::Perks letter_perks() {
  return {alliteration(), alphabet(),     double_letters(), capitals(),
          long_words(),   rare_letters(), small_talk(),     spelling_bee()};
}

}  // namespace broadside::words
