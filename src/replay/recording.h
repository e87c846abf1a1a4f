// The recording format: the saved game, the replay and the proof of a score in one JSON Lines
// file. docs/formats.md describes it.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "game/game_kind.h"
#include "replay/match.h"

namespace broadside {

inline constexpr std::string_view kRecordingEnding = ".broadside";
inline constexpr std::size_t kMaxRecordingBytes = std::size_t{1} << 30;
inline constexpr int kMaxCheckpointTicks = 600;
inline constexpr std::size_t kMaxTitleLength = 120;

// The same input for some ticks.
struct HeldInput {
  int ticks = 0;
  Input input;
};

// How a game has been played up to some tick. It decides what the result is worth.
struct Assists {
  bool is_assisted = false;  // by the autoplayer, a bot, or taking over a replay
  double slowest = 0;        // the clock's speed; 0 until the ball is in play
};

// A line after the first, without the state that it ends in.
struct Checkpoint {
  std::int64_t tick = 0;  // at its end
  std::vector<HeldInput> runs;
  Assists assists;
  std::uint64_t seal = 0;  // a hash of the header and of every input so far

  // What `seal` should be after a checkpoint sealed with `previous`.
  std::uint64_t seal_after(std::uint64_t previous) const;
};

// Names a content, whatever its title.
std::string digest_of(const Content& content);
std::uint64_t first_seal(const Match& match);
// Both end in a newline.
std::string header_line(const Match& match);
std::string checkpoint_line(const Checkpoint& checkpoint, Match& match);

bool looks_like_recording(const File& file);
// As Host::read_file, but a file that cannot be one is not read to its end, which it may not have.
File read_recording_file(const std::string& path, Host& host);

// A file of a kind not yet known: no more of it is read than the game with the highest limit could
// take, unless it is a recording.
File read_any(const Games& games, const std::string& path, Host& host);

// What a list shows of a recording.
struct RecordingLabel {
  std::string game;
  std::string mode;
  std::string title;
  std::string digest;
  std::int64_t tick = 0;
  Status status = Status::ready;
  bool is_assisted = false;
  int level = 1;
  int levels = 1;

  bool is_over() const { return broadside::is_over(status); }
};
// From the first and last bytes of its file, so a book costs no more than a page. Throws an Error
// if they are not a recording's.
RecordingLabel read_label(std::string_view head, std::string_view tail);

// A file's lines, each parsed only when it is asked for. Every Error names the file and the line.
class Recording {
 public:
  // A torn last line is dropped. `games` must outlive the recording.
  Recording(const Games& games, File file);

  const std::string& name() const { return file_->name; }
  const GameKind& kind() const { return *kind_; }
  const Setup& setup() const { return setup_; }

  int checkpoints() const { return static_cast<int>(lines_.size()) - 1; }
  // `number` counts from 1. Checkpoint 0 is the start of the game, and has no runs.
  Checkpoint checkpoint(int number) const;
  // The number of the last checkpoint that ends at or before `tick`.
  int checkpoint_at(std::int64_t tick) const;
  // The file up to the end of a checkpoint, without that line's ending.
  std::string_view text_through(int number) const;

  // Puts a match of this recording in the state in which a checkpoint ends.
  void restore(int number, Match& match) const;
  // What a checkpoint stores that is not true of `match`; nothing if it all is.
  std::optional<std::string> difference(int number, Match& match) const;

 private:
  struct Line {
    std::string_view text;
    int number = 0;
  };

  void read_header(const Games& games);
  std::string place(int line) const;

  std::shared_ptr<const File> file_;
  std::vector<Line> lines_;
  const GameKind* kind_ = nullptr;
  Setup setup_;
  std::uint64_t first_seal_ = 0;
};

}  // namespace broadside
