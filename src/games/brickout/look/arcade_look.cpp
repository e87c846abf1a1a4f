#include "games/brickout/look/arcade_look.h"

#include <fmt/core.h>

#include "core/text/sentence.h"
#include "core/text/strings.h"
#include "court/look/hints.h"
#include "court/look/legends.h"
#include "draw/ahead.h"
#include "games/brickout/content/grid.h"
#include "games/brickout/look/aim_words.h"
#include "games/brickout/look/parts.h"

namespace broadside::brickout {
namespace {

// The top of the final card, which leaves the harbour in view.
constexpr double kBelowHarbour = 385;
// A card with aims is about this many times as high as the smallest type.
constexpr double kHeightOfAims = 13;

// What bots are told. Its words never change, and are not translated.
struct Notice {
  std::string heading;
  std::string detail;
};

bool has_come_home(const ArcadeBrickOut& game) {
  return game.status() == Status::won && !game.is_alone();
}

Notice notice_for(const ArcadeBrickOut& game) {
  const court::Arcade& arcade = game.court();
  const Level& level = game.current_level();
  const std::string points = counted(arcade.score, "point", "points");
  const std::string title =
      level.title.empty() ? fmt::format("Level {}", game.level()) : level.title;
  if (has_come_home(game)) return {"Every level is clear", fmt::format("You scored {}.", points)};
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
  return title.empty() ? tr("Level {number}", {{"number", game.level()}}) : tr_title(title);
}

Card cleared_card(const ArcadeBrickOut& game) {
  const court::Arcade& arcade = game.court();
  if (game.aims().third() == Aims::Third::none) {
    return {title_of(game), tr("There is nothing to break.")};
  }
  return {.heading = tr("Level clear"),
          .detail = tr("{title} took {time}.", {{"title", isolated(title_of(game))},
                                                {"time", clock_time(arcade.level_ticks)}}),
          .stars = game.stars(),
          .aims = aims_for_card(game.aims(), arcade)};
}

Card homecoming_card(const ArcadeBrickOut& game) {
  if (game.first_level() > 1) {
    return {tr("The last level is clear"),
            tr("You took the helm at level {number}, and have brought the ship home.",
               {{"number", game.first_level()}})};
  }
  return {tr("Every level is clear"),
          tr("The night is over, and the whole town is on the quay to see you home.")};
}

Card final_card(const ArcadeBrickOut& game, std::optional<std::int64_t> best) {
  Card card{tr("Game over"), tr("You reached level {number}.", {{"number", game.level()}})};
  if (game.status() == Status::won) {
    card = game.is_alone() ? cleared_card(game) : homecoming_card(game);
  } else if (game.is_alone()) {
    card.detail = tr_count("{count} brick was left.", "{count} bricks were left.",
                           game.court().wall.remaining());
  }
  card.figures = court::final_figures(game.court(), best);
  card.table = court::teamwork_table(game.court());
  return card;
}

// Where the ship has come to, and who made the level.
std::string introduction(const ArcadeBrickOut& game, const Place& place) {
  const std::string& author = game.current_level().author;
  const bool has_credit = !author.empty() && author != kOwnAuthor;
  if (!Route::begins_leg(game.level())) {
    return has_credit ? tr("By {author}.", {{"author", isolated(author)}}) : "";
  }
  return has_credit ? tr("By {author}. You reach {place}.",
                         {{"author", isolated(author)}, {"place", tr(place.name)}})
                    : tr("You reach {place}.", {{"place", tr(place.name)}});
}

std::optional<Card> card_between_rallies(const ArcadeBrickOut& game, const Place& place,
                                         const Hand& hand) {
  const court::Arcade& arcade = game.court();
  if (game.is_interlude()) return cleared_card(game);
  if (arcade.rally.is_served) return std::nullopt;
  Card card{.heading = title_of(game), .hint = court::how_to_serve(hand)};
  if (arcade.level_ticks > 0) {
    card.heading = tr_count("{count} ball left", "{count} balls left", arcade.lives);
    return card;
  }
  card.aims = aims_for_card(game.aims(), arcade);
  card.detail = game.level() == 1 ? court::how_to_steer(hand) : introduction(game, place);
  return card;
}

Figure level_figure(const ArcadeBrickOut& game) {
  if (game.is_alone())
    return {.label = tr("Level"),
            .value = tr("{number} alone", {{"number", game.level()}}),
            .counts_levels = true};
  return {.label = tr("Level"),
          .value = court::place_among(game.level(), game.levels_in_set()),
          .counts_levels = true};
}

// A tall card hides the lowest bricks rather than the ball.
double top_of(const Card& card, const ArcadeBrickOut& game, const Framing& framing) {
  if (has_come_home(game)) return kBelowHarbour;
  const double top = card_top(game.court().wall);
  if (card.aims.empty()) return top;
  const double above_ball = game.paddle(0).box().top - 3 * kBallRadius;
  return std::min(top, above_ball - kHeightOfAims * framing.smallest_type);
}

}  // namespace

void ArcadeLook::draw(DisplayList& list, const View& view) const {
  const court::Arcade& arcade = game_.court();
  const bool is_live = !game_.is_interlude() && !is_over(game_.status());
  if (is_live && arcade.is_running(court::Bonus::darkness)) {
    draw_darkness(list, view);
    draw_ahead(list,
               [&](DisplayList& next) { draw_place(next, view, route_.place_of(game_.level())); });
  } else if (has_come_home(game_) && shows_places(view)) {
    draw_view_of(list, view, kHomecoming);
  } else {
    draw_place(list, view, route_.place_of(game_.level()));
    draw_wall(list, arcade.wall);
  }
  if (game_.is_interlude() && !is_over(game_.status()) && !game_.is_alone() && shows_places(view)) {
    draw_ahead(list, [&](DisplayList& next) {
      if (game_.level() == game_.levels()) return draw_view_of(next, view, kHomecoming);
      draw_place(next, view, route_.place_of(game_.level() + 1));
    });
  }
  if (!is_live) return;

  court::draw_help(list, view, arcade);
  court::draw_bonuses(list, view, arcade);
  list.begin_foreground();
  court::draw_paddles(list, view, arcade, [&](const Rect& box, double opacity) {
    draw_arcade_paddle(list, box, opacity);
  });
  for (const court::ArcadeBall& live : arcade.rally.balls) {
    draw_ball(list, view, live.ball, court::ball_circle(view, arcade, live),
              court::ball_look(arcade));
  }
}

Hud ArcadeLook::hud(const Framing& framing, const Hand& hand,
                    std::optional<std::int64_t> best) const {
  const court::Arcade& arcade = game_.court();
  Hud hud{.figures = {court::score_figure(arcade),
                      {tr("Balls"), tr_number(arcade.lives)},
                      level_figure(game_)},
          .title = tr_title(game_.current_level().title),
          .card = is_over(game_.status())
                      ? final_card(game_, best)
                      : card_between_rallies(game_, route_.place_of(game_.level()), hand)};
  if (!is_over(game_.status())) hud.stars = game_.aims().stars_in_reach(arcade);
  if (hud.card) {
    hud.card->top = top_of(*hud.card, game_, framing);
  } else {
    hud.effects = court::running_effects(arcade);
    if (const auto reminder = aim_reminder(game_.aims(), arcade)) hud.effects.push_back(*reminder);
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

std::vector<Chapter> ArcadeLook::legs() const {
  std::vector<Chapter> all;
  for (int level = 1; level <= game_.levels_in_set(); level += Route::kLevelsInLeg) {
    all.push_back({tr(route_.place_of(level).name), level});
  }
  return all;
}

void ArcadeLook::draw_scenery_of(int level, DisplayList& list, const View& view) const {
  draw_view_of(list, view, level > game_.levels_in_set() ? kHomecoming : route_.place_of(level));
}

std::vector<std::string> ArcadeLook::aims_of(int level) const {
  return aims_in_words(game_.aims_at(level));
}

std::vector<bool> ArcadeLook::aims_met() const {
  const std::array<bool, 3> standing = game_.aims().standing(game_.court());
  return {standing[0], standing[1], standing[2]};
}

std::string ArcadeLook::message() const {
  const Notice shown = notice_for(game_);
  return shown.heading.empty() ? "" : isolated(shown.heading) + ". " + shown.detail;
}

}  // namespace broadside::brickout
