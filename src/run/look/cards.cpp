#include "run/look/cards.h"

#include "core/text/date.h"
#include "core/text/sentence.h"
#include "core/text/strings.h"
#include "court/look/arcade_look.h"
#include "court/look/hints.h"
#include "court/look/legends.h"

namespace broadside::run {
namespace {

// Longer than the wait between two cues, so that a busy perk's badge stays lit and does not blink.
constexpr int kLitTicks = ticks_in(0.7);
constexpr double kUnderTheBricks = 395;
constexpr double kLargeCardTop = 110;

std::string times(int combo) {
  return tr("×{number}", {{"number", combo}});
}

Legend legend_at(const Perk& perk, int level) {
  return {.name = tr(perk.title),
          .note = perk.help_at(level),
          .badge = PerkBadge{perk.icon, colour_of(perk.family), level}};
}

std::string title_of_board(const Run& run) {
  if (!run.boss) return tr_title(run.board->title);
  return run.boss->kind == Boss::Kind::ship ? tr("The ghost ship") : tr("The Kraken");
}

// For a raise, what the number in its sentence was.
std::string note_on(const Perk& perk, int level) {
  if (level == 1) return tr("New");
  return tr("Level {number} (was {value})",
            {{"number", level}, {"value", perk.numbers[level - 2]}});
}

Card choice_card(const RunGame& game, const Hand& hand) {
  const Run& run = game.run();
  Card card{.heading = tr("Choose a perk"), .top = kLargeCardTop};
  if (run.boss) {
    card.detail = run.boss->kind == Boss::Kind::ship ? tr("The ghost ship is next.")
                                                     : tr("The Kraken is next, and last.");
  }
  for (const Perk* perk : game.offered()) {
    const int level = run.level_of(*perk) + 1;
    card.choices.push_back({legend_at(*perk, level), note_on(*perk, level),
                            choice_box(static_cast<int>(card.choices.size()))});
  }
  card.buttons.push_back(
      {tr("Skip for {points}", {{"points", game.points_for_skipping()}}), kSkipButton});
  if (game.rerolls() > 0) {
    card.buttons.push_back({tr("Reroll ({count})", {{"count", game.rerolls()}}), kRerollButton});
  }
  card.build = build_of(run);
  card.hint = hand.pick(tr("Click one, or press 1, 2 or 3."), "", "");
  return card;
}

Card serve_card(const RunGame& game, const Hand& hand) {
  const Run& run = game.run();
  Card card{
      .heading = tr("Board {number} of {count}", {{"number", game.level()}, {"count", kBoards}}),
      .hint = court::how_to_serve(hand),
      .top = kUnderTheBricks};
  if (run.arcade.level_ticks > 0) {
    card.heading = tr_count("{count} ball left", "{count} balls left", run.arcade.lives);
  } else if (run.boss) {
    card.heading = title_of_board(run);
    card.detail = run.boss->kind == Boss::Kind::ship
                      ? tr("Dodge her shots. A hit on a ghost counts double.")
                      : tr("Dodge its ink. A hit while it glares counts double.");
  } else if (game.level() == 1) {
    if (game.daily()) card.heading = tr("The daily run");
    card.detail = tr("Bricks raise the combo. A ball that comes back without a hit halves it.");
    if (!game.earns_feats()) card.detail = tr("These boards are too small to earn any feat.");
    const std::string steer = court::how_to_steer(hand);
    if (!steer.empty()) {
      card.hint = tr("{first} {second}", {{"first", steer}, {"second", card.hint}});
    }
  }
  return card;
}

Card cleared_card(const Run& run) {
  const BoardResult& result = run.results.back();
  return {.heading = run.boss ? tr("The ghost ship is sunk") : tr("Board clear"),
          .detail = result.lost == 0 ? tr("No ball lost: you earn a reroll.") : "",
          .figures = {{tr("Points"), tr_number(result.points)},
                      {tr("Time"), clock_time(run.arcade.level_ticks)}},
          .top = kUnderTheBricks};
}

std::string how_it_was_won(const Run& run) {
  int lost = 0;
  for (const BoardResult& board : run.results) lost += board.lost;
  if (lost == 0) return tr("You won all eight boards, and never lost a ball.");
  return tr_count("You won all eight boards, with {count} ball to spare.",
                  "You won all eight boards, with {count} balls to spare.", run.arcade.lives);
}

Card final_card_of(const RunGame& game, std::optional<std::int64_t> best) {
  const Run& run = game.run();
  Card card{.heading = game.status() == Status::won
                           ? tr("The Kraken is beaten!")
                           : tr("The run ends on board {number}", {{"number", game.level()}}),
            .figures = court::final_figures(run.arcade, best),
            .table = court::teamwork_table(run.arcade),
            .build = build_of(run),
            .top = kLargeCardTop};
  card.figures.push_back({tr("Best combo"), times(run.best_combo)});
  if (game.status() == Status::won) card.detail = how_it_was_won(run);
  if (game.daily()) card.hint = tr("The daily run of {date}", {{"date", tr_date(*game.daily())}});
  for (const BoardResult& board : run.results) {
    card.bars.push_back(
        {tr("Board {number}", {{"number", std::ssize(card.bars) + 1}}), board.points});
  }
  return card;
}

}  // namespace

std::vector<Legend> build_of(const Run& run) {
  std::vector<Legend> build;
  for (const Held& held : run.build) build.push_back(legend_at(*held.perk, held.level));
  return build;
}

Hud hud_of(const RunGame& game, const Hand& hand, std::optional<std::int64_t> best) {
  const Run& run = game.run();
  Hud hud{.figures = {court::score_figure(run.arcade),
                      {tr("Combo"), times(run.combo.value())},
                      {tr("Balls"), tr_number(run.arcade.lives)},
                      {tr("Board"), court::place_among(game.level(), kBoards)}},
          .title = title_of_board(run)};
  if (game.daily()) hud.title = tr("Daily run: {title}", {{"title", isolated(hud.title)}});
  if (is_over(game.status())) {
    hud.card = final_card_of(game, best);
    return hud;
  }
  for (const Held& held : run.build) {
    const bool is_lit = game.status() == Status::playing && held.quiet_ticks < kLitTicks;
    hud.perks.push_back({.name = tr(held.perk->title),
                         .badge = PerkBadge{held.perk->icon, colour_of(held.perk->family),
                                            held.level, held.charge, is_lit}});
  }
  if (game.is_interlude()) {
    hud.card = cleared_card(run);
  } else if (game.status() == Status::ready) {
    hud.card = game.offered().empty() ? serve_card(game, hand) : choice_card(game, hand);
  } else {
    hud.effects = court::running_effects(run.arcade);
    hud.tip = court::falling_bonus(run.arcade);
  }
  return hud;
}

std::string short_result_of(const RunGame& game) {
  if (!game.daily() || !is_over(game.status())) return "";
  const Run& run = game.run();
  std::string boards;
  for (int board = 1; board <= kBoards; ++board) {
    if (board > game.level()) {
      boards += "⬛";
    } else if (board == game.level() && game.status() == Status::lost) {
      boards += "❌";
    } else {
      boards += run.results[board - 1].lost == 0 ? "⭐" : "🟦";
    }
  }
  return tr("Daily run {date}\n{boards}\n{score} points, best combo {combo}",
            {{"date", tr_date(*game.daily())},
             {"boards", boards},
             {"score", run.arcade.score},
             {"combo", times(run.best_combo)}});
}

}  // namespace broadside::run
