#include "games/words/rules/arcade_rules.h"

#include "court/rules/autoplayer.h"

namespace broadside::words {
namespace {

constexpr int kLongWord = 6;

// A page of long words would otherwise rain bonuses.
constexpr double kBonusesPerWord = 1.0 / 7;

// With every word the ball starts more slowly, since the player is reading too.
court::ArcadeRules rules_for(const Setup& setup, bool has_every_word) {
  const Field& field = field_for(setup);
  return {.difficulty = {.max_lives = court::Court::kMaxLives,
                         .min_segments = field.min_segments,
                         .segments = field.segments,
                         .max_segments = field.max_segments,
                         .slowest = has_every_word ? 2.2 : 2.6,
                         .fastest = 4.2},
          .ball_radius = kBallRadius,
          .neighbour_gap = kNeighbourGap,
          .max_multiplier = 8,
          .helps = court::wants_help(setup),
          .players = court::players_in(setup)};
}

// Words differ so much from script to script that a page's widest quarter count as its long ones.
double width_of_long_words(const std::vector<court::Brick>& bricks) {
  std::vector<double> widths;
  widths.reserve(bricks.size());
  for (const court::Brick& brick : bricks) widths.push_back(brick.box.width);
  std::sort(widths.begin(), widths.end());
  return widths[widths.size() * 3 / 4];
}

void hide_bonuses(std::vector<court::Brick>& bricks, double long_width, Random random) {
  const auto is_long = [=](const court::Brick& brick) { return brick.box.width >= long_width; };
  const auto long_words = static_cast<double>(std::count_if(bricks.begin(), bricks.end(), is_long));
  for (court::Brick& brick : bricks) {
    if (!is_long(brick)) continue;
    if (!random.chance(static_cast<double>(bricks.size()) * kBonusesPerWord / long_words)) continue;
    brick.bonus = kWordBonuses[random.below(kWordBonuses.size())];
  }
}

}  // namespace

ArcadeWords::ArcadeWords(const Setup& setup)
    : WordBreaker(setup),
      arcade_(empty_court(), first_paddle(), rules_for(setup, has_every_word())) {
  begin_level(setup.level);
}

// The seed hides the bonuses, so the page is laid again.
void ArcadeWords::reseed(std::uint64_t seed) {
  set_seed(seed);
  arcade_.random = Random(seed);
  begin_level(level());
}

void ArcadeWords::lay(std::vector<court::Brick> bricks) {
  const double long_width =
      has_every_word() ? width_of_long_words(bricks) : kLongWord * field().page.letter_width;
  hide_bonuses(bricks, long_width, Random(seed(), level()));
  arcade_.begin_level(court::Wall(std::move(bricks)));
}

// A lone paddle waits where it is. Two may move, so that each player can find their own.
void ArcadeWords::steer_before_serve(const Input& input, Events& events) {
  if (players() == 1) return;
  const Steering second{input.second.move, input.second.aim};
  arcade_.step({.move = input.move, .aim = input.aim, .second = second}, events);
}

void ArcadeWords::serve(Events& events) {
  if (arcade_.level_ticks == 0) record_ = {};
  arcade_.step({.action = true}, events);
}

court::Outcome ArcadeWords::play_rally(const Input& input, Events& events) {
  const court::Outcome outcome = arcade_.step(input, events);
  record_.ticks = arcade_.level_ticks;
  return outcome;
}

void ArcadeWords::court_fields(Fields& state) {
  arcade_.fields(state);
  record_.fields(state);
}

Input ArcadeWords::autoplay_rally() const {
  return court::autoplay(arcade_, seed());
}

}  // namespace broadside::words
