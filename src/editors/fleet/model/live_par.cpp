#include "editors/fleet/model/live_par.h"

#include <utility>

namespace broadside::editors {
namespace {

constexpr std::int64_t kStepsPerFrame = 150'000;

}  // namespace

void LivePar::follow(const NightDraft& draft) {
  if (std::exchange(revision_, draft.revision()) == draft.revision()) return;
  fault_ = fault_in(draft.night(), draft.fleet());
  if (fault_) {
    forget();
  } else {
    search_.emplace(draft.fleet());
  }
}

void LivePar::forget() {
  search_.reset();
  par_.reset();
  meetings_.clear();
}

void LivePar::work() {
  std::optional<pirates::Plan> plan = search_ ? search_->advance(kStepsPerFrame) : std::nullopt;
  if (!plan) return;
  search_.reset();
  par_ = static_cast<int>(plan->size());
  meetings_ = std::move(*plan);
  std::erase_if(meetings_, [](const pirates::PlannedClick& click) {
    return click.heads.size() < 2 || click.tick > kLastMoment;
  });
}

std::optional<pirates::Tick> LivePar::meeting_from(pirates::Tick tick, int way) const {
  if (meetings_.empty()) return std::nullopt;
  pirates::Tick before = meetings_.back().tick;
  for (const pirates::PlannedClick& meeting : meetings_) {
    if (way > 0 && meeting.tick > tick) return meeting.tick;
    if (meeting.tick < tick) before = meeting.tick;
  }
  return way > 0 ? meetings_.front().tick : before;
}

}  // namespace broadside::editors
