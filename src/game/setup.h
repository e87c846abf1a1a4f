// All that is needed to start the same game again.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace broadside {

// The value of each option, by its name.
using Options = std::map<std::string, std::string, std::less<>>;

// How many play at once, in a mode that has the choice.
inline constexpr std::string_view kPlayersOption = "players";

// The words, levels or scene that a game is played on.
struct Content {
  std::string title;
  // Valid UTF-8, in a form of the game's own. Recordings store it, so that form is a file format.
  std::shared_ptr<const std::string> text = std::make_shared<const std::string>();
  // None of these is stored.
  std::string remark;                // on how it was read, for the set-up screen
  std::string format;                // of the file that it came from, in a game that reads several
  std::vector<std::string> columns;  // of a table: each one's heading, or else its first cell
  Options shaped_by;  // the options that it was really read with, which a setup must take
  std::vector<std::string> warnings;  // from reading it
  std::optional<std::uint64_t> seed;  // that it must be played with, as a daily game must
};

// A game that came by a link.
struct Challenge {
  std::optional<std::int64_t> to_beat;  // the sender's result, if they had one
};

struct Setup {
  // A new game is played under the latest rules, and takes each option's fallback.
  static constexpr int kNewGame = 0;

  std::string mode;  // the command line and stored files call it "rules"
  int rules_version = kNewGame;
  std::uint64_t seed = 0;
  int level = 1;
  Options options;  // a game is given a valid value for each option of its mode
  Content content;
  std::optional<Challenge> challenge;  // it changes no rule
};

}  // namespace broadside
