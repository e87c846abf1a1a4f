// What the editor draws over the sea: the chosen ship, meetings, and how the night stands.
#pragma once

#include <optional>
#include <string>

#include "draw/layout/kit.h"
#include "draw/layout/ruler.h"
#include "editors/fleet/model/live_par.h"
#include "editors/fleet/view/sea_view.h"

namespace broadside::editors {

struct SeaMarks {
  const NightDraft& draft;
  const LivePar& par;
  SeaCamera camera;
  bool is_on_crew = false;
  bool is_holding = false;
  std::optional<int> hovered;  // a ship

  void draw(DisplayList& list, const Kit& kit, Ruler& ruler) const;
};

// Par, or why there is none.
std::string standing_of(const NightDraft& draft, const LivePar& par);
// For a screen reader: what is chosen, where it is, and how the night stands.
std::string describe_sea(const NightDraft& draft, const LivePar& par, bool is_on_crew,
                         bool is_holding);
// "12.5 s".
std::string moment_words(pirates::Tick tick);

}  // namespace broadside::editors
