// Perks that go by a word's place in its line, its sentence and its page.
#include "games/words/rules/run/marked_words.h"
#include "games/words/rules/run/word_perks.h"

namespace broadside::words {
namespace {

using run::Break, run::Context, run::Feat, run::Held, run::Perk, run::Run, run::Sign, run::Signs;
using Group = int WordFacts::*;  // `sentence` or `line`

// Calls `visit(index)` for each word in the group of word `member`.
template <class Visit>
void for_each_in_group(const Run& run, Group group, int member, Visit visit) {
  const std::vector<WordFacts>& words = words_in(run);
  for (int index = 0; index < std::ssize(words); ++index) {
    if (words[index].*group == words[member].*group) visit(index);
  }
}

// Whether word `last` has finished its group. A group counts once, though its words may grow back.
bool finishes_group(Context& it, Group group, int last) {
  bool is_finished = true;
  for_each_in_group(it.run, group, last, [&](int index) {
    is_finished = is_finished && !it.arcade.wall[index].remains() && !it.held.has_brick(index);
  });
  if (is_finished) it.held.bricks.push_back(last);
  return is_finished;
}

// The last three words of each group.
void show_last_words(const Run& run, Group group, Signs& signs) {
  const std::vector<WordFacts>& words = words_in(run);
  std::vector<int> left(words.size() + 1);
  for (int index = 0; index < std::ssize(words); ++index) {
    if (run.arcade.wall[index].remains()) ++left[words[index].*group];
  }
  run::mark_bricks(run, Sign::Kind::badge, signs,
                   [&](int index) { return left[words[index].*group] <= 3; });
}

bool follows_a_fallen_word(const Run& run, int index) {
  return index == 0 || !run.arcade.wall[index - 1].remains();
}

Perk reading_order() {
  return {.name = "reading-order",
          .title = tr_later("Reading order"),
          .help = CountedSentence(
              "A word adds {count} to the combo if the word before it has fallen, and "
              "otherwise takes 1 away."),
          .icon = "M-9 -5 -4 -5 M-1 -5 4 -5 M-9 4 8 4 M4 0 8 4 4 8",
          .numbers = {2, 4, 6},
          .worth = 7,
          .on_break =
              [](Context& it, Break& word) {
                if (!follows_a_fallen_word(it.run, word.index)) return it.lower_combo(1);
                it.raise_combo(it.number());
              },
          .show =
              [](const Run& run, const Held& /*held*/, Signs& signs) {
                run::mark_bricks(run, Sign::Kind::underline, signs,
                                 [&](int index) { return follows_a_fallen_word(run, index); });
              }};
}

Perk read_on() {
  return {.name = "read-on",
          .title = tr_later("Read on"),
          .help = CountedSentence(
              "Every third word that the ball breaks knocks the next {count} words of the text."),
          .icon = "M-9 -6 -3 0 -9 6 M-3 -6 3 0 -3 6 M3 -6 9 0 3 6",
          .family = PerkFamily::attack,
          .numbers = {2, 4, 6},
          .feat = Feat::two_boards,
          .worth = 4,
          .on_break = [](Context& it, Break& word) {
            if (!word.is_by_ball || !it.every(3)) return;
            int from = word.index;
            for (int next = from + 1, left = it.number(); next < it.arcade.wall.size() && left > 0;
                 ++next) {
              if (!it.arcade.wall[next].remains()) continue;
              it.strike(std::exchange(from, next), next);
              --left;
            }
          }};
}

Perk full_stop() {
  return {
      .name = "full-stop",
      .title = tr_later("Full stop"),
      .help = CountedSentence("Finishing a sentence scores {count}% of all its words again."),
      .icon = "M-9 -6 9 -6 M-9 0 9 0 M-9 6 0 6 D6 6 2",
      .family = PerkFamily::points,
      .numbers = {80, 160, 240},
      .worth = 6,
      .suits =
          [](const run::Board& board) { return as_word_board(board).words.back().sentence > 0; },
      .on_break =
          [](Context& it, Break& word) {
            if (!finishes_group(it, &WordFacts::sentence, word.index)) return;
            std::int64_t points = 0;
            for_each_in_group(it.run, &WordFacts::sentence, word.index,
                              [&](int index) { points += it.arcade.wall[index].score; });
            it.score(points * it.number() / 100);
          },
      .show = [](const Run& run, const Held& /*held*/,
                 Signs& signs) { show_last_words(run, &WordFacts::sentence, signs); }};
}

Perk new_line() {
  return {.name = "new-line",
          .title = tr_later("New line"),
          .help = CountedSentence("Clearing a whole line adds {count} to the combo."),
          .icon = "M8 -7 8 3 -8 3 M-3 -2 -8 3 -3 8",
          .numbers = {22, 44, 66},
          .feat = Feat::combo_100,
          .worth = 8,
          .on_break =
              [](Context& it, Break& word) {
                if (finishes_group(it, &WordFacts::line, word.index)) it.raise_combo(it.number());
              },
          .show = [](const Run& run, const Held& /*held*/,
                     Signs& signs) { show_last_words(run, &WordFacts::line, signs); }};
}

bool ends_in_a_pause(const WordFacts& word) {
  return word.has_pause;
}

Perk breathing_space() {
  return {
      .name = "breathing-space",
      .title = tr_later("Breathing space"),
      .help = CountedSentence(
          "A word with a comma or a full stop lays a floor under the paddle for {count} seconds."),
      .icon = "D0 -6 2 M2 -5 1 -1 -2 2 M-9 8 9 8",
      .family = PerkFamily::defence,
      .numbers = {2, 3, 5},
      .feat = Feat::flawless,
      .worth = 3,
      .suits = has_some<ends_in_a_pause>,
      .on_break =
          [](Context& it, Break& word) {
            if (!words_in(it.run)[word.index].has_pause) return;
            it.arcade.rally.effects.start(court::Bonus::floor, ticks_in(it.number()));
            it.cue();
          },
      .show = show_words<ends_in_a_pause>};
}

// Calls `visit(index)` for each other word of the page with the same letters.
template <class Visit>
void for_each_twin(const std::vector<WordFacts>& words, int word, Visit visit) {
  if (words[word].letters.empty()) return;
  for (int index = 0; index < std::ssize(words); ++index) {
    if (index != word && words[index].letters == words[word].letters) visit(index);
  }
}

bool has_repeated_words(const run::Board& board) {
  const std::vector<WordFacts>& words = as_word_board(board).words;
  int pairs = 0;
  for (int index = 0; index < std::ssize(words); ++index) {
    for_each_twin(words, index, [&](int /*twin*/) { ++pairs; });
  }
  return pairs >= 8;
}

// `held.bricks` has the words whose twin has fallen.
Perk echo() {
  return {
      .name = "echo",
      .title = tr_later("Echo"),
      .help = CountedSentence(
          "Once a word has fallen, the same word elsewhere on the page adds {count} to the combo."),
      .icon = "D-7 0 2 M-2 -4 0 0 -2 4 M2 -7 5 0 2 7 M6 -9 9 0 6 9",
      .numbers = {4, 8, 12},
      .feat = Feat::combo_300,
      .worth = 7,
      .suits = has_repeated_words,
      .on_break =
          [](Context& it, Break& word) {
            if (it.held.has_brick(word.index)) it.raise_combo(it.number());
            for_each_twin(words_in(it.run), word.index, [&](int twin) {
              if (!it.held.has_brick(twin)) it.held.bricks.push_back(twin);
            });
          },
      .show =
          [](const Run& run, const Held& held, Signs& signs) {
            run::mark_bricks(run, Sign::Kind::underline, signs,
                             [&](int index) { return held.has_brick(index); });
          }};
}

}  // namespace

run::Perks reading_perks() {
  return {reading_order(), read_on(), full_stop(), new_line(), breathing_space(), echo()};
}

}  // namespace broadside::words
