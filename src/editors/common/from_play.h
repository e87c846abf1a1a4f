// From what has been played back to an editor.
#pragma once

#include <optional>
#include <vector>

#include "editors/common/editor_kind.h"

namespace broadside::editors {

// The maker's draft or file that holds just that content, under its title. A file comes as a draft
// with only its name and path.
std::optional<Draft> own_work_with(shell::App& app, const EditorKind& editor,
                                   const Content& content);

// Something that came by a link or a saved page.
struct SentWork {
  std::string title;
  std::string time;  // when it was last played, to be read
  Draft copy;        // which is kept only once it is changed
};

// The latest few, leaving out the maker's own.
std::vector<SentWork> list_sent_work(shell::App& app, const EditorKind& editor);

}  // namespace broadside::editors
