// What the play screen adds for a run: it stores feats, tells what they unlock, and offers another
// run.
#pragma once

#include "draw/hud.h"
#include "profile/results/unlocks.h"
#include "shell/app.h"
#include "shell/screens/play/card_layout.h"

namespace broadside::shell {

class RunInPlay {
 public:
  // `session` is of a run. Both arguments must outlive it.
  RunInPlay(App& app, const Session& session);

  // Call it after each step.
  void follow();
  // Whether there are perks to choose among.
  bool has_offer() const { return has_offer_; }
  // Whether more confetti is due, so many seconds after the end. It answers yes once for each
  // volley.
  bool cheers_at(double seconds);
  // Adds the way to the list of perks, and a crest for the last card of a run that is won.
  void amend_extras(HudExtras& extras, const ScreenShape& shape) const;
  // What has been unlocked since the last serve, or at the end in all; often empty.
  std::string news() const;
  // Adds all that the run has unlocked to its last card. Under reduced motion it calms the badges.
  void amend_hud(Hud& hud) const;
  // The chief one has the id `chief_id`.
  Widget ending_buttons(const Kit& kit, const std::string& chief_id, bool autoplays) const;

 private:
  void note_charges();
  void copy_result() const;

  App& app_;
  const Session& session_;
  Unlocks unlocks_;
  std::vector<PerkInfo> unlocked_;  // by this run
  std::size_t told_ = 0;            // of those, before the last serve
  std::optional<Status> status_;    // after the last step
  bool has_offer_;
  int volleys_ = 0;
  std::vector<double> calm_charges_;  // of the badges, a moment ago
};

}  // namespace broadside::shell
