// Where drafts are kept: one file each, under drafts/ in the data folder.
#pragma once

#include <string>
#include <vector>

#include "editors/common/editor_kind.h"

namespace broadside::editors {

std::string draft_path(const EditorKind& editor, const std::string& id, Host& host);
// One that no draft has.
std::string new_draft_id(const EditorKind& editor, shell::App& app);

// Throws an Error that names the file.
Draft load_draft(const EditorKind& editor, const std::string& id, const Profile& profile);
void store_draft(const EditorKind& editor, Draft& draft, const Profile& profile);

// The latest first. One that cannot be read is reported, and left out.
std::vector<Draft> list_drafts(const EditorKind& editor, const Profile& profile);

}  // namespace broadside::editors
