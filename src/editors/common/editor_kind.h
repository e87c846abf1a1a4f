// How an editor describes itself. The Make screen, the list of pages, undo, drafts, saving, trials
// and `broadside edit` are built from this.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "editors/common/draft.h"
#include "shell/app.h"

namespace broadside::editors {

class Work;  // work.h

// It is given at least one page.
using UsePages = std::function<void(Pages)>;

// A way to new pages, beside a blank one and a copy of one from the game's catalog or a file.
struct Start {
  std::string_view label;
  std::string_view note;
  // Any screen that it opens closes itself before it calls `use`.
  void (*begin)(shell::App& app, const UsePages& use) = nullptr;
};

// Sentences for tr(). The game's LevelWords give the rest.
struct EditorWords {
  std::string_view new_work;    // "New level set"
  std::string_view about;       // beneath that
  std::string_view first_name;  // "My levels"
  std::string_view pages;       // "Levels"
  std::string_view add_page;    // "Add a level"
  std::string_view any_page;    // "Any level"
  // "Level {number} has nothing to break." Empty if write_file() refuses such a page.
  std::string_view empty_page;
};

struct EditorKind {
  std::string_view game;
  std::string_view mode;  // that plays what it makes
  // Below the data folder, for the maker's own files. The game's catalog lists those.
  std::string_view folder;
  std::string_view extension;  // of those files, with its dot; it may be empty
  EditorWords words;
  double page_aspect = 1;  // of what draw_page() draws

  Page (*blank_page)() = nullptr;
  // At least one, from what the game has read or has in its catalog.
  Pages (*pages_of)(const Content& content) = nullptr;
  // Throws an Error that names a page that cannot be played, and says why.
  std::string (*write_file)(const std::string& name, const Pages& pages) = nullptr;
  // The same, as the game would read that file.
  Content (*content_of)(const std::string& name, const Pages& pages) = nullptr;
  // Throws an Error if a stored page's text is damaged. The other functions get only sound ones.
  void (*check_page)(const Page& page) = nullptr;
  // Whether it gives a player nothing to do.
  bool (*is_empty)(const Page& page) = nullptr;
  void (*draw_page)(DisplayList& list, const Rect& box, const Page& page,
                    DrawingCache& drawings) = nullptr;
  // An EditorScreen.
  std::unique_ptr<shell::Screen> (*open)(shell::App& app, std::unique_ptr<Work> work) = nullptr;

  // The rest may be left out.
  std::vector<Start> starts;
  // For a file that is not the game's own, such as a picture. False if it is of no use.
  bool (*convert)(shell::App& app, const File& file, UsePages use) = nullptr;
  // Rows for the list of pages, about the page that is shown or all of them.
  Widget (*page_options)(const Kit& kit, Work& work) = nullptr;
  // False if saving would drop something of the file that `content` came from.
  bool (*can_write_all)(const Content& content) = nullptr;
  // What `inspect` warns a maker of.
  std::vector<std::string> (*review)(const Content& content) = nullptr;
};

using Editors = std::vector<EditorKind>;

// Null if the game has none.
inline const EditorKind* editor_of(const GameKind& kind, const Editors& editors) {
  for (const EditorKind& editor : editors) {
    if (editor.game == kind.name) return &editor;
  }
  return nullptr;
}

}  // namespace broadside::editors
