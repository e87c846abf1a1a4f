#include "profile/results/progress.h"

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

std::optional<std::int64_t> as_bits(const std::vector<bool>& flags) {
  if (flags.empty()) return std::nullopt;
  std::int64_t bits = 0;
  for (std::size_t at = 0; at < flags.size(); ++at) bits |= flags[at] ? std::int64_t{1} << at : 0;
  return bits;
}

}  // namespace

void Progress::Entry::fields(Fields& entry) {
  key.fields(entry);
  entry.integer("level", level, 1);
  entry.integer("stars", stars, 0, 3);
  entry.optional("seed", seed, [&](std::uint64_t& value) { entry.bits("seed", value); });
  entry.optional("layout", layout, [&](std::string& value) { entry.text("layout", value); });
  entry.optional_total("aims_met", met);
}

Progress::Progress(const Profile& profile) : journal_(profile, "progress.jsonl") {
  journal_.read<Entry>([this](Entry entry) { entries_.push_back(std::move(entry)); });
}

std::vector<const Progress::Entry*> Progress::entries_of(const Match& match) const {
  const ContentKey key = ContentKey::of(match.kind(), match.setup());
  const std::optional<std::string> layout = unusual_layout(match);
  std::vector<const Entry*> found;
  for (const Entry& entry : entries_) {
    if (entry.key != key || entry.layout != layout) continue;
    if (entry.seed == seed_making(entry.level, match)) found.push_back(&entry);
  }
  return found;
}

std::map<int, int> Progress::cleared(const Match& match) const {
  std::map<int, int> stars;
  for (const Entry* entry : entries_of(match)) {
    stars[entry->level] = std::max(stars[entry->level], entry->stars);
  }
  // On a voyage, clearing a level is its first star, even if that was done before there were any.
  const int levels = match.game().summary().levels;
  for (auto& [level, earned] : stars) {
    if (earned == 0 && level <= levels && !match.look().aims_of(level).empty()) earned = 1;
  }
  return stars;
}

std::vector<bool> Progress::aims_met(const Match& match, int level) const {
  const Entry* best = nullptr;
  for (const Entry* entry : entries_of(match)) {
    if (entry->level == level && (best == nullptr || entry->stars > best->stars)) best = entry;
  }
  if (best == nullptr || !best->met) return {};
  std::vector<bool> met(match.look().aims_of(level).size());
  for (std::size_t at = 0; at < met.size(); ++at) met[at] = (*best->met >> at & 1) != 0;
  return met;
}

void Progress::note(const Match& match, ClearedLevel cleared) {
  const std::map<int, int> before = this->cleared(match);
  if (before.contains(cleared.level) && before.at(cleared.level) >= cleared.stars) return;
  entries_.push_back({ContentKey::of(match.kind(), match.setup()), cleared.level, cleared.stars,
                      seed_making(cleared.level, match), unusual_layout(match),
                      as_bits(match.look().aims_met())});
  journal_.append(entries_.back());
}

}  // namespace broadside
