// Finding and opening recordings.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "replay/recording_format.h"

namespace broadside {

bool looks_like_recording(const File& file);
// As Host::read_whole_file, but a file that cannot be one is not read to its end, which it may not
// have.
File read_recording_file(const std::string& path, Host& host);
// A file of a kind not yet known: no more of it is read than the game with the highest limit could
// take, unless it is a recording.
File read_any(const Games& games, const std::string& path, Host& host);

// A file's lines, each parsed only when it is asked for. Every Error names the file and the line.
class Recording {
 public:
  // A torn last line is dropped. `games` must outlive the recording.
  Recording(const Games& games, File file);

  const std::string& name() const { return file_->name; }
  const File& file() const { return *file_; }
  const GameKind& kind() const { return *kind_; }
  const Setup& setup() const { return setup_; }

  // The header's, which is true unless the file has been edited.
  const std::string& digest() const { return digest_; }
  // Whether a last line was dropped.
  bool is_torn() const { return is_torn_; }

  int checkpoints() const { return static_cast<int>(lines_.size()) - 1; }
  // `number` counts from 1. Checkpoint 0 is the start of the game, and has no inputs.
  Checkpoint checkpoint(int number) const;
  // The number of the last checkpoint that ends at or before `tick`.
  int checkpoint_at(std::int64_t tick) const;
  // The file up to the end of a checkpoint, without that line's ending.
  std::string_view text_through(int number) const;

  // Puts a match of this recording in the state in which a checkpoint ends.
  void restore(int number, Match& match) const;
  // A line as it is stored. The header is line 0.
  Json line(int number) const;
  // The file and the line, for an Error.
  std::string place(int number) const;

 private:
  struct Line {
    std::string_view text;
    int number = 0;
  };

  void read_setup(const Games& games);

  std::shared_ptr<const File> file_;
  std::vector<Line> lines_;
  const GameKind* kind_ = nullptr;
  Setup setup_;
  std::string digest_;
  bool is_torn_ = false;
  std::uint64_t first_seal_ = 0;
};

}  // namespace broadside
