// Does every level end, with no ball ever where it cannot be?
#include <fmt/core.h>

#include "contents.h"
#include "court/rules/autoplayer.h"
#include "games/brickout/content/grid.h"
#include "parallel.h"
#include "survey.h"

namespace broadside::survey {
namespace {

constexpr int kUsualTicks = ticks_in(10 * 60);
constexpr int kMostTicks = ticks_in(30 * 60);

struct Entry {
  std::string name;
  brickout::Level level;
  double minutes = 0;
  std::string fault;
};

std::string misplaced_ball(const court::Arcade& arcade) {
  for (const court::ArcadeBall& live : arcade.rally.balls) {
    bool is_inside = false;
    arcade.wall.for_each_near(live.ball.circle().bounds(), [&](int index) {
      is_inside = is_inside || live.ball.check_hit(arcade.wall[index].box);
    });
    if (is_inside) return "a ball is inside a brick";
    if (live.ball.check_hit_window(arcade.walls)) return "a ball is outside the field";
  }
  return "";
}

void play(Entry& entry, std::uint64_t seed) {
  court::Arcade arcade(brickout::empty_court(seed), brickout::classic_paddle(),
                       {court::kEasyDifficulty, brickout::kBallRadius});
  arcade.begin_level(brickout::wall_of(entry.level));
  Events events;
  int ticks = 0;
  for (; arcade.wall.remaining() > 0 && entry.fault.empty(); ++ticks) {
    events.clear();
    if (arcade.step(court::autoplay(arcade, seed), events) == court::Outcome::life_lost) {
      ++arcade.lives;
    }
    entry.fault = ticks == kMostTicks ? "it has not ended" : misplaced_ball(arcade);
  }
  entry.minutes = seconds_in(ticks) / 60;
}

std::vector<Entry> read_levels(const std::string& folder) {
  std::vector<Entry> entries;
  for (LevelsOfSet& set : read_sets(folder)) {
    int number = 0;
    for (brickout::Level& level : set.levels) {
      entries.push_back({fmt::format("{} {}", set.name, ++number), std::move(level)});
    }
  }
  return entries;
}

}  // namespace

int survey_levels(const std::string& folder, int sample, std::uint64_t seed) {
  std::vector<Entry> entries = read_levels(folder);
  for (Random random(seed); sample > 0 && std::ssize(entries) > sample; entries.pop_back()) {
    std::swap(entries[random.below(static_cast<int>(entries.size()))], entries.back());
  }
  in_parallel(entries.size(),
              [&](std::size_t index) { play(entries[index], Random(seed, index).next()); });

  int faults = 0;
  std::vector<double> minutes;
  const Entry* longest = entries.data();
  for (const Entry& entry : entries) {
    minutes.push_back(entry.minutes);
    if (entry.minutes > longest->minutes) longest = &entry;
    if (entry.fault.empty()) continue;
    fmt::print("{}: {} at {:.1f} min\n", entry.name, entry.fault, entry.minutes);
    ++faults;
  }
  const double usual = percentile(minutes, 0.95);
  fmt::print(
      "{} levels, {} faults. Minutes: median {:.1f}, 95% within {:.1f}, longest {:.1f} ({})\n",
      entries.size(), faults, percentile(minutes, 0.5), usual, longest->minutes, longest->name);
  return faults == 0 && usual <= seconds_in(kUsualTicks) / 60 ? 0 : 1;
}

}  // namespace broadside::survey
