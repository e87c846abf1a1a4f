// Does every level end, with no ball ever where it cannot be?
#include <atomic>
#include <future>

#include "court/rules/autoplayer.h"
#include "desktop/os/disk.h"
#include "games/brickout/content/grid.h"
#include "games/brickout/content/installed_sets.h"
#include "games/brickout/content/level_set.h"
#include "survey.h"

namespace broadside::survey {
namespace {

constexpr int kUsualTicks = ticks_in(10 * 60);
constexpr int kMostTicks = ticks_in(30 * 60);
constexpr int kDefaultDifficulty = 2;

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
                       {court::kDifficulties[kDefaultDifficulty], brickout::kBallRadius});
  arcade.begin_level(brickout::wall_of(entry.level));
  Events events;
  int ticks = 0;
  for (; arcade.wall.remaining() > 0 && entry.fault.empty(); ++ticks) {
    events.clear();
    if (arcade.step(court::autoplay(arcade, seed), events) == court::Outcome::life_lost)
      ++arcade.lives;
    entry.fault = ticks == kMostTicks ? "it has not ended" : misplaced_ball(arcade);
  }
  entry.minutes = seconds_in(ticks) / 60;
}

std::vector<Entry> read_levels(const std::string& folder) {
  desktop::Disk disk;
  std::vector<Entry> entries;
  for (const std::string& set : disk.list_folder(folder)) {
    const File file =
        disk.read_file(fmt::format("{}/{}", folder, set), brickout::kMaxLevelSetBytes);
    int number = 0;
    for (auto& level : at_place(set, [&] { return brickout::read_level_set(file.bytes); }).levels) {
      entries.push_back({fmt::format("{} {}", set, ++number), std::move(level)});
    }
  }
  return entries;
}

void play_all(std::vector<Entry>& entries, std::uint64_t seed) {
  std::atomic<std::size_t> next = 0;
  const auto work = [&] {
    for (std::size_t index = next++; index < entries.size(); index = next++) {
      fmt::print(stderr, "\r{} of {}: {:30}", index + 1, entries.size(), entries[index].name);
      play(entries[index], Random(seed, index).next());
    }
  };
  std::vector<std::future<void>> workers(std::max(1U, std::thread::hardware_concurrency()));
  for (auto& worker : workers) worker = std::async(std::launch::async, work);
  for (auto& worker : workers) worker.get();
  fmt::print(stderr, "\n");
}

}  // namespace

int survey_levels(const std::string& folder, int sample, std::uint64_t seed) {
  std::vector<Entry> entries = read_levels(folder);
  if (entries.empty()) {
    fmt::print(stderr, "There are no level sets in {}; install lbreakouthd-data.\n", folder);
    return 1;
  }
  for (Random random(seed); sample > 0 && std::ssize(entries) > sample; entries.pop_back()) {
    std::swap(entries[random.below(static_cast<int>(entries.size()))], entries.back());
  }
  play_all(entries, seed);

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
