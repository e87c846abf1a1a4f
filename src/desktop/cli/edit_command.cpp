#include "desktop/cli/edit_command.h"

#include <filesystem>

#include "core/text/strings.h"
#include "desktop/cli/console.h"
#include "editors/common/work_file.h"
#include "game/find_content.h"

namespace broadside::desktop {

editors::Draft draft_to_edit(const Command& command, Disk& disk) {
  const editors::EditorKind& editor = *command.editor;
  const GameKind& kind = *command.kind;
  const Profile profile{disk, disk, complain};
  std::string path = command.source;
  if (path == "-") throw UsageError("edit takes a file, not standard input");
  if (!disk.exists(path) && disk.exists(editors::own_path(editor, path, disk))) {
    path = editors::own_path(editor, path, disk);
  }
  if (!disk.exists(path)) {
    for (const CatalogEntry& entry : catalog_of(kind, editor.mode, disk)) {
      if (ascii_lowercase(entry.name) != ascii_lowercase(path)) continue;
      return editors::draft_of_copy(editor, open_entry(entry, command.reading()));
    }
  }
  std::error_code error;
  path = std::filesystem::weakly_canonical(std::filesystem::absolute(path), error);
  if (error) throw Error("{}: {}", command.source, error.message());
  if (!disk.exists(path)) return editors::draft_of_new_file(editor, path, profile);
  const File file = disk.read_whole_file(path, kind.source.max_bytes);
  const Content content = read_content(kind, file, command.reading(), disk);
  for (const std::string& warning : content.warnings) complain("warning: " + warning);
  return editors::draft_of_file(editor, file, content, profile);
}

}  // namespace broadside::desktop
