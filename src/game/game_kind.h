// How a game describes itself. The command line, launcher and recordings are built from this, so
// adding a game touches its own folder and the list of games, and no front end.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "game/game.h"
#include "game/host.h"

namespace broadside {

enum class Rules { classic, arcade };

// The words, levels or scene that a game is played on.
struct Content {
  std::string title;
  // Valid UTF-8, in a form of the game's own. Recordings store it, so that form is a file format.
  std::shared_ptr<const std::string> text = std::make_shared<const std::string>();
  std::vector<std::string> warnings;  // from reading it; they are not stored
};

// All that is needed to start the same game again.
struct Setup {
  Rules rules = Rules::classic;
  std::uint64_t seed = 0;
  int level = 1;
  Options options;  // a valid value for each Option that applies under `rules`
  Content content;
};

// A flag on the command line, and a row in the launcher.
struct Option {
  std::string_view name;   // "difficulty" is --difficulty
  std::string_view label;  // in the launcher; empty if the game asks for it itself
  std::string_view help;
  std::vector<std::string> values;  // all that are allowed
  std::string_view fallback;
  std::optional<Rules> only_under;
};

// Content that the player can choose without bringing a file.
struct CatalogEntry {
  std::string name;  // what selects it on the command line
  std::string title;
  std::string note;
  std::function<Content()> open;
  std::optional<std::uint64_t> seed;  // if everyone is to play the same game
};

// Where a game's content comes from. A game without content leaves it empty.
struct Source {
  std::string_view noun;   // "levels" is `inspect levels`
  std::string_view flag;   // "--levels", or a positional argument's name
  std::string_view label;  // in the launcher
  std::string_view help;
  std::string_view advice;     // how to get more, for a picker with few offers
  std::string_view listed_as;  // if `inspect` without a file lists the offers, its JSON key
  std::size_t max_bytes = 0;
  std::optional<Rules> implies;
  bool is_prose = false;  // any text will do: it takes --encoding, pasting and any offer by default

  // The first is the default. Listing must be quick: nothing is read until an offer is opened.
  std::vector<CatalogEntry> (*catalog)(Rules rules, Host& host) = nullptr;
  // Whether a dropped file looks like this game's, going by its start.
  bool (*recognises)(const File& file) = nullptr;
  // Throws an Error with the place and the cause; the caller adds the file's name. The content's
  // title may be left empty, and is then the file's name.
  Content (*read)(const File& file, const std::string& encoding, Host& host) = nullptr;
  // One line of JSON.
  std::string (*inspect)(const Content& content) = nullptr;
};

struct GameKind {
  std::string_view name;  // on the command line and in files
  std::string_view title;
  std::string_view tagline;
  std::array<std::string_view, 2> how_to_play;  // by Rules
  std::string_view level_word = "Level";
  bool fewest_wins = false;    // a lower first tally is better, and only a won game counts
  bool is_pointed_at = false;  // the pointer clicks on things rather than steering
  bool is_themed = false;      // it takes --theme
  int rules_version = 1;       // goes up when the same inputs would play differently
  std::vector<Option> options;
  Source source;

  // Throws an Error for content or a level that cannot be played: a recording may hold anything.
  std::unique_ptr<Game> (*start)(const Setup& setup) = nullptr;
};

}  // namespace broadside
