// The ways into the editors.
#pragma once

#include "editors/common/editor_kind.h"

namespace broadside::editors {

// Gives the launcher its Make button, and the pause menu its way to an editor, unless there are no
// `editors`. They must outlive the app.
void offer_on_launcher(shell::App& app, const Editors& editors);

// Both open on top of what is showing.
void start_new_work(shell::App& app, const EditorKind& editor);
void edit(shell::App& app, const EditorKind& editor, Draft draft);

}  // namespace broadside::editors
