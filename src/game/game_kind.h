// How a game describes itself. The command line, launcher and recordings are built from this, so
// adding a game touches its own folder and the list of games, and no front end.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/text/sentence.h"
#include "game/game.h"
#include "game/option.h"
#include "game/perk_info.h"
#include "game/source.h"

namespace broadside {

class Look;  // draw/look.h

// While this option is "on", a game ends with its first level. A mode with a chart has it.
inline constexpr std::string_view kAloneOption = "alone";

struct GameAndLook {
  std::unique_ptr<Game> game;
  std::shared_ptr<const Look> look;  // it refers to `game`
};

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

  // Null if it has none of that name.
  const Option* find_option(std::string_view option_name) const;
};

// With each option's fallback where `given` has no value for it.
Reading reading_for(const Mode& mode, const Options& given = {});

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

// The value of the option that lays the game out for a tall screen, under which its levels have
// other numbers. Empty for the usual layout.
std::string layout_of(const GameKind& kind, const Options& options);

using Games = std::vector<GameKind>;

// Null if there is none of that name.
const GameKind* find_game(const Games& games, std::string_view name);
// For a name in a file or a link. Throws an Error if there is none.
const GameKind& game_called(const Games& games, std::string_view name);

}  // namespace broadside
