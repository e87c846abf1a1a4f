#include "games/pirates/look/look.h"

#include <fmt/core.h>

#include "core/text/strings.h"
#include "games/pirates/look/backdrop/backdrop.h"
#include "games/pirates/look/backdrop/fog.h"
#include "games/pirates/look/card.h"
#include "games/pirates/look/ship_look.h"

namespace broadside::pirates {
namespace {

constexpr Rect kHint{200, 52, 400, 20};

void draw_tally(DisplayList& list, double left, const char* name, std::int64_t value,
                Colour colour) {
  list.add(Text{name, {left, 10, 64, 14}, 10.5, kMist, Align::left, true});
  list.add(Text{with_commas(value), {left, 22, 58, 32}, 25, colour, Align::left, true});
}

void draw_tallies(const GhostPirates& game, DisplayList& list) {
  const Battle& battle = game.battle();
  draw_tally(list, 18, "CLICKS", battle.clicks(), kLantern);
  draw_tally(list, 84, "PAR", battle.night().par(), kPaper);
  draw_tally(list, 136, "AFLOAT", battle.afloat(), kPaper);

  const bool is_voyage = game.last_night() > 1;
  const std::string heading =
      is_voyage ? fmt::format("NIGHT {} OF {}", game.night_number(), game.last_night()) : "TONIGHT";
  if (is_voyage || !battle.night().title.empty()) {
    list.add(Text{heading, {250, 10, 300, 14}, 10.5, kMist, Align::center, true});
    list.add(
        Text{battle.night().title, {230, 24, 340, 26}, 17, kPaper, Align::center, false, Fit::cut});
  }
  if (!game.gives_stars()) return;
  // The stars that the clicks so far leave within reach.
  for (int star = 0; star < kMaxStars; ++star) {
    draw_star(list, {700.0 + star * 20, 16}, 8, star < battle.stars());
  }
}

// Until the first click of the first nights.
void draw_hint(const GhostPirates& game, DisplayList& list) {
  const Battle& battle = game.battle();
  if (battle.clicks() > 0 || game.night_number() > game.first_night() + 1) return;
  const bool has_combos = battle.night().par() < battle.heads_left();
  list.add(Text{has_combos ? "Wait for heads to cross: one click takes them all"
                           : "Click every ghost's head to sink its ship",
                kHint, 14, kLantern});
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
  if (heads == 2) return "Double!";
  return heads == 3 ? "Triple!" : fmt::format("{} at once!", heads);
}

}  // namespace

void PiratesLook::draw(DisplayList& list, const View& view) const {
  const Battle& battle = game_.battle();
  const FleetLook fleet(battle, game_.night_number(), view);
  draw_backdrop(game_.night_number(), list, view);
  fleet.draw_ships(list);
  draw_fog(battle.night().fog, list, view);
  draw_tallies(game_, list);
  fleet.draw_heads(list);

  if (game_.status() != Status::playing) {
    draw_card(game_, list, view);
    return;
  }
  draw_hint(game_, list);
  if (game_.crosshair().is_shown()) draw_crosshair(game_.crosshair(), list, view);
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
  return game_.status() == Status::playing ? "" : card_for(game_).spoken();
}

std::vector<Button> PiratesLook::buttons() const {
  if (game_.status() != Status::ready) return {};
  return {sail_on_button()};
}

}  // namespace broadside::pirates
