// Keeps the game in play recorded, and tells the player if that fails.
#pragma once

#include <string>

#include "shell/app.h"

namespace broadside::shell {

class Autosave {
 public:
  // Both must outlive it.
  Autosave(App& app, Session& session) : app_(app), session_(session) {}

  // A new game gets a recording among the saved games, and one at `also_record_to` unless that is
  // empty.
  void start(const std::string& also_record_to);
  // Call it for each frame of play. It saves every few seconds.
  void advance(double seconds);
  // Saves now, and waits for the disk.
  void save_to_disk();

 private:
  void note_saved();

  App& app_;
  Session& session_;
  double unsaved_seconds_ = 0;
};

}  // namespace broadside::shell
