#include "court/rules/collision/flight.h"

namespace broadside::court {
namespace {

// The ball stops this far short of what it meets, so rounding never leaves it inside.
constexpr double kSkin = 1e-6;
// A second brick this close at a contact is met too.
constexpr double kSeamTolerance = 0.5;
// With less play than this between paddle and wall, a ball would rattle rather than fall.
constexpr double kLeastPlay = 2;

bool is_sideways(Vec normal) {
  return std::abs(normal.x) > std::abs(normal.y);
}

class Earliest {
 public:
  void consider(Contact::With with, const std::optional<Touch>& touch, int brick = -1) {
    if (touch && (!contact_ || touch->time < contact_->touch.time)) {
      contact_ = Contact{with, *touch, brick};
    }
  }
  // A flat edge of the frame, `gap` away, which the ball's travel brings `closing` nearer.
  void consider_edge(double gap, double closing, Vec normal) {
    if (closing > 0 && gap <= closing) {
      consider(Contact::With::frame, Touch{std::max(gap, 0.0) / closing, normal});
    }
  }
  const std::optional<Contact>& contact() const { return contact_; }

 private:
  std::optional<Contact> contact_;
};

// The side of the paddle by which a ball in contact with it leaves, as a normal.
Vec way_out(const Ball& ball, const Obstacles& obstacles, bool is_squeezed) {
  const Rect& box = obstacles.paddle->box();
  if (ball.center().y <= box.top) return {0, -1};
  const Vec normal = outward_normal(box, ball.center());
  if (!is_squeezed && is_sideways(normal)) return {normal.x < 0 ? -1.0 : 1.0, 0};
  return {0, ball.center().y <= box.center().y || obstacles.floor ? -1.0 : 1.0};
}

}  // namespace

std::optional<Contact> first_contact(const Circle& ball, Vec travel, const Obstacles& obstacles) {
  const Circle skin{ball.center, ball.radius + kSkin};
  const Rect start = skin.bounds();
  Earliest earliest;
  earliest.consider_edge(start.left - obstacles.walls.left, -travel.x, {1, 0});
  earliest.consider_edge(obstacles.walls.right() - start.right(), travel.x, {-1, 0});
  earliest.consider_edge(start.top - obstacles.walls.top, -travel.y, {0, 1});
  if (obstacles.floor && ball.center.y < *obstacles.floor) {
    earliest.consider_edge(*obstacles.floor - start.bottom(), travel.y, {0, -1});
  }

  const Rect reach = start.grown(std::abs(travel.x) + kSkin, std::abs(travel.y) + kSkin);
  if (obstacles.paddle != nullptr && reach.intersects(obstacles.paddle->box())) {
    earliest.consider(Contact::With::paddle, sweep(skin, travel, obstacles.paddle->box()));
  }
  obstacles.wall.for_each_near(reach, [&](int index) {
    const Rect& box = obstacles.wall[index].box;
    if (!reach.intersects(box)) return;
    earliest.consider(Contact::With::brick, sweep(skin, travel, box), index);
  });
  return earliest.contact();
}

std::optional<Contact> push_clear(Ball& ball, const Obstacles& obstacles) {
  if (obstacles.paddle == nullptr) return std::nullopt;
  const Rect& box = obstacles.paddle->box();
  if (!ball.check_hit(box.grown(kLeastPlay, 0))) return std::nullopt;

  const double reach = ball.radius() + 2 * kSkin;
  const double side = ball.center().x < box.center().x ? -1 : 1;
  const double beside = box.center().x + side * (box.width / 2 + reach);
  Ball pushed_aside = ball;
  pushed_aside.place({beside + side * kLeastPlay, ball.center().y});
  const bool is_squeezed = pushed_aside.check_hit_window(obstacles.walls);
  if (!is_squeezed && !ball.check_hit(box)) return std::nullopt;

  const Vec normal = way_out(ball, obstacles, is_squeezed);
  ball.place(is_sideways(normal)
                 ? Vec{beside, ball.center().y}
                 : Vec{ball.center().x, box.center().y + normal.y * (box.height / 2 + reach)});
  if (dot(ball.velocity(), normal) >= 0) return std::nullopt;
  return Contact{Contact::With::paddle, {0, normal}};
}

BricksMet bricks_met(const Ball& ball, const Wall& wall, const Contact& contact) {
  const Circle reach{ball.center(), ball.radius() + kSeamTolerance};
  BricksMet met{{contact.brick}, 1};
  wall.for_each_near(reach.bounds(), [&](int index) {
    const Rect& box = wall[index].box;
    if (overlaps(reach, box) && dot(ball.velocity(), outward_normal(box, ball.center())) < 0 &&
        std::find(met.begin(), met.end(), index) == met.end() && met.count < met.indices.size()) {
      met.indices[met.count++] = index;
    }
  });
  return met;
}

void bounce_off(Ball& ball, const Wall& wall, const BricksMet& bricks) {
  const Vec first = outward_normal(wall[bricks.indices.front()].box, ball.center());
  ball.bounce(first);
  for (const int index : bricks) {
    // Across a seam the second brick continues the first one's face, and adds no bounce.
    const Vec normal = outward_normal(wall[index].box, ball.center());
    if (is_sideways(normal) == is_sideways(first)) continue;
    ball.bounce(is_sideways(normal) ? Vec{normal.x, 0} : Vec{0, normal.y});
  }
}

}  // namespace broadside::court
