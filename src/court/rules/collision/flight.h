// A ball's swept flight through one tick. It finds each contact; the rules decide what follows.
#pragma once

#include <array>
#include <optional>

#include "core/sweep.h"
#include "court/rules/ball.h"
#include "court/rules/wall.h"

namespace broadside::court {

struct Obstacles {
  const Rect& walls;  // the top and both sides; the bottom is open
  const Wall& wall;
  const Paddle* paddle = nullptr;
  std::optional<double> floor;  // its y
};

struct Contact {
  enum class With { frame, paddle, brick };

  With with = With::frame;
  Touch touch;
  int brick = -1;
};

// The first thing that `ball` would meet in `travel`. A tie goes to the frame, then the paddle,
// then the brick that the broad phase lists first.
std::optional<Contact> first_contact(const Circle& ball, Vec travel, const Obstacles& obstacles);

// Moves a ball clear of a paddle that has moved into it or is squeezing it against a wall.
// That is a contact if the ball was heading into the paddle.
std::optional<Contact> push_clear(Ball& ball, const Obstacles& obstacles);

// The contact's brick, then any other that the ball meets with it: at a seam or an inside corner.
struct BricksMet {
  std::array<int, 32> indices{};  // far more than fit around a ball
  std::size_t count = 0;

  const int* begin() const { return indices.data(); }
  const int* end() const { return indices.data() + count; }
};
BricksMet bricks_met(const Ball& ball, const Wall& wall, const Contact& contact);

// Bounces off all of `bricks` at once, flipping each axis at most once.
void bounce_off(Ball& ball, const Wall& wall, const BricksMet& bricks);

// Whether a ball that flies straight for `ticks` meets nothing, wherever the paddle goes. On most
// ticks the way is clear, and those need no sweep.
inline bool is_way_clear(const Ball& ball, int ticks, const Obstacles& obstacles) {
  constexpr double kMargin = 3;  // more than any tolerance of a contact
  const Rect way = Rect::spanning(ball.center(), ball.center() + ball.velocity() * ticks)
                       .grown(ball.radius() + kMargin);
  const Rect& walls = obstacles.walls;
  return way.left >= walls.left && way.right() <= walls.right() && way.top >= walls.top &&
         (!obstacles.floor || way.bottom() <= *obstacles.floor) &&
         (obstacles.paddle == nullptr || way.bottom() <= obstacles.paddle->box().top) &&
         !obstacles.wall.has_standing_in(way);
}

// Flies for a tick, calling `meet(contact)` with the ball at each contact. That must turn the ball
// away or remove what it met.
template <class Meet>
void fly(Ball& ball, const Obstacles& obstacles, Meet meet) {
  // A ball that rattles more often than this in one tick waits for the next.
  constexpr int kMaxContacts = 64;

  ball.begin_tick();
  if (is_way_clear(ball, 1, obstacles)) return ball.move();
  if (const auto pushed = push_clear(ball, obstacles)) meet(*pushed);
  double left = 1;
  for (int count = 0; count < kMaxContacts; ++count) {
    const auto contact = first_contact(ball.circle(), ball.velocity() * left, obstacles);
    if (!contact) return ball.move(left);
    ball.move(left * contact->touch.time);
    left -= left * contact->touch.time;
    ball.mark_turn();
    meet(*contact);
  }
}

}  // namespace broadside::court
