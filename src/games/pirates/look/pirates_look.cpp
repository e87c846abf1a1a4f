#include "games/pirates/look/pirates_look.h"

#include "core/text/sentence.h"
#include "core/text/strings.h"
#include "draw/ahead.h"
#include "games/pirates/look/backdrop/backdrop.h"
#include "games/pirates/look/backdrop/fog.h"
#include "games/pirates/look/card.h"
#include "games/pirates/look/finger_aim.h"
#include "games/pirates/look/fleet_look.h"
#include "games/pirates/solver/chances.h"

namespace broadside::pirates {
namespace {

constexpr int kCardSettledTicks = 8;

// On a game's first two nights, until a head is hit.
std::optional<Legend> tip_for(const GhostPirates& game, const Hand& hand) {
  const Battle& battle = game.battle();
  const int nights_before = game.night_number() - game.first_night();
  if (nights_before > 1 || battle.heads_left() < count_heads(battle.night().fleet)) {
    return std::nullopt;
  }
  const int par = battle.night().par();
  if (nights_before == 1) {
    if (par == battle.heads_left()) return std::nullopt;
    return Legend{.name = tr("Wait for heads to cross"),
                  .note = hand.pick(tr("One click takes them all."), tr("One tap takes them all."),
                                    tr("One shot takes them all."))};
  }
  return Legend{
      .name = hand.pick(tr("Click every ghost's head"), tr("Tap every ghost's head"),
                        tr("Aim at each ghost's head and press A")),
      .note = hand.pick(
          tr_count("Misses count. Par is the fewest it should take: {count} click.",
                   "Misses count. Par is the fewest it should take: {count} clicks.", par),
          tr_count("Misses count. Par is the fewest it should take: {count} tap.",
                   "Misses count. Par is the fewest it should take: {count} taps.", par),
          tr_count("Misses count. Par is the fewest it should take: {count} shot.",
                   "Misses count. Par is the fewest it should take: {count} shots.", par))};
}

void sketch_crosshair(DisplayList& list) {
  // A dark line under the bright one keeps it clear of the moon and the ghosts.
  for (const auto& [colour, width] : {std::pair{kInk, 4.0}, std::pair{kLantern, 1.8}}) {
    list.add(Oval{Circle{{}, 14}.bounds(), {}, colour, width});
    for (const Vec arm : {Vec{1, 0}, Vec{0, 1}, Vec{-1, 0}, Vec{0, -1}}) {
      list.add(Path{{arm * 9, arm * 20}, {}, colour, width});
    }
    list.add(Oval{Rect::around({}, width + 1, width + 1), colour});
  }
}

void draw_crosshair(const Crosshair& crosshair, DisplayList& list, const View& view) {
  list.add(Stamp{.drawing = view.drawings.drawing("crosshair", sketch_crosshair),
                 .at = between(crosshair.a_tick_ago(), crosshair.at(), view.blend),
                 .glides = true});
}

std::string cheer(int heads) {
  if (heads == 2) return tr("Double!");
  return heads == 3 ? tr("Triple!") : tr("{count} at once!", {{"count", heads}});
}

void draw_night(const Battle& battle, int night, DisplayList& list, const View& view) {
  const FleetLook fleet(battle, night, view);
  draw_backdrop(night, list, view);
  fleet.draw_ships(list);
  draw_fog(battle.night().fog, list, view);
  fleet.draw_heads(list);
}

}  // namespace

void PiratesLook::draw(DisplayList& list, const View& view) const {
  draw_night(game_.battle(), game_.night_number(), list, view);
  // Not in the card's first frame, which has the card itself to paint.
  if (game_.status() == Status::ready && game_.battle().ticks_since_end() > kCardSettledTicks) {
    draw_ahead(list, [&](DisplayList& next) {
      draw_night(Battle(game_.next_night()), game_.night_number() + 1, next, view);
    });
  }
  if (game_.status() == Status::playing && game_.crosshair().is_shown()) {
    draw_crosshair(game_.crosshair(), list, view);
  }
}

Hud PiratesLook::hud(const Framing& /*framing*/, const Hand& hand,
                     std::optional<std::int64_t> best) const {
  const Battle& battle = game_.battle();
  Hud hud{.figures = {{tr("Clicks"), tr_number(battle.clicks())},
                      {tr("Par"), tr_number(battle.night().par())},
                      {tr("Afloat"), tr_number(battle.afloat())}},
          .title = tr_title(battle.night().title)};
  if (game_.last_night() > 1) {
    hud.figures.push_back({.label = tr("Night"),
                           .value = tr("{number} of {count}", {{"number", game_.night_number()},
                                                               {"count", game_.last_night()}}),
                           .counts_levels = true});
  }
  if (game_.gives_stars()) hud.stars = stars_in_reach();
  if (game_.status() == Status::playing) {
    hud.tip = tip_for(game_, hand);
  } else {
    hud.card = closing_card(game_, hand, best);
  }
  return hud;
}

int PiratesLook::stars_in_reach() const {
  const Battle& battle = game_.battle();
  const Night& night = battle.night();
  const std::vector<bool> is_hit = battle.hit_flags();
  if (recount_.night != game_.night_number() || recount_.is_hit != is_hit) {
    recount_ = {game_.night_number(), is_hit, clicks_still_needed(night.fleet, night.plan, is_hit)};
  }
  return night.stars_for(battle.clicks() + recount_.clicks_needed);
}

Input PiratesLook::interpret(Input input, const Framing& framing) const {
  if (input.click && framing.fingertip > 0) {
    input.click = aim_finger(game_.battle(), *input.click, framing.fingertip);
  }
  return input;
}

std::vector<Legend> PiratesLook::legend() const {
  std::vector<Legend> legend{
      {"", tr("Heads"), tr("Only heads can be hit. A ship sinks when all of its heads are green.")},
      {"", tr("Yellow rings"), tr("These heads cross: one click takes them together.")},
      {"", tr("Clicks"), tr("Every click counts, hit or miss. Waiting is free.")},
      {"", tr("Par"), tr("The fewest clicks that the fleet should take. It can be beaten.")}};
  if (game_.gives_stars()) {
    legend.push_back({"", tr("Stars"),
                      tr("Three for par, two for up to {count} clicks, and one for finishing.",
                         {{"count", game_.battle().night().near_par()}})});
  }
  return legend;
}

// The heads still to hit, unless there are so many that a caption could find no room.
std::vector<Rect> PiratesLook::kept_clear() const {
  std::vector<Rect> heads;
  if (game_.battle().heads_left() > static_cast<int>(kMaxGroup)) return heads;
  for (const Ship& ship : game_.battle().ships()) {
    ship.for_each_head([&](const Shape& head) {
      if (!head.is_hit) heads.push_back(head.circle().bounds());
    });
  }
  return heads;
}

void PiratesLook::show(const Event& event, Effects& effects) const {
  const Vec at = event.area.center();
  if (event.is(EventType::miss)) {
    effects.ring(at, kMist, 18, 0.45);
  } else if (event.is(EventType::head_hit)) {
    effects.ring(at, kHitGreen, 34, 0.5);
    effects.chips(event.area, kHitGreen, 8, 110, 2.5);
  } else if (event.is(EventType::combo)) {
    effects.ring(at, kLantern, 70, 0.7);
    effects.caption(at, kLantern, 22, cheer(event.subject));
  }
}

std::string_view PiratesLook::sound(const Event& event) const {
  constexpr std::array<std::string_view, 4> kSounds{"miss", "hit", "combo", "sink"};  // by type
  return kSounds[event.type];
}

std::string PiratesLook::message() const {
  return game_.status() == Status::playing ? "" : closing_message(game_);
}

std::vector<Button> PiratesLook::buttons() const {
  if (game_.status() != Status::ready) return {};
  return {{"SAIL ON", kSailOnButton}};
}

}  // namespace broadside::pirates
