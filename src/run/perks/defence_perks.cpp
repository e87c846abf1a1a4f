// Perks that keep the ball in play.
#include "core/sine.h"
#include "run/perks/common_perks.h"
#include "run/perks/marking.h"
#include "run/rules/context.h"

namespace broadside::run {
namespace {

constexpr double kRaftHeight = 10;

Perk wide_beam() {
  return {.name = "wide-beam",
          .title = tr_later("Wide beam"),
          .help = CountedSentence("The paddle is one size wider.",
                                  "The paddle is {count} sizes wider."),
          .icon = "M-9 6 9 6 M-8 -3 8 -3 M-5 -6 -8 -3 -5 0 M5 -6 8 -3 5 0",
          .family = PerkFamily::defence,
          .numbers = {1, 2, 3},
          .worth = 4,
          .tune = [](const Run& /*run*/, const Held& held,
                     Tuning& tuning) { tuning.segments += held.number(); },
          .on_serve = [](Context& it) { it.cue(); }};
}

Rect net_of(const Run& run, const Held& held) {
  const Rect& walls = run.arcade.walls;
  return Rect::around({walls.center().x, run.arcade.floor_top() + 12},
                      walls.width * held.number() / 100, 12);
}

// The ball is put on the paddle, since one that bounced up could meet the paddle's underside.
void catch_in_net(Context& it) {
  std::vector<court::ArcadeBall>& balls = it.arcade.rally.balls;
  it.held.charge = it.held.count == 0 ? 1 : 0;
  if (it.held.count > 0 || balls.size() > 1) return;
  court::ArcadeBall& live = balls.front();
  if (!live.ball.check_hit(net_of(it.run, it.held))) return;
  it.held.count = 1;
  it.cue_at(live.ball.circle().bounds());
  court::recall_ball(it.arcade, live);
}

// `held.count` is 1 once the net has been used on this board.
Perk safety_net() {
  return {
      .name = "safety-net",
      .title = tr_later("Safety net"),
      .help = CountedSentence(
          "Once on each board, a net across {count}% of the bottom saves your last ball in play."),
      .icon = "M-9 -1 -5 7 5 7 9 -1 M-9 -1 -2 7 4 -1 M9 -1 2 7 -4 -1 D0 -7 2",
      .family = PerkFamily::defence,
      .numbers = {40, 70, 100},
      .worth = 5,
      .on_tick = catch_in_net,
      .show = [](const Run& run, const Held& held, Signs& signs) {
        if (held.count == 0) signs.push_back({Sign::Kind::net, net_of(run, held)});
      }};
}

Perk shipwright() {
  return {
      .name = "shipwright",
      .title = tr_later("Shipwright"),
      .help = CountedSentence("You gain a spare ball at once.",
                              "You gain a spare ball at once, which makes {count} from this perk."),
      .icon = "O-3 2 6 M6 -9 6 -3 M3 -6 9 -6",
      .family = PerkFamily::defence,
      .numbers = {1, 2, 3},
      .feat = Feat::two_boards,
      .worth = 4,
      .on_take = [](Context& it) {
        it.arcade.lives = std::min(it.arcade.lives + 1, court::Court::kMaxLives);
        it.cue();
      }};
}

// A ball can still fall through the gap between them.
Rect outrigger_of(const Rect& paddle, const Held& held, double side) {
  const double width = paddle.width * held.number() / 100;
  const double x = paddle.center().x + side * (paddle.width / 2 + 22 + width / 2);
  return Rect::around({x, paddle.top + kRaftHeight / 2}, width, kRaftHeight);
}

Perk outriggers() {
  return {.name = "outriggers",
          .title = tr_later("Outriggers"),
          .help = CountedSentence(
              "A float at each side of the paddle, {count}% as wide, also returns the ball."),
          .icon = "M-3 4 3 4 M-10 4 -8 4 M8 4 10 4 M-9 1 -5 -4 5 -4 9 1 M0 -4 0 1",
          .family = PerkFamily::defence,
          .numbers = {25, 50, 75},
          .feat = Feat::ghost_ship,
          .worth = 3,
          .on_tick =
              [](Context& it) {
                for (int player = 0; player < it.arcade.players(); ++player) {
                  const Rect& paddle = it.arcade.paddle_of(player).box();
                  for (const double side : {-1.0, 1.0}) {
                    it.bounce_off(outrigger_of(paddle, it.held, side));
                  }
                }
              },
          .show =
              [](const Run& run, const Held& held, Signs& signs) {
                for (int player = 0; player < run.arcade.players(); ++player) {
                  const Rect& paddle = run.arcade.paddle_of(player).box();
                  for (const double side : {-1.0, 1.0}) {
                    signs.push_back({Sign::Kind::raft, outrigger_of(paddle, held, side), player});
                  }
                }
              }};
}

// A little lower than the paddle, which therefore has the first chance at every ball.
Rect jolly_boat_of(const Run& run, const Held& held) {
  const Rect& walls = run.arcade.walls;
  const double width = walls.width * held.number() / 100;
  const double across = (walls.width - width) / 2 * sine(seconds_in(run.arcade.level_ticks) / 9);
  return Rect::around({walls.center().x + across, run.arcade.paddle.box().top + 10}, width,
                      kRaftHeight);
}

Perk jolly_boat() {
  return {.name = "jolly-boat",
          .title = tr_later("Jolly boat"),
          .help = CountedSentence(
              "A boat, {count}% as wide as the field, rows to and fro and returns the ball."),
          .icon = "M-9 1 9 1 5 7 -5 7 -9 1 M-4 -7 4 10 D-5 -8 1",
          .family = PerkFamily::defence,
          .numbers = {20, 35, 50},
          .feat = Feat::skip,
          .worth = 3,
          .on_tick = [](Context& it) { it.bounce_off(jolly_boat_of(it.run, it.held)); },
          .show =
              [](const Run& run, const Held& held, Signs& signs) {
                signs.push_back({Sign::Kind::raft, jolly_boat_of(run, held)});
              }};
}

// Whether it is falling, less than `depth` above the paddle.
bool is_landing(const Run& run, const court::ArcadeBall& live, double depth) {
  const double above = run.arcade.paddle.box().top - live.ball.center().y;
  return live.ball.velocity().y > 0 && above > 0 && above < depth;
}

// Only a ball that would miss is pulled in, so that the player's aim is left alone.
void pull_homeward(Context& it) {
  for (court::ArcadeBall& live : it.arcade.rally.balls) {
    if (!is_landing(it.run, live, 130)) continue;
    const Vec at = live.ball.center();
    const Vec velocity = live.ball.velocity();
    const Rect& paddle = it.arcade.paddle_of(it.arcade.player_nearest(at.x)).box();
    const double landing = at.x + velocity.x * (paddle.top - at.y) / velocity.y;
    const double miss = std::clamp(landing, paddle.left, paddle.right()) - landing;
    if (miss == 0 || std::abs(miss) > paddle.width * it.number() / 100) continue;
    live.ball.set_velocity(velocity + Vec{miss < 0 ? -0.25 : 0.25, 0});
    it.cue_at(live.ball.circle().bounds());
  }
}

Perk homeward() {
  return {
      .name = "homeward",
      .title = tr_later("Homeward"),
      .help = CountedSentence(
          "A ball that would miss by less than {count}% of the paddle's width swerves toward it."),
      .icon = "M-9 8 3 8 M8 -9 8 -4 5 0 -2 3 M1 -1 -2 3 3 4",
      .family = PerkFamily::defence,
      .numbers = {40, 80, 150},
      .feat = Feat::top_level,
      .worth = 3,
      .on_tick = pull_homeward};
}

constexpr double kTideDepth = 110;

bool is_in_the_tide(const Run& run) {
  const std::vector<court::ArcadeBall>& balls = run.arcade.rally.balls;
  return std::any_of(balls.begin(), balls.end(), [&](const court::ArcadeBall& live) {
    return is_landing(run, live, kTideDepth);
  });
}

Perk slack_water() {
  return {
      .name = "slack-water",
      .title = tr_later("Slack water"),
      .help = CountedSentence(
          "While a ball is falling through the water above the paddle, play is {count}% slower."),
      .icon = "M-9 2 -5 0 0 2 5 0 9 2 M-9 8 -5 6 0 8 5 6 9 8 D0 -6 3",
      .family = PerkFamily::defence,
      .numbers = {30, 45, 55},
      .feat = Feat::combo_100,
      .worth = 3,
      .tune =
          [](const Run& run, const Held& held, Tuning& tuning) {
            if (is_in_the_tide(run)) tuning.speed_percent -= held.number();
          },
      .on_serve = [](Context& it) { it.cue(); },
      .show =
          [](const Run& run, const Held& /*held*/, Signs& signs) {
            const Rect& walls = run.arcade.walls;
            const double top = run.arcade.paddle.box().top - kTideDepth;
            signs.push_back({Sign::Kind::zone, {walls.left, top, walls.width, kTideDepth}});
          }};
}

Perk last_stand() {
  return {
      .name = "last-stand",
      .title = tr_later("Last stand"),
      .help = CountedSentence(
          "On your last ball, the paddle is two sizes wider and bricks are worth {count}% more."),
      .icon = "M0 -9 8 -6 7 3 0 9 -7 3 -8 -6 0 -9 M0 -4 0 3",
      .family = PerkFamily::defence,
      .numbers = {100, 200, 300},
      .feat = Feat::kraken,
      .worth = 5,
      .tune =
          [](const Run& run, const Held& /*held*/, Tuning& tuning) {
            if (run.arcade.lives == 1) tuning.segments += 2;
          },
      .on_break =
          [](Context& it, Break& brick) {
            if (it.arcade.lives == 1) it.add_worth(brick, it.number());
          }};
}

}  // namespace

Perks defence_perks() {
  return {wide_beam(),  safety_net(), shipwright(),  outriggers(),
          jolly_boat(), homeward(),   slack_water(), last_stand()};
}

}  // namespace broadside::run
