#include "games/brickout/look/arcade_look.h"

#include <fmt/core.h>

#include "core/text/sentence.h"
#include "core/text/strings.h"
#include "court/look/hints.h"
#include "court/look/legends.h"
#include "games/brickout/content/grid.h"
#include "games/brickout/look/parts.h"

namespace broadside::brickout {
namespace {

// What bots are told. Its words never change, and are not translated.
struct Notice {
  std::string heading;
  std::string detail;
};

Notice notice_for(const ArcadeBrickOut& game) {
  const court::Arcade& arcade = game.court();
  const Level& level = game.current_level();
  const std::string points = counted(arcade.score, "point", "points");
  const std::string title =
      level.title.empty() ? fmt::format("Level {}", game.level()) : level.title;
  if (game.status() == Status::won)
    return {"Every level is clear", fmt::format("You scored {}.", points)};
  if (arcade.lives == 0) {
    return {"Game over", fmt::format("You scored {} and reached level {}.", points, game.level())};
  }
  if (game.is_interlude() && arcade.level_ticks == 0) return {title, "There is nothing to break."};
  if (game.is_interlude()) {
    return {"Level clear",
            fmt::format("{} took {}.", isolated(title), clock_time(arcade.level_ticks))};
  }
  if (arcade.rally.is_served) return {};
  const std::string how = "Press Space, or click, to serve.";
  if (arcade.level_ticks > 0) return {counted(arcade.lives, "ball left", "balls left"), how};
  return {title,
          level.author.empty() ? how : fmt::format("By {}. {}", isolated(level.author), how)};
}

std::string title_of(const ArcadeBrickOut& game) {
  const std::string& title = game.current_level().title;
  return title.empty() ? tr("Level {number}", {{"number", game.level()}}) : title;
}

Card final_card(const ArcadeBrickOut& game, std::optional<std::int64_t> best) {
  Card card{.figures = court::final_figures(game.court(), best),
            .table = court::teamwork_table(game.court())};
  if (game.status() == Status::lost) {
    card.heading = tr("Game over");
    card.detail = tr("You reached level {number}.", {{"number", game.level()}});
  } else if (game.first_level() == 1) {
    card.heading = tr("Every level is clear");
  } else {
    card.heading = tr("The last level is clear");
    card.detail = tr("You began at level {number}.", {{"number", game.first_level()}});
  }
  return card;
}

std::optional<Card> card_between_rallies(const ArcadeBrickOut& game, const Hand& hand) {
  const court::Arcade& arcade = game.court();
  const std::string title = title_of(game);
  if (game.is_interlude()) {
    if (arcade.level_ticks == 0) return Card{title, tr("There is nothing to break.")};
    return Card{tr("Level clear"),
                tr("{title} took {time}.",
                   {{"title", isolated(title)}, {"time", clock_time(arcade.level_ticks)}})};
  }
  if (arcade.rally.is_served) return std::nullopt;
  Card card{.heading = title, .hint = court::how_to_serve(hand)};
  const std::string& author = game.current_level().author;
  if (arcade.level_ticks > 0) {
    card.heading = tr_count("{count} ball left", "{count} balls left", arcade.lives);
  } else if (game.level() == 1) {
    card.detail = court::how_to_steer(hand);
  } else if (!author.empty()) {
    card.detail = tr("By {author}.", {{"author", isolated(author)}});
  }
  return card;
}

}  // namespace

void ArcadeLook::draw(DisplayList& list, const View& view) const {
  const court::Arcade& arcade = game_.court();
  const bool is_live = !game_.is_interlude() && !is_over(game_.status());
  if (is_live && arcade.is_running(court::Bonus::darkness)) {
    draw_darkness(list, view);
  } else {
    draw_background(list, view);
    draw_wall(list, arcade.wall);
  }
  if (!is_live) return;

  court::draw_help(list, view, arcade);
  court::draw_bonuses(list, view, arcade);
  list.begin_foreground();
  court::draw_paddles(list, view, arcade,
                      [&](const Rect& box, double opacity) { draw_bat(list, box, opacity); });
  for (const court::ArcadeBall& live : arcade.rally.balls) {
    draw_ball(list, view, live.ball, court::ball_circle(view, arcade, live),
              court::ball_look(arcade));
  }
}

Hud ArcadeLook::hud(const Framing& /*framing*/, const Hand& hand,
                    std::optional<std::int64_t> best) const {
  const court::Arcade& arcade = game_.court();
  Hud hud{.figures = {court::score_figure(arcade),
                      {tr("Balls"), with_commas(arcade.lives)},
                      {tr("Level"), court::place_among(game_.level(), game_.levels())}},
          .title = game_.current_level().title,
          .card = is_over(game_.status()) ? final_card(game_, best)
                                          : card_between_rallies(game_, hand)};
  if (hud.card) {
    hud.card->top = card_top(arcade.wall);
  } else {
    hud.effects = court::running_effects(arcade);
    hud.tip = court::falling_bonus(arcade);
  }
  return hud;
}

std::vector<Legend> ArcadeLook::legend() const {
  std::vector<Legend> legend = court::special_bricks();
  for (int index = 0; index < court::kBonusCount; ++index) {
    legend.push_back(court::legend_of(static_cast<court::Bonus>(index)));
  }
  return legend;
}

std::string ArcadeLook::message() const {
  const Notice shown = notice_for(game_);
  return shown.heading.empty() ? "" : isolated(shown.heading) + ". " + shown.detail;
}

}  // namespace broadside::brickout
