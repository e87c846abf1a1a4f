#include "games/pirates/look/card.h"

#include <fmt/core.h>

#include <numbers>

#include "core/text/strings.h"

namespace broadside::pirates {
namespace {

constexpr Rect kCard{220, 204, 360, 246};

std::string against_par(std::int64_t clicks, std::int64_t par) {
  return fmt::format("{}, par {}", counted(clicks, "click", "clicks"), with_commas(par));
}

std::string verdict_on(std::int64_t clicks, std::int64_t par) {
  if (clicks == par) return "Not a click wasted";
  return fmt::format("{} {} par", with_commas(std::abs(clicks - par)),
                     clicks < par ? "under" : "over");
}

std::string against_best(std::int64_t clicks, std::optional<std::int64_t> best) {
  if (!best) return "No earlier best to beat";
  if (clicks < *best) return fmt::format("A new best! It was {}", with_commas(*best));
  return fmt::format("Your best is {}", counted(*best, "click", "clicks"));
}

Rect row(double top, double height) {
  return {kCard.left + 24, kCard.top + top, kCard.width - 48, height};
}

}  // namespace

Card card_for(const GhostPirates& game) {
  const Battle& battle = game.battle();
  const int nights = game.last_night() - game.first_night() + 1;
  const bool is_over = game.status() == Status::won;
  if (is_over && nights > 1) {
    const GhostPirates::Totals totals = game.totals();
    return {"The voyage is done", against_par(totals.clicks, totals.par),
            fmt::format("{} of {} stars", totals.stars, nights * kMaxStars), battle.stars()};
  }
  const int par = battle.night().par();
  return {is_over ? "The fleet is sunk" : fmt::format("Night {} is quiet", game.night_number()),
          against_par(battle.clicks(), par), verdict_on(battle.clicks(), par),
          game.gives_stars() ? std::optional(battle.stars()) : std::nullopt};
}

void draw_card(const GhostPirates& game, DisplayList& list, const View& view) {
  const Card card = card_for(game);
  list.add(Box{kCard, kInk.faded(view.high_contrast ? 1 : 0.92), 12, kPewter});
  list.add(Box{kCard.grown(-6), {}, 8, kPaper.faded(0.35)});
  list.add(Text{card.title, row(20, 38), 26, kPaper, Align::center, true});
  if (card.stars) {
    for (int star = 0; star < kMaxStars; ++star) {
      const Vec center{kCard.center().x + (star - 1) * 54, kCard.top + 86};
      draw_star(list, center, star == 1 ? 23 : 19, star < *card.stars);
    }
  }
  const double top = card.stars ? 116 : 88;
  list.add(
      Text{card.clicks, row(top, 34), card.stars ? 22.0 : 28.0, kLantern, Align::center, true});
  list.add(Text{card.verdict, row(top + 35, 24), 16, kMist});
  if (game.status() == Status::ready) {
    sail_on_button().draw(list, view, true);
  } else {
    list.add(Text{against_best(game.totals().clicks, view.best), row(192, 26), 17, kPaper});
  }
}

void draw_star(DisplayList& list, Vec center, double size, bool is_earned) {
  Path star{.fill = is_earned ? kLantern : Colour{},
            .stroke = is_earned ? kLantern : kMist,
            .width = size / 12,
            .closed = true};
  for (int corner = 0; corner < 10; ++corner) {
    const double angle = corner * std::numbers::pi / 5;
    const double reach = corner % 2 == 0 ? size : size * 0.45;
    star.points.push_back(center + Vec{std::sin(angle), -std::cos(angle)} * reach);
  }
  list.add(std::move(star));
}

}  // namespace broadside::pirates
