// A match that is being played, and recorded as it goes.
#pragma once

#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "replay/recording.h"
#include "replay/storage.h"

namespace broadside {

class Session {
 public:
  Session(const GameKind& kind, Setup setup);
  // Goes on from the end of one of `recording`'s checkpoints.
  Session(const Recording& recording, int checkpoint);

  // Opens the recording at `path` to go on from its end. Unless `appends` is false, play is added
  // to the same file; if another running copy is doing that, it throws an Error.
  static Session resume(const Games& games, const std::string& path, bool appends, Host& host,
                        Storage& storage);

  // Also writes the whole recording to `path`, replacing any file there. Call it before any step.
  void record_to(Storage& storage, const std::string& path);

  Match& match() { return match_; }
  const Match& match() const { return match_; }
  const Assists& assists() const { return checkpoint_.assists; }
  // Of the first file it is recorded in; empty if there is none.
  std::string path() const { return outputs_.empty() ? "" : outputs_.front().path; }

  void mark_assisted() { checkpoint_.assists.is_assisted = true; }
  // `speed` is the clock's, which the recording notes. Saves when a checkpoint is full.
  void step(const Input& input, double speed = 1);

  // Appends the ticks since the last save. What a file will not take is kept for the next try.
  void save();
  // As save(), but even if the ball has never been in play.
  void save_anyway();
  // Why the latest save failed, or a resumed file cannot be written; empty if all is well.
  std::string take_trouble() { return std::exchange(trouble_, {}); }

 private:
  struct OutputFile {
    Storage* storage = nullptr;
    std::string path;
    std::string unsaved;
    std::size_t kept = 0;  // bytes of the file that stay when it is first written
    std::unique_ptr<ClaimedFile> file;
    bool is_cut = false;

    void write();
  };

  Match match_;
  std::optional<Recording> resumed_;  // until the first step, for record_to
  int resumed_checkpoint_ = 0;
  Checkpoint checkpoint_;  // the one being played; until it is saved, its seal is the one before it
  int unsaved_ticks_ = 0;
  bool has_begun_ = false;
  std::vector<OutputFile> outputs_;
  std::string trouble_;
};

}  // namespace broadside
