#include "run/look/run_look.h"

#include <fmt/core.h>

#include "core/text/sentence.h"
#include "court/look/arcade_look.h"
#include "court/look/legends.h"
#include "run/look/boss_look.h"
#include "run/look/cards.h"
#include "run/look/perk_look.h"

namespace broadside::run {
namespace {

// A smaller fall of the combo would only clutter the field.
constexpr int kFallWorthTelling = 4;

}  // namespace

void RunLook::draw(DisplayList& list, const View& view) const {
  const Run& run = game_.run();
  const court::Arcade& arcade = run.arcade;
  draw_backdrop(list, view);
  if (game_.is_interlude() || is_over(game_.status())) return draw_bricks(list, view);

  const BuildSigns signs(run, view, style_);
  signs.draw_under_bricks(list);
  if (game_.status() == Status::playing) draw_combo(list, view, run);
  draw_bricks(list, view);
  signs.draw_on_bricks(list);
  if (run.boss) draw_boss(list, view, *run.boss, style_);
  court::draw_help(list, view, arcade, style_.is_printed ? kSignalRed : kLantern);
  court::draw_bonuses(list, view, arcade);
  list.begin_foreground();
  draw_motes(list, view, run);
  court::draw_paddles(list, view, arcade,
                      [&](const Rect& box, double /*opacity*/) { draw_paddle(list, view, box); });
  signs.draw_on_paddles(list);
  for (const court::ArcadeBall& live : arcade.rally.balls) {
    draw_live_ball(list, view, live.ball, court::ball_circle(view, arcade, live));
  }
}

Hud RunLook::hud(const Framing& /*framing*/, const Hand& hand,
                 std::optional<std::int64_t> best) const {
  return hud_of(game_, hand, best);
}

std::vector<Legend> RunLook::legend() const {
  std::vector<Legend> legend = build_of(game_.run());
  legend.push_back(
      {"", tr("Combo"),
       tr("It multiplies all points. Every fourth brick adds 1. A lone ball that comes "
          "back without a hit halves it, and a lost ball or a new board ends it.")});
  legend.push_back(
      {"", tr("Reroll"), tr("A board that costs no ball earns a fresh offer of perks.")});
  legend.push_back({"", tr("A boss's shot"),
                    tr("Dodge it: it stuns the paddle, and takes a quarter of the combo."), true});
  for (const court::Bonus bonus : kRunBonuses) legend.push_back(court::legend_of(bonus));
  return legend;
}

void RunLook::show_perk(const Event& event, Effects& effects) const {
  const Vec at = event.area.center();
  const Perk& perk = *game_.run().build[event.index].perk;
  const Colour colour = colour_of(perk.family);
  if (event.is(EventType::perk_arced)) {
    return effects.arc(game_.court().wall[event.subject].box.center(), at, colour);
  }
  effects.ring(at, colour, 26, 0.4);
  if (event.subject == 1) effects.caption(at, colour, 14, tr(perk.title));
}

void RunLook::show(const Event& event, Effects& effects) const {
  const Vec at = event.area.center();
  switch (event.as<EventType>()) {
    case EventType::perk_acted:
    case EventType::perk_arced:
      return show_perk(event, effects);
    case EventType::extra_points:
      return effects.points_above(at, kLantern, event.points);
    case EventType::combo_fell:
      if (event.subject < kFallWorthTelling) return;
      return effects.caption(at, kSignalRed.toward(kWhite, 0.3), 14,
                             tr("Combo −{number}", {{"number", event.subject}}));
    case EventType::brick_raised:
      return effects.ring(at, kSeaGreen, 24, 0.4);
    case EventType::boss_hit:
      effects.chips(event.area, style_.boss_body, 12, 190, 5);
      effects.ring(at, kSignalRed, 34, 0.3);
      return effects.points(at, event.points);
    case EventType::boss_beaten:
      effects.shake();
      effects.flash(at, kLantern, 240, 1);
      effects.chips(event.area, style_.boss_body, 60, 320, 9);
      return effects.chips(event.area, style_.boss_pale, 40, 260, 7);
    case EventType::paddle_struck:
      effects.shake();
      return effects.chips(event.area, kSignalRed, 14, 220, 4);
    default:
      return BrickGameLook::show(event, effects);
  }
}

std::string_view RunLook::sound(const Event& event) const {
  switch (event.as<EventType>()) {
    case EventType::perk_taken:
    case EventType::extra_points:
    case EventType::prize_caught:
      return "bonus";
    case EventType::rerolled:
      return "help";
    case EventType::combo_fell:
      return event.subject < kFallWorthTelling ? "" : "refuse";
    case EventType::boss_hit:
      return "dent";
    case EventType::boss_fired:
      return "shot";
    case EventType::boss_beaten:
      return "blast";
    case EventType::paddle_struck:
      return "penalty";
    default:
      return BrickGameLook::sound(event);
  }
}

std::vector<Rect> RunLook::kept_clear() const {
  std::vector<Rect> boxes = court::kept_clear(game_.court());
  for (const Mote& mote : game_.run().motes) {
    if (mote.kind == Mote::Kind::threat) boxes.push_back(mote.box());
  }
  return boxes;
}

// What bots are told. Its words never change, and are not translated.
std::string RunLook::message() const {
  if (game_.status() == Status::won) return "The run is won.";
  if (game_.status() == Status::lost) {
    return fmt::format("The run ended on board {}.", game_.level());
  }
  if (game_.is_interlude()) return fmt::format("Board {} is clear.", game_.level());
  if (!game_.offered().empty()) return "Choose a perk.";
  return game_.status() == Status::ready ? "Press Space, or click, to serve." : "";
}

std::vector<Button> RunLook::buttons() const {
  if (game_.offered().empty()) return {};
  std::vector<Button> buttons{{"SKIP", kSkipButton}};
  if (game_.rerolls() > 0) buttons.push_back({"REROLL", kRerollButton});
  return buttons;
}

std::string RunLook::short_result() const {
  return short_result_of(game_);
}

}  // namespace broadside::run
