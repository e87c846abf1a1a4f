// Between a draft and the file that the game plays.
#pragma once

#include <functional>
#include <string>

#include "editors/common/work.h"

namespace broadside::editors {

// Where work of that name is saved unless it came from a file elsewhere.
std::string own_path(const EditorKind& editor, const std::string& name, Host& host);
// Whether `path` is in that folder, whose files the game's catalog lists.
bool is_own_path(const EditorKind& editor, const std::string& path, Host& host);
// Of the files in that folder.
std::vector<std::string> own_paths(const EditorKind& editor, Host& host);
std::string name_of_file(const EditorKind& editor, const std::string& path);

// A file that is installed, or that a page was handed, is not written: its draft is a copy. If a
// draft of the file has changes that are not saved, that draft is returned.
Draft draft_of_file(const EditorKind& editor, const File& file, const Content& content,
                    const Profile& profile);
Draft draft_of_new_file(const EditorKind& editor, const std::string& path, const Profile& profile);
Draft draft_of_copy(const EditorKind& editor, const Content& content);

// Reads `file` as its game does, and passes any warning on to the maker.
void read_for_editing(shell::App& app, const EditorKind& editor, File file,
                      std::function<void(const File&, const Content&)> use);

// Asks first if the file holds anything that the draft did not come from. Throws an Error if the
// work cannot be played, or would hide something that is installed.
void save(shell::App& app, Work& work);
// The maker chooses where, or the browser downloads it.
void export_copy(shell::App& app, const Work& work);

}  // namespace broadside::editors
