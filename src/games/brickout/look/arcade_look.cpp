#include "games/brickout/look/arcade_look.h"

#include <fmt/core.h>

#include "core/text/strings.h"
#include "games/brickout/content/grid.h"
#include "games/brickout/look/parts.h"

namespace broadside::brickout {
namespace {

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

}  // namespace

void ArcadeLook::draw(DisplayList& list, const View& view) const {
  const court::Arcade& arcade = game_.court();
  const bool is_live = !game_.is_interlude() && !is_over(game_.status());
  if (is_live && arcade.is_running(court::Bonus::darkness)) {
    draw_darkness(list);
  } else {
    draw_background(list, view);
    draw_wall(list, arcade.wall);
  }
  draw_frame_text(list, arcade, fmt::format("Level {} of {}", game_.level(), game_.levels()));
  if (const Notice shown = notice_for(game_); !shown.heading.empty()) {
    draw_notice(list, shown.heading, shown.detail, false, notice_top(arcade.wall));
  }
  if (!is_live) return;

  court::draw_help(list, view, arcade);
  court::draw_bonuses(list, view, arcade);
  court::draw_effects(list, arcade, {kWalls.left, 578, kWalls.width, 20});
  list.begin_foreground();
  draw_bat(list, arcade.paddle.box_at(view.blend), court::paddle_opacity(arcade));
  for (const court::ArcadeBall& live : arcade.rally.balls) {
    draw_ball(list, view, live.ball, court::ball_circle(view, arcade, live),
              court::ball_look(arcade));
  }
}

std::string ArcadeLook::message() const {
  const Notice shown = notice_for(game_);
  return shown.heading.empty() ? "" : isolated(shown.heading) + ". " + shown.detail;
}

}  // namespace broadside::brickout
