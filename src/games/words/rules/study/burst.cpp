#include "games/words/rules/study/burst.h"

#include "core/text/strings.h"
#include "games/words/rules/study/board.h"
#include "study/likeness.h"

namespace broadside::words {
namespace {

constexpr int kCourses = 10;
constexpr double kMortar = 4;
constexpr double kWallLetterWidth = 8.5;
constexpr double kWallWordPadding = 8;
constexpr int kBrickPoints = 5;
constexpr double kBurstSpeed = 3;
constexpr int kEnergyStreak = 6;

double room_for(std::string_view word) {
  return study::length_of(word) * kWallLetterWidth + kWallWordPadding;
}

// Each wall has one of a few patterns. `across` is from 0 in the middle to 1 at the sides.
bool has_brick(int pattern, int course, double across) {
  switch (pattern) {
    case 0:  // a funnel
      return course < 6 || across < 1 - (course - 5) * 0.2;
    case 1:  // an arch
      return course < 7 || across > (course - 6) * 0.17;
    case 2:  // galleries
      return course != 3 && course != 7;
    default:  // a keyhole
      return course < 9 && (course < 3 || course > 5 || across > 0.35);
  }
}

}  // namespace

court::Arcade arcade_for_study(const Field& field, std::uint64_t seed) {
  const int segments = field.segments + 1;
  return {{field.walls, Random(seed)},
          first_paddle_on(field),
          {.difficulty = {.min_segments = segments,
                          .segments = segments,
                          .max_segments = segments,
                          .slowest = kBurstSpeed,
                          .fastest = kBurstSpeed},
           .ball_radius = 6,
           .neighbour_gap = kMortar + 1,
           .max_multiplier = 4,
           .helps = false}};
}

std::vector<court::Brick> lay_study_wall(const Field& field, const Turn& turn, int streak,
                                         Random random) {
  const Rect wall = wall_box(field);
  double wanted = 0;
  for (const std::string& answer : turn.answers) wanted = std::max(wanted, room_for(answer));
  const auto columns =
      static_cast<int>((wall.width + kMortar) / (std::clamp(wanted, 54.0, 84.0) + kMortar));
  const Vec pitch{(wall.width + kMortar) / columns, wall.height / kCourses};
  const int pattern = random.below(4);
  std::vector<court::Brick> bricks;
  for (int course = 0; course < kCourses; ++course) {
    const int inset = course % 2;
    for (int column = 0; column < columns + inset; ++column) {
      const Rect box = Rect{wall.left + pitch.x * (column - inset / 2.0),
                            wall.top + pitch.y * course, pitch.x - kMortar, pitch.y - kMortar}
                           .clipped(wall);
      const double across = std::abs(box.center().x - wall.center().x) / (wall.width / 2);
      if (has_brick(pattern, course, across)) bricks.push_back({box, kBrickPoints});
    }
  }
  for (int charge = 0; charge < std::min(streak, kTopStreak) / 2 + 1; ++charge) {
    bricks[random.below(static_cast<int>(bricks.size()))].kind = court::brick_kind('*');
  }
  return bricks;
}

void write_on_wall(std::vector<court::Brick>& bricks, const study::Flashcard& card) {
  double widest = 0;
  for (const court::Brick& brick : bricks) widest = std::max(widest, brick.box.width);
  std::vector<std::string_view> words;
  if (room_for(card.prompt) <= widest) words.emplace_back(card.prompt);
  for (std::string_view rest = card.answer; !rest.empty();) {
    const std::string_view word = take_until(rest, room_for(card.answer) <= widest ? '\n' : ' ');
    if (room_for(word) <= widest) words.push_back(word);
  }
  if (words.empty()) return;
  std::size_t next = 0;
  for (court::Brick& brick : bricks) {
    if (room_for(words[next]) > brick.box.width) continue;
    brick.text = words[next];
    next = (next + 1) % words.size();
  }
}

int burst_ticks(int streak, bool is_short) {
  const int steps = std::clamp(streak, 1, kTopStreak) - 1;
  return is_short ? ticks_in(0.8) + steps * ticks_in(0.075) : ticks_in(2.5) + steps * ticks_in(0.5);
}

void begin_burst(court::Arcade& arcade, Vec at, int streak, Events& events) {
  for (const int index : arcade.wall.cells_in(Rect::around(at, 60, 36))) {
    court::destroy_brick(arcade, index, events);
  }
  arcade.rally = {.is_served = true};
  const int balls = 1 + std::min(streak, kTopStreak) / 2;
  for (int index = 0; index < balls; ++index) {
    // Upward, in a fan, which leaves the player a moment to reach the paddle.
    const double share = (index + arcade.random.uniform(0.1, 0.9)) / balls;
    court::Ball ball(arcade.rules.ball_radius);
    ball.place(at);
    ball.set_velocity(with_length({between(-1.4, 1.4, share), -1}, kBurstSpeed));
    arcade.rally.balls.push_back({ball});
  }
  if (streak >= kEnergyStreak) {
    arcade.rally.effects.start(court::Bonus::energy_ball, burst_ticks(streak, false));
  }
}

bool step_burst(court::Arcade& arcade, const Input& input, Events& events) {
  const std::vector<court::ArcadeBall>& balls = arcade.rally.balls;
  const bool are_all_past = std::all_of(balls.begin(), balls.end(), [&](const auto& live) {
    return live.ball.center().y > arcade.paddle.box().bottom() + 16;
  });
  if (are_all_past) {
    arcade.streak = 0;
    court::add_ball(arcade, 0);
    events.add(court::EventType::serve, balls.back().ball.circle().bounds());
  }
  return arcade.step(input, events) != court::Outcome::cleared;
}

}  // namespace broadside::words
