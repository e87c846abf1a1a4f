#include "profile/results/unlocks.h"

#include <algorithm>
#include <set>

#include "core/text/strings.h"

namespace broadside {
namespace {

constexpr int kUnlockFormat = 1;

struct UnlockEntry {
  std::string feat;
  std::string recording;  // its file's name

  void fields(Fields& entry) {
    entry.format(kUnlockFormat);
    entry.text("feat", feat);
    entry.text("recording", recording);
  }
};

}  // namespace

Unlocks::Unlocks(const Profile& profile) : journal_(profile, "unlocks.jsonl") {
  journal_.read<UnlockEntry>([this](const UnlockEntry& entry) {
    if (recordings_.emplace(entry.feat, entry.recording).second) feats_.push_back(entry.feat);
  });
}

bool Unlocks::has(const PerkInfo& perk) const {
  return perk.feat == kStarterPerks || recordings_.contains(perk.feat);
}

int Unlocks::order_of(const PerkInfo& perk) const {
  const auto found = std::find(feats_.begin(), feats_.end(), perk.feat);
  return found == feats_.end() ? 0 : static_cast<int>(found - feats_.begin()) + 1;
}

// By way of the perks, which leaves out any feat that only a later version knows.
std::string Unlocks::pool(const Mode& run) const {
  std::set<std::string_view> feats;
  for (const PerkInfo& perk : run.perks()) {
    if (recordings_.contains(perk.feat)) feats.insert(perk.feat);
  }
  std::string pool(kStarterPerks);
  for (const std::string_view feat : feats) pool.append("+").append(feat);
  return pool;
}

std::vector<PerkInfo> Unlocks::note(const Session& session) {
  std::vector<PerkInfo> unlocked;
  for (const std::string_view feat : session.match().game().feats()) {
    if (recordings_.contains(feat)) continue;
    const UnlockEntry entry{std::string(feat), std::string(file_name(session.path()))};
    recordings_.emplace(entry.feat, entry.recording);
    feats_.push_back(entry.feat);
    journal_.append(entry);
    for (PerkInfo& perk : session.match().mode().perks()) {
      if (perk.feat == feat) unlocked.push_back(std::move(perk));
    }
  }
  return unlocked;
}

std::vector<PerkInfo> Unlocks::unlocked_by(const Session& session) const {
  std::vector<PerkInfo> perks = session.match().mode().perks();
  std::erase_if(perks, [&](const PerkInfo& perk) {
    const auto found = recordings_.find(perk.feat);
    return found == recordings_.end() || found->second != file_name(session.path());
  });
  return perks;
}

}  // namespace broadside
