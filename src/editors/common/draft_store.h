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
// Returns the digest of the bytes that it wrote.
std::string store_draft(const EditorKind& editor, Draft& draft, const Profile& profile);

// The latest first. One that cannot be read is reported, and left out.
std::vector<Draft> list_drafts(const EditorKind& editor, const Profile& profile);

// Of the stored bytes. That is far quicker than loading a long draft.
std::string digest_of_stored(const EditorKind& editor, const std::string& id, Host& host);
// Those whose name is shown as `name`. Of the others it reads only the start, however long they
// are.
std::vector<Draft> drafts_named(const EditorKind& editor, const std::string& name,
                                const Profile& profile);

}  // namespace broadside::editors
