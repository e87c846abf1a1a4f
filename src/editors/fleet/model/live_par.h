// Par for a night that keeps changing, found a little with each frame.
#pragma once

#include <optional>
#include <vector>

#include "editors/fleet/model/fault.h"
#include "editors/fleet/model/night_draft.h"
#include "games/pirates/solver/par.h"

namespace broadside::editors {

class LivePar {
 public:
  // Starts again if the ships have changed since it was last called.
  void follow(const NightDraft& draft);
  // The next fleet is no later version of this one.
  void forget();
  // A few milliseconds' worth.
  void work();
  bool is_working() const { return search_.has_value(); }

  const std::optional<NightFault>& fault() const { return fault_; }
  // While it works, these are of the last fleet that it finished, so that they do not flicker.
  std::optional<int> par() const { return par_; }
  // The clicks of par that take several heads, in order of time.
  const pirates::Plan& meetings() const { return meetings_; }

  // The next after `tick` or, if `way` is negative, before it, round and round.
  std::optional<pirates::Tick> meeting_from(pirates::Tick tick, int way) const;

 private:
  std::optional<int> revision_;
  std::optional<NightFault> fault_;
  std::optional<pirates::ParSearch> search_;
  std::optional<int> par_;
  pirates::Plan meetings_;
};

}  // namespace broadside::editors
