// The lines of a recording: the saved game, the replay and the proof of a score in one JSON Lines
// file. docs/formats.md describes it.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "replay/match.h"

namespace broadside {

inline constexpr std::string_view kRecordingEnding = ".broadside";
inline constexpr std::string_view kRecordingMagic = "broadside recording";
inline constexpr std::size_t kMaxRecordingBytes = std::size_t{1} << 30;
inline constexpr int kMaxCheckpointTicks = 600;
inline constexpr std::size_t kMaxTitleLength = 120;

// The same input for some ticks.
struct HeldInput {
  int ticks = 0;
  Input input;
};

// The help that a player has had up to some tick. It decides what the result is worth.
struct Assists {
  bool is_assisted = false;  // by the autoplayer, a bot, or playing on from a copy
  double slowest = 0;        // the clock's speed; 0 until the ball is in play
};

// A line after the first: the inputs since the line before. The state that it stores is not here.
struct Checkpoint {
  std::int64_t tick = 0;  // at its end
  std::vector<HeldInput> held_inputs;
  Assists assists;
  std::uint64_t seal = 0;  // a hash of the header and of every input so far

  // What `seal` should be after a checkpoint sealed with `previous`.
  std::uint64_t seal_after(std::uint64_t previous) const;
};

// The first line.
struct Header {
  std::string game;
  std::string digest;
  Setup setup;  // with the content's title, but not its text
};

// Names a content, whatever its title.
std::string digest_of(const Content& content);
// A hash of the setup, from which the first checkpoint's seal goes on.
std::uint64_t first_seal(const Match& match);
// Both end in a newline.
std::string header_line(const Match& match);
std::string checkpoint_line(const Checkpoint& checkpoint, Match& match);

// Each throws an Error for a line that is not of its kind.
Header read_header(const Json& line);
Checkpoint read_checkpoint(const Json& line);

// Throws an Error if `json` lacks that key.
const Json& member(const Json& json, const char* key);

// All that Match::fields lists.
Json state_json(Match& match);
void challenge_fields(Fields& fields, Challenge& challenge);

}  // namespace broadside
