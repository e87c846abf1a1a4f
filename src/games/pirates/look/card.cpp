#include "games/pirates/look/card.h"

#include <fmt/core.h>

#include "core/text/sentence.h"
#include "core/text/strings.h"

namespace broadside::pirates {
namespace {

constexpr double kCardTop = 190;

int nights_played(const GhostPirates& game) {
  return game.last_night() - game.first_night() + 1;
}

// Whether the card adds up several nights.
bool sums_up(const GhostPirates& game) {
  return game.status() == Status::won && nights_played(game) > 1;
}

std::string heading_for(const GhostPirates& game) {
  if (game.status() == Status::ready) {
    return tr("Night {number} is quiet", {{"number", game.night_number()}});
  }
  if (!sums_up(game)) return tr("The fleet is sunk");
  if (game.first_night() == 1) return tr("The voyage is done");
  return tr("Nights {first} to {last} are quiet",
            {{"first", game.first_night()}, {"last", game.last_night()}});
}

std::string verdict_on(std::int64_t clicks, std::int64_t par) {
  if (clicks == par) return tr("Not a click wasted");
  if (clicks < par) return tr("{number} under par", {{"number", par - clicks}});
  return tr("{number} over par", {{"number", clicks - par}});
}

std::string against_best(std::int64_t clicks, std::optional<std::int64_t> best) {
  if (!best) return tr("No earlier best to beat");
  if (clicks < *best) return tr("A new best! It was {number}", {{"number", *best}});
  return tr_count("Your best is {count} click", "Your best is {count} clicks", *best);
}

std::string against_par(std::int64_t clicks, std::int64_t par) {
  return fmt::format("{}, par {}", counted(clicks, "click", "clicks"), with_commas(par));
}

}  // namespace

Card closing_card(const GhostPirates& game, const Hand& hand, std::optional<std::int64_t> best) {
  const Battle& battle = game.battle();
  const GhostPirates::Totals shown =
      sums_up(game) ? game.totals() : GhostPirates::Totals{battle.clicks(), battle.night().par()};
  Card card{.heading = heading_for(game),
            .detail = verdict_on(shown.clicks, shown.par),
            .figures = {{tr("Clicks"), tr_number(shown.clicks)}, {tr("Par"), tr_number(shown.par)}},
            .top = kCardTop};
  if (game.gives_stars()) card.stars = battle.stars();
  if (sums_up(game)) {
    card.detail =
        tr("{number} of {count} stars",
           {{"number", shown.stars}, {"count", std::int64_t{nights_played(game)} * kMaxStars}});
  }
  if (game.status() == Status::won) {
    card.hint = against_best(shown.clicks, best);
    return card;
  }
  card.hint = hand.pick(tr("Press {key}, or click, to sail on.", {{"key", hand.action}}),
                        tr("Tap to sail on."), tr("Press A to sail on."));
  card.buttons = {{tr("Sail on"), kSailOnButton, true}};
  return card;
}

std::string closing_message(const GhostPirates& game) {
  if (sums_up(game)) {
    const GhostPirates::Totals totals = game.totals();
    return fmt::format("The voyage is done. {}. {} of {} stars.",
                       against_par(totals.clicks, totals.par), totals.stars,
                       nights_played(game) * kMaxStars);
  }
  const std::int64_t clicks = game.battle().clicks();
  const std::int64_t par = game.battle().night().par();
  const std::string title = game.status() == Status::won
                                ? "The fleet is sunk"
                                : fmt::format("Night {} is quiet", game.night_number());
  const std::string verdict = clicks == par
                                  ? "Not a click wasted"
                                  : fmt::format("{} {} par", with_commas(std::abs(clicks - par)),
                                                clicks < par ? "under" : "over");
  return fmt::format("{}. {}. {}.", title, against_par(clicks, par), verdict);
}

}  // namespace broadside::pirates
