// Where a game's content comes from: its catalog, and the files that players bring.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/json/json_writer.h"
#include "game/host.h"
#include "game/setup.h"

namespace broadside {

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

// Content that the player can choose without bringing a file.
struct CatalogEntry {
  std::string name;  // what selects it on the command line
  std::string title;
  std::string note;
  std::function<Content(const Reading&)> open;
  bool is_makers_own = false;  // it is in the folder that the game's editor saves to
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

// One kind of content, and how to list and read it. A game without content leaves it empty.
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

}  // namespace broadside
