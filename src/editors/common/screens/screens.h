// The screens that every editor has. `work` belongs to a screen beneath them.
#pragma once

#include <memory>

#include "editors/common/work.h"

namespace broadside::editors {

// Add, copy, reorder, name and delete.
std::unique_ptr<shell::Screen> pages_screen(shell::App& app, Work& work);
// Its name, saving, exporting and sharing.
std::unique_ptr<shell::Screen> saving_screen(shell::App& app, Work& work);
// The page that is shown, played with nothing saved or scored.
std::unique_ptr<shell::Screen> trial_screen(shell::App& app, const Work& work);

// The ways to new pages. It closes itself before it calls `use`.
std::unique_ptr<shell::Screen> starts_screen(shell::App& app, const EditorKind& editor,
                                             std::string title, UsePages use);
// From a file of the game's, of which the maker chooses, or one that the editor converts.
void take_pages_from(shell::App& app, const EditorKind& editor, File file, UsePages use);

struct Question {
  struct Answer {
    std::string label;
    std::function<void()> act;  // once the question has closed; it may be empty
  };

  std::string title;
  std::string text;
  std::vector<Answer> answers;  // the safest first
};
std::unique_ptr<shell::Screen> question_screen(shell::App& app, Question question);

// A page's picture, over its number and title. `page` must outlive the layout.
Widget page_tile(const Kit& kit, const EditorKind& editor, const Page& page, int number,
                 DrawingCache& drawings, Target target);

}  // namespace broadside::editors
