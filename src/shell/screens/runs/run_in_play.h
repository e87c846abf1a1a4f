// What the play screen adds for a run: it stores feats, tells what they unlock, and offers another
// run.
#pragma once

#include "draw/hud.h"
#include "profile/unlocks.h"
#include "shell/app.h"

namespace broadside::shell {

class RunInPlay {
 public:
  // `session` is of a run. Both arguments must outlive it.
  RunInPlay(App& app, const Session& session);

  // Call it after each step.
  void follow();
  // What has been unlocked since the last serve, or at the end in all; often empty.
  std::string news() const;
  // Adds all that the run has unlocked to its last card.
  void dress(Hud& hud) const;
  // The chief one has the id `chief_id`.
  Widget ending_buttons(const Kit& kit, const std::string& chief_id, bool autoplays) const;

 private:
  void copy_result() const;

  App& app_;
  const Session& session_;
  Unlocks unlocks_;
  std::vector<PerkInfo> unlocked_;  // by this run
  std::size_t told_ = 0;            // of those, before the last serve
  bool was_ready_ = false;
};

}  // namespace broadside::shell
