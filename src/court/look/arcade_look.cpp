#include "court/look/arcade_look.h"

#include <numbers>

#include "core/text/sentence.h"
#include "core/text/strings.h"
#include "court/look/images.h"
#include "draw/parts/free_place.h"
#include "draw/parts/player_badge.h"
#include "draw/parts/sprite.h"

namespace broadside::court {
namespace {

constexpr double kDimmed = 0.6;  // in darkness
constexpr Colour kStormBlue = rgb(0xa8d8ff);

// Four corners around `box`, like a camera's focus mark.
void draw_mark(DisplayList& list, const Rect& box, Colour colour) {
  for (const double x : {-1.0, 1.0}) {
    for (const double y : {-1.0, 1.0}) {
      const Vec corner = box.center() + Vec{x * box.width / 2, y * box.height / 2};
      list.add(Path{.points = {corner - Vec{x * 8, 0}, corner, corner - Vec{0, y * 8}},
                    .stroke = colour,
                    .width = 2});
    }
  }
}

// A few dots ahead of a rising ball, toward the brick that it seeks.
void draw_guide(DisplayList& list, Vec from, Vec to, Colour colour) {
  const double reach = length(to - from);
  for (int dot = 1; dot <= 6 && dot * 16 + 12 < reach; ++dot) {
    const Vec at = between(from, to, dot * 16 / reach);
    list.add(Oval{Rect::around(at, 3, 3), colour.faded(0.9 - dot * 0.12)});
  }
}

// A ring that closes around a small bolt.
void draw_storm(DisplayList& list, const Rect& box, double charge) {
  constexpr int kSteps = 32;
  const Vec at = box.center();
  list.add(Glow{Rect::around(at, 96, 96), kStormBlue.faded(0.2 + 0.1 * std::floor(charge * 5))});
  list.add(Oval{Rect::around(at, 26, 26), kInk.faded(0.85), kStormBlue.faded(0.35), 2.5});
  Path ring{.stroke = kWhite, .width = 2.5};
  for (int step = 0; step <= charge * kSteps; ++step) {
    const double angle = 2 * std::numbers::pi * step / kSteps;
    ring.points.push_back(at + Vec{std::sin(angle), -std::cos(angle)} * 13);
  }
  list.add(std::move(ring));
  Path bolt{{{2, -8}, {-4.5, 1.5}, {-0.5, 1.5}, {-2, 8}, {4.5, -1.5}, {0.5, -1.5}}, kLantern};
  for (Vec& point : bolt.points) point += at;
  list.add(std::move(bolt));
}

// Where each drop is shown. Those that would overlap are moved apart, and a bad one moves least,
// since the player must know just where it is to dodge it.
std::vector<Drop> drops_apart(const Arcade& arcade) {
  std::vector<Drop> drops = arcade.rally.drops;
  std::stable_partition(drops.begin(), drops.end(),
                        [](const Drop& drop) { return kind_of(drop.bonus).is_harmful(); });
  // A drop from a narrow brick may overhang a wall, and every drop leaves by the bottom.
  const Rect& walls = arcade.walls;
  const Rect room{walls.left, walls.top, walls.width, walls.height + Drop{}.box().height};
  std::vector<Rect> taken;
  for (Drop& drop : drops) {
    const Rect place = free_place(drop.box(), taken, room).value_or(drop.box());
    drop.center = place.center();
    // Neighbours in a grid of bricks just touch, which is no reason to move them.
    taken.push_back(place.grown(-0.01));
  }
  return drops;
}

// It fades as a ghost and in darkness.
double paddle_opacity(const Arcade& arcade, const ArcadePaddle& paddle) {
  if (!paddle.is_solid(arcade.rally.effects)) return 0;
  return arcade.is_running(Bonus::darkness) ? kDimmed : 1;
}

// What bonuses have put on a paddle.
void draw_fittings(DisplayList& list, const Arcade& arcade, const Rect& paddle, double opacity) {
  if (arcade.is_running(Bonus::gun)) {
    const Rect gun{paddle.center().x - 7.5, paddle.top - 13, 15, 15};
    Sprite("gun", gun).draw(list, opacity);
  }
  if (arcade.is_running(Bonus::sticky_paddle)) {
    list.add(Box{{paddle.left + 4, paddle.top - 3, paddle.width - 8, 5}, kLantern.faded(0.9), 2.5});
  }
  if (arcade.is_running(Bonus::freeze)) {
    list.add(Box{paddle.grown(4), kStormBlue.faded(0.5), 4, kWhite});
  }
}

// The player's badge, and a strip under the paddle: plain for the first, toothed for the second.
void draw_badge(DisplayList& list, const Rect& paddle, int player) {
  const Vec at{paddle.center().x, paddle.top + 12};
  const double keel = paddle.top + std::max(paddle.height, 15.0);
  if (player == 0) {
    list.add(Box{{paddle.left + 3, keel, paddle.width - 6, 5}, kPaper, 2, kInk});
    return draw_player_badge(list, at, player);
  }
  Path teeth{.points = {{paddle.left, keel}}, .fill = kSeaGreen, .stroke = kInk, .closed = true};
  const double tooth = paddle.width / std::round(paddle.width / 11);
  for (double left = paddle.left; left < paddle.right() - 1; left += tooth) {
    teeth.points.insert(teeth.points.end(), {{left + tooth / 2, keel + 8}, {left + tooth, keel}});
  }
  list.add(std::move(teeth));
  draw_player_badge(list, at, player);
}

}  // namespace

void draw_help(DisplayList& list, const View& view, const Arcade& arcade, Colour mark) {
  const auto sought = arcade.help.sought(arcade.wall);
  const auto doomed = arcade.help.doomed(arcade.wall);
  for (const auto& index : {sought, doomed}) {
    if (!index || !image_of(arcade.wall[*index]).empty()) continue;
    Sprite("brick-invisible", arcade.wall[*index].box).draw(list);
  }
  if (doomed) draw_storm(list, arcade.wall[*doomed].box, arcade.help.charge());
  if (!sought) return;
  const Rect& box = arcade.wall[*sought].box;
  draw_mark(list, box.grown(3), mark);
  for (const ArcadeBall& live : arcade.rally.balls) {
    if (arcade.help.bend(arcade.wall, live.ball) == live.ball.velocity()) continue;
    draw_guide(list, live.ball.circle_at(view.blend).center, box.center(), mark);
  }
}

void draw_bonuses(DisplayList& list, const View& view, const Arcade& arcade) {
  const double opacity = arcade.is_running(Bonus::darkness) ? kDimmed : 1;
  const double behind = 1 - view.blend;
  if (arcade.rally.floor_ticks > 0) {
    const double solidity = static_cast<double>(arcade.rally.floor_ticks) / Rally::kFloorFadeTicks;
    for (int tile = 0; tile * 50 < arcade.walls.width; ++tile) {
      const Rect box{arcade.walls.left + tile * 50, arcade.floor_top(), 50, 25};
      list.add(Image{"floor", box, solidity}, arcade.walls);
    }
  }
  for (const Drop& drop : drops_apart(arcade)) {
    const Rect box = drop.box().moved({0, -Drop::kSpeed * behind});
    list.add(Image{std::string(image_of(drop.bonus)), box, opacity}, arcade.walls);
  }
  for (const Shot& shot : arcade.rally.shots) {
    Sprite("shot", shot.box().moved({0, Shot::kSpeed * behind})).draw(list);
  }
}

void draw_paddles(DisplayList& list, const View& view, const Arcade& arcade,
                  const std::function<void(const Rect&, double)>& draw) {
  for (int player = 0; player < arcade.players(); ++player) {
    const ArcadePaddle& paddle = arcade.paddle_of(player);
    const Rect box = paddle.box_at(view.blend);
    const double opacity = paddle_opacity(arcade, paddle);
    draw_fittings(list, arcade, box, opacity);
    draw(box, opacity);
  }
  if (!arcade.partner) return;
  // After both, so that neither paddle hides the other's badge.
  for (int player = 0; player < 2; ++player) {
    draw_badge(list, arcade.paddle_of(player).box_at(view.blend), player);
  }
}

std::vector<Rect> kept_clear(const Arcade& arcade) {
  std::vector<Rect> boxes{arcade.paddle.box()};
  if (arcade.partner) boxes.push_back(arcade.partner->box());
  for (const Drop& drop : drops_apart(arcade)) boxes.push_back(drop.box().grown(1));
  return boxes;
}

Circle ball_circle(const View& view, const Arcade& arcade, const ArcadeBall& live) {
  Circle circle = live.ball.circle_at(view.blend);
  if (live.is_held) {
    const Paddle& paddle = arcade.paddle_of(live.player);
    circle.center.x += paddle.box_at(view.blend).left - paddle.box().left;
  }
  return circle;
}

FigureTable teamwork_table(const Arcade& arcade) {
  if (!arcade.partner) return {};
  const auto& [first, second] = arcade.teamwork.shares;
  return {{"", tr("Player 1"), tr("Player 2")},
          {tr("Points"), tr_number(first.points), tr_number(second.points)},
          {tr("Bricks"), tr_number(first.bricks), tr_number(second.bricks)},
          {tr("Returns"), tr_number(first.returns), tr_number(second.returns)},
          {tr("Bonuses"), tr_number(first.bonuses), tr_number(second.bonuses)}};
}

BallLook ball_look(const Arcade& arcade) {
  if (arcade.is_running(Bonus::energy_ball)) return {"ball-energy", rgb(0x7fe3ff)};
  if (arcade.is_running(Bonus::explosive_ball)) return {"ball-explosive", rgb(0xff7a45)};
  if (arcade.is_running(Bonus::weak_ball)) return {"ball-weak", rgb(0xc9c3e6)};
  return {"ball", kLantern};
}

}  // namespace broadside::court
