// What is said of a game's result, and the buttons that lead on from it.
#pragma once

#include <optional>
#include <string>

#include "profile/results/scores.h"
#include "shell/app.h"
#include "shell/screens/play/hud_layout.h"

namespace broadside::shell {

inline constexpr const char* kRetryId = "retry";
inline constexpr const char* kStartOverId = "start over";

bool is_sitting(const Match& match);

// How a finished game stands among the best scores.
struct Ranking {
  Score score;
  std::optional<std::int64_t> old_best;
  std::optional<int> place;  // from 1
  bool has_other_tables = false;

  // Stores the session's score under `name`, if it earns a place.
  static Ranking enter(const Session& session, std::string name, const Profile& profile);
};

// Empty unless there is something to say of the result, or of a challenge before it begins.
std::string news_of_result(const Session& session, const Ranking& ranking);

// Those that the play screen makes itself. Any may be empty.
struct EndingButtons {
  Widget for_a_run;  // a row, in place of playing again
  Widget menu;
  Widget share;
  Widget score_name;
};

struct Ending {
  App& app;
  Session& session;
  bool autoplays = false;

  void lay_out(ScreenLayout& screen, const Stage& stage, const Hud& hud, HudExtras extras,
               EndingButtons given) const;
  Widget again_button(const Kit& kit) const;
  Widget watch_button(const Kit& kit) const;
  void set_up_next_sitting() const;
};

}  // namespace broadside::shell
