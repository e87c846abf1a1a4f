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

  // Both of these throw an Error if the recording does not verify.
  //
  // Goes on from the end of the recording at `path`, and adds to that file. It throws if another
  // running copy is doing so. If the file cannot be written, the session is a copy.
  static Session resume(const Games& games, const std::string& path, Host& host, Storage& storage);
  // Goes on from `tick`, or from the end, and leaves the recording alone. A moment that can be
  // tried again and again proves nothing, so the copy is assisted.
  static Session copy_of(const Recording& recording, std::int64_t tick = Fields::kMaxTotal);

  // Also writes the whole recording to `path`, replacing any file there. Call it before any step.
  void record_to(Storage& storage, const std::string& path);

  Match& match() { return match_; }
  const Match& match() const { return match_; }
  const Assists& assists() const { return checkpoint_.assists; }
  // Of the first file it is recorded in; empty if there is none.
  std::string path() const { return outputs_.empty() ? "" : outputs_.front().path; }

  // A game in which the player has done nothing is not saved.
  bool has_begun() const { return has_begun_; }
  // The whole recording so far, saved or not. It must be being recorded.
  File recording(Host& host);

  void mark_assisted() { checkpoint_.assists.is_assisted = true; }
  // `speed` is the clock's, which the recording notes. Saves when a checkpoint is full.
  void step(const Input& input, double speed = 1);

  // Appends the ticks since the last save. What a file will not take is kept for the next try.
  void save();
  // As save(), and has the files reach the disk.
  void save_and_flush();
  // As save(), but even if the game has not begun.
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
    bool is_cut = false;  // down to `kept`, as the first write does

    void write();
  };

  // Returns its line, which is empty if no tick has been played since the last.
  std::string end_checkpoint();

  Match match_;
  std::string copied_;     // the lines that a copy starts with, until its first step
  Checkpoint checkpoint_;  // the one being played; until it is saved, its seal is the one before it
  int unsaved_ticks_ = 0;
  bool has_begun_ = false;
  std::vector<OutputFile> outputs_;
  std::string trouble_;
};

}  // namespace broadside
