#include "court/look/brick_game_look.h"

#include "core/text/sentence.h"
#include "court/look/images.h"
#include "court/look/legends.h"
#include "court/rules/event_type.h"

namespace broadside::court {
namespace {

constexpr Colour kBlastOrange = rgb(0xff8a3d);
constexpr double kHelpCaptionSize = 22;
constexpr Vec kUnderTheWall{kField.center().x, 420};

const BonusKind& bonus_of(const Event& event) {
  return kind_of(static_cast<Bonus>(event.subject));
}

void show_bonus(const Event& event, Effects& effects) {
  const BonusKind& kind = bonus_of(event);
  const Colour colour = kind.nature == Nature::bad ? kSignalRed : kSeaGreen;
  if (kind.points > 0) return effects.points_above(event.area.center(), colour, event.points);
  effects.caption(event.area.center(), colour, 14,
                  legend_of(static_cast<Bonus>(event.subject)).name);
}

void show_lost_ball(Vec at, Effects& effects) {
  effects.shake();
  effects.flash(at, kSignalRed, 220, 0.9);
  effects.chips(Rect::around(at, 20, 4), kSignalRed, 26, 330, 4);
}

}  // namespace

void BrickGameLook::show(const Event& event, Effects& effects) const {
  const Vec at = event.area.center();
  switch (event.as<EventType>()) {
    case EventType::brick_broken:
      effects.chips(event.area, colour_of_broken(event), event.text.empty() ? 10 : 5, 130, 4);
      effects.letters(event.area, colour_of_broken(event), event.text);
      return effects.points(at, event.points);
    case EventType::brick_dented:
    case EventType::brick_unharmed:
      return effects.chips(event.area, kPaper, 3, 80, 2);
    case EventType::paddle_bounce:
      return effects.ring(at, kPaper, 16, 0.25);
    case EventType::explosion:
      effects.flash(at, kBlastOrange.faded(0.9), 80, 0.4);
      return effects.ring(at, kBlastOrange, 70, 0.35);
    case EventType::lightning:
      return effects.lightning(at);
    case EventType::ball_lost:
      return show_lost_ball(at, effects);
    case EventType::bonus_caught:
      return show_bonus(event, effects);
    case EventType::ball_recalled:
      return effects.caption(at, kPaper, kHelpCaptionSize, tr("Ball recalled"));
    case EventType::seeking_began:
      return effects.caption(kUnderTheWall, kLantern, kHelpCaptionSize, tr("Seeking ball"));
    case EventType::finale_began:
      return effects.caption(kUnderTheWall, kLantern, kHelpCaptionSize, tr("Finale!"));
    default:
      return;
  }
}

std::string_view BrickGameLook::sound(const Event& event) const {
  switch (event.as<EventType>()) {
    case EventType::serve:
      return "serve";
    case EventType::serve_refused:
      return "refuse";
    case EventType::wall_bounce:
      return "wall";
    case EventType::paddle_bounce:
      return "paddle";
    case EventType::ball_lost:
      return "lost-ball";
    case EventType::brick_broken:
      return "brick";
    case EventType::brick_dented:
      return "dent";
    case EventType::brick_unharmed:
      return "clang";
    case EventType::explosion:
      return "blast";
    case EventType::shot_fired:
      return "shot";
    case EventType::lightning:
      return "lightning";
    case EventType::bonus_caught:
      return bonus_of(event).nature == Nature::bad ? "penalty" : "bonus";
    case EventType::ball_recalled:
    case EventType::seeking_began:
    case EventType::finale_began:
      return "help";
  }
  return "";
}

Colour BrickGameLook::colour_of_broken(const Event& event) const {
  return chip_colour(static_cast<char>(event.subject));
}

}  // namespace broadside::court
