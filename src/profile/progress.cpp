#include "profile/progress.h"

#include <algorithm>

namespace broadside {
namespace {

std::optional<std::uint64_t> seed_making(int level, const Match& match) {
  return match.game().is_made_by_seed(level) ? std::optional(match.setup().seed) : std::nullopt;
}

std::optional<std::string> unusual_layout(const Match& match) {
  std::string layout = layout_of(match.kind(), match.setup().options);
  return layout.empty() ? std::nullopt : std::optional(std::move(layout));
}

}  // namespace

void Progress::Entry::fields(Fields& entry) {
  key.fields(entry);
  entry.integer("level", level, 1);
  entry.integer("stars", stars, 0, 3);
  entry.optional("seed", seed, [&](std::uint64_t& value) { entry.bits("seed", value); });
  entry.optional("layout", layout, [&](std::string& value) { entry.text("layout", value); });
}

Progress::Progress(const Profile& profile)
    : journal_(profile, profile.host.data_folder() + "/progress.jsonl") {
  journal_.read([this](Fields& in) {
    Entry entry;
    entry.fields(in);
    entries_.push_back(std::move(entry));
  });
}

std::map<int, int> Progress::cleared(const Match& match) const {
  const ContentKey key = ContentKey::of(match.kind(), match.setup());
  const std::optional<std::string> layout = unusual_layout(match);
  std::map<int, int> stars;
  for (const Entry& entry : entries_) {
    if (entry.key != key || entry.layout != layout) continue;
    if (entry.seed != seed_making(entry.level, match)) continue;
    stars[entry.level] = std::max(stars[entry.level], entry.stars);
  }
  // On a voyage, clearing a level is its first star, even if that was done before there were any.
  const int levels = match.game().summary().levels;
  for (auto& [level, earned] : stars) {
    if (earned == 0 && level <= levels && !match.look().aims_of(level).empty()) earned = 1;
  }
  return stars;
}

void Progress::note(const Match& match, ClearedLevel cleared) {
  const std::map<int, int> before = this->cleared(match);
  if (before.contains(cleared.level) && before.at(cleared.level) >= cleared.stars) return;
  entries_.push_back({ContentKey::of(match.kind(), match.setup()), cleared.level, cleared.stars,
                      seed_making(cleared.level, match), unusual_layout(match)});
  journal_.append([this](Fields& out) { entries_.back().fields(out); });
}

}  // namespace broadside
