#include "court/look/legends.h"

#include "core/text/sentence.h"
#include "court/look/images.h"

namespace broadside::court {
namespace {

struct Wording {
  std::string name;
  std::string note;
};

Wording wording_of(Bonus bonus) {
  switch (bonus) {
    case Bonus::gold_shower:
      return {tr("Gold shower"), tr("Every brick drops points.")};
    case Bonus::expand:
      return {tr("Expand"), tr("The paddle grows.")};
    case Bonus::life:
      return {tr("Extra life"), tr("One more life.")};
    case Bonus::sticky_paddle:
      return {tr("Sticky"), tr("The paddle holds the ball until you serve.")};
    case Bonus::energy_ball:
      return {tr("Energy ball"), tr("The ball goes straight through bricks.")};
    case Bonus::extra_ball:
      return {tr("Extra ball"), tr("Another ball joins in.")};
    case Bonus::floor:
      return {tr("Floor"), tr("A floor keeps the ball in play.")};
    case Bonus::gun:
      return {tr("Gun"), tr("Fire as you would serve.")};
    case Bonus::slow:
      return {tr("Slow"), tr("The ball slows down.")};
    case Bonus::joker:
      return {tr("Joker"), tr("Takes every good bonus that is falling, twice.")};
    case Bonus::explosive_ball:
      return {tr("Explosive"), tr("The ball blasts the bricks nearby.")};
    case Bonus::bonus_magnet:
      return {tr("Magnet"), tr("Good bonuses drift to the paddle.")};
    case Bonus::shrink:
      return {tr("Shrink"), tr("Dodge it: the paddle shrinks.")};
    case Bonus::freeze:
      return {tr("Freeze"), tr("Dodge it: the paddle sticks fast.")};
    case Bonus::fast:
      return {tr("Fast"), tr("Dodge it: the ball speeds up.")};
    case Bonus::darkness:
      return {tr("Darkness"), tr("Dodge it: the bricks go dark.")};
    case Bonus::chaos:
      return {tr("Chaos"), tr("Dodge it: the ball bounces at random.")};
    case Bonus::ghost_paddle:
      return {tr("Ghost"), tr("Dodge it: a still paddle vanishes.")};
    case Bonus::penalty_magnet:
      return {tr("Bad magnet"), tr("Dodge it: bad bonuses drift to you.")};
    case Bonus::weak_ball:
      return {tr("Weak ball"), tr("Dodge it: some hits do nothing.")};
    case Bonus::extra_time:
      return {tr("Extra time"), tr("Every running effect lasts longer.")};
    case Bonus::reset:
      return {tr("Reset"), tr("Ends every effect, good or bad.")};
    case Bonus::random:
      return {tr("Random"), tr("It could be any of the others.")};
    default:
      return {tr_count("{count} point", "{count} points", kind_of(bonus).points),
              tr("Catch it to score.")};
  }
}

}  // namespace

Legend legend_of(Bonus bonus) {
  Wording wording = wording_of(bonus);
  return {std::string(image_of(bonus)), std::move(wording.name), std::move(wording.note),
          kind_of(bonus).nature == Nature::bad};
}

std::vector<Legend> special_bricks() {
  return {
      {"brick-strong-3", tr("Strong brick"), tr("Takes up to three hits.")},
      {"brick-healing-3", tr("Healing brick"), tr("Mends itself if it is left alone.")},
      {"brick-invisible", tr("Invisible brick"), tr("Shows once it is hit, and takes four hits.")},
      {"brick-explosive", tr("Explosive brick"), tr("Takes its neighbours with it.")},
      {"brick-growing", tr("Growing brick"), tr("Leaves new bricks all around it.")},
      {"brick-wall", tr("Wall"), tr("Only an energy ball breaks it. It may stay.")},
      {"brick-chaos", tr("Chaotic wall"), tr("A wall that sends the ball off at random.")},
      {"brick-steel", tr("Steel"), tr("Nothing breaks it. It may stay.")},
  };
}

std::vector<Legend> running_effects(const Arcade& arcade) {
  std::vector<Legend> running;
  for (int index = 0; index < kBonusCount; ++index) {
    const auto bonus = static_cast<Bonus>(index);
    if (!arcade.is_running(bonus)) continue;
    const int ticks = arcade.rally.effects.ticks_left(bonus);
    running.push_back(legend_of(bonus));
    running.back().note =
        tr("{seconds} s", {{"seconds", (ticks + kTicksPerSecond - 1) / kTicksPerSecond}});
  }
  return running;
}

std::optional<Legend> falling_bonus(const Arcade& arcade) {
  const auto urgency = [](const Drop& drop) {
    return std::pair{kind_of(drop.bonus).points == 0, drop.center.y};
  };
  const Drop* first = nullptr;
  for (const Drop& drop : arcade.rally.drops) {
    if (drop.box().top >= arcade.paddle.box().bottom()) continue;
    if (first == nullptr || urgency(drop) > urgency(*first)) first = &drop;
  }
  if (first == nullptr) return std::nullopt;
  return legend_of(first->bonus);
}

}  // namespace broadside::court
