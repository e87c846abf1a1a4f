// How a game describes itself. The command line, launcher and recordings are built from this, so
// adding a game touches its own folder and the list of games, and no front end.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/text/sentence.h"
#include "game/game.h"
#include "game/host.h"
#include "game/perk_info.h"

namespace broadside {

class Look;  // draw/look.h

// A flag on the command line, and a row in the launcher.
struct Option {
  std::string_view name;   // "difficulty" is --difficulty
  std::string_view label;  // in the launcher; empty if the game asks for it itself
  std::string_view help;
  std::vector<std::string> values;  // all that are allowed
  std::string_view fallback;        // for a new game
  // For an option added to a released mode: the value that plays as the mode did before. It is
  // stored by leaving the option out, so earlier recordings and links keep their meaning.
  std::string_view if_absent;
  bool shapes_content = false;  // a file is read anew when it changes
  // If there is one, the launcher picks this on a tall screen. Levels then have other numbers.
  std::string_view on_tall_screen;
  // If it is set, it allows more than `values`.
  bool (*also_allows)(std::string_view value) = nullptr;
  bool is_remembered = true;  // as the player's choice for the next game

  bool allows(std::string_view value) const;
};

// While this option is "on", a game ends with its first level. A mode with a chart has it.
inline constexpr std::string_view kAloneOption = "alone";

struct GameAndLook {
  std::unique_ptr<Game> game;
  std::shared_ptr<const Look> look;  // it refers to `game`
};

struct Source;

// One way of playing a game: a value of --rules.
struct Mode {
  std::string_view name;
  std::string_view how_to_play;
  std::vector<Option> options;
  // Goes up when the same inputs would play differently. The rules still play every earlier one.
  int rules_version = 1;
  // Throws an Error for content or a level that cannot be played: a recording may hold anything.
  GameAndLook (*start)(const Setup& setup) = nullptr;
  // If its content is of another kind than the game's.
  std::shared_ptr<const Source> source;
  // If set, it may turn a new game's content into what is played and recorded, as a deck is dealt.
  void (*prepare)(Setup& setup) = nullptr;
  // If it is set, the mode is a run, and has the option kPerksOption. A run is played whole: none
  // of its boards is retried, or kept as progress.
  std::vector<PerkInfo> (*perks)() = nullptr;
};

// How to turn a file into content.
struct Reading {
  Options options;       // with a value for each option of the mode that shapes content
  std::string encoding;  // both are empty unless the player has named one
  std::string format;
  std::string mode;  // it decides which of the game's sources reads the file
  // These three are for a source that `has_columns`.
  std::string columns;  // "A,B", as numbers from 1 or as headings; empty for the default
  bool is_reversed = false;
  std::optional<bool> has_heading;  // if it is empty, a row of usual headings is one
  bool is_stored = false;           // the file is Content::text, from a recording
  // If set, it is told the share that is done every few hundredths of a second. It may throw, to
  // cancel the reading.
  std::function<void(double)> progress;
};

// With each option's fallback where `given` has no value for it.
Reading reading_for(const Mode& mode, const Options& given = {});

// Content that the player can choose without bringing a file.
struct CatalogEntry {
  std::string name;  // what selects it on the command line
  std::string title;
  std::string note;
  std::function<Content(const Reading&)> open;
};

// What content is like to play, worked out without playing it.
struct Rating {
  static constexpr int kHardest = 5;

  double minutes = 0;  // from its first level to its last
  double risk = 0;     // the lives that a level is likely to cost
  int difficulty = 1;  // the risk, on a scale of 1 to kHardest

  // Adds "minutes" and "difficulty" to the object that is open.
  void write(JsonWriter& out) const;
};

// Where a game's content comes from. A game without content leaves it empty.
struct Source {
  std::string_view noun;    // "levels" is `inspect levels`
  std::string_view flag;    // "--levels", or a positional argument's name
  std::string_view label;   // in the launcher
  std::string_view choose;  // the title of its picker
  std::string_view help;
  std::string_view advice;     // how to get more, for a picker with a short catalog
  std::string_view listed_as;  // if `inspect` without a file lists the catalog, its JSON key
  std::size_t max_bytes = 0;
  std::vector<std::string_view> formats;  // the values of --format, the plainest first
  std::string_view only_mode;             // if content needs that mode, or a run
  bool is_prose = false;  // any text will do: it takes --encoding, pasting and any entry by default
  bool has_columns = false;  // it takes --columns and --reverse

  // The first is the default. Listing must be quick: nothing is read until an entry is opened.
  std::vector<CatalogEntry> (*catalog)(std::string_view mode, Host& host) = nullptr;
  // Content that comes with the language in use, if there is any. The menus offer it first.
  std::optional<CatalogEntry> (*in_own_language)(Host& host) = nullptr;
  // Whether a dropped file looks like this game's, going by its start.
  bool (*recognises)(const File& file) = nullptr;
  // Throws an Error with the place and the cause; the caller adds the file's name. The content's
  // title may be left empty, and is then the file's name.
  Content (*read)(const File& file, const Reading& reading, Decoders& decoders) = nullptr;
  void (*inspect)(const Content& content, JsonWriter& out) = nullptr;
  // If it is set, the catalog can be sorted by length and difficulty.
  Rating (*rate)(const Content& content) = nullptr;

  // Its label, as the language in use writes it within a sentence: "level set".
  std::string noun_in_sentence() const;
};

// Sentences about a game's levels, for tr().
struct LevelWords {
  std::string_view name = tr_later("Level");
  std::string_view numbered = tr_later("Level {number}");
  std::string_view among = tr_later("Level {number} of {count}");
  CountedSentence count = CountedSentence("{count} level", "{count} levels");
  std::string_view cleared = tr_later("{cleared} of {count} levels clear");
  std::string_view choose = tr_later("Choose a level");
  std::string_view retry = tr_later("Retry level {number}");
};

struct GameKind {
  std::string_view name;  // on the command line and in files
  std::string_view title;
  std::string_view tagline;
  LevelWords level_words;
  std::string_view ranked_tally = "score";  // the name of the first
  bool fewest_wins = false;         // a lower first tally is better, and only a won game counts
  bool is_pointed_at = false;       // the pointer clicks on things rather than steering
  bool is_themed = false;           // it takes --theme
  std::vector<Mode> modes;          // the first is the command line's default
  std::string_view suggested_mode;  // to a new player, if that is not the first
  Source source;

  // Null if it has none of that name.
  const Mode* find_mode(std::string_view mode_name) const;
  const Mode& mode_for_new_player() const;
  // Null if it has no runs.
  const Mode* run_mode() const;
  // The game's own, unless that mode has another.
  const Source& source_for(std::string_view mode_name) const;
};

// The option that gives the levels other numbers than usual, by its value; empty if none does.
std::string layout_of(const GameKind& kind, const Options& options);

using Games = std::vector<GameKind>;

// Null if there is none of that name.
const GameKind* find_game(const Games& games, std::string_view name);

}  // namespace broadside
