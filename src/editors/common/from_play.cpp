#include "editors/common/from_play.h"

#include <utility>

#include "editors/common/draft_store.h"
#include "editors/common/work_file.h"
#include "game/find_content.h"
#include "shell/screens/setup/own_entries.h"

namespace broadside::editors {
namespace {

// Work that cannot be read or played is not what is being played.
bool gives(const std::function<Content()>& open, const Content& content) {
  try {
    return *open().text == *content.text;
  } catch (const Error&) {
    return false;
  }
}

}  // namespace

std::optional<Draft> own_work_with(shell::App& app, const EditorKind& editor,
                                   const Content& content) {
  for (Draft& draft : drafts_named(editor, content.title, app.profile())) {
    if (gives([&] { return editor.content_of(draft.name, draft.pages); }, content)) {
      return std::move(draft);
    }
  }
  Host& host = app.profile().host;
  const std::string path = own_path(editor, content.title, host);
  const std::string name = name_of_file(editor, path);
  const GameKind& kind = *find_game(app.games(), editor.game);
  for (const CatalogEntry& entry : catalog_of(kind, editor.mode, host)) {
    const auto open = [&] { return entry.open(reading_for(*kind.find_mode(editor.mode))); };
    if (entry.is_makers_own && entry.title == name && gives(open, content)) {
      return Draft{.name = name, .path = path};
    }
  }
  return std::nullopt;
}

std::vector<SentWork> list_sent_work(shell::App& app, const EditorKind& editor) {
  const GameKind& kind = *find_game(app.games(), editor.game);
  const std::string mode(editor.mode);
  const std::vector<CatalogEntry> catalog = catalog_of(kind, mode, app.profile().host);
  std::vector<SentWork> sent;
  for (const shell::OwnEntry& own : shell::list_own_entries(app, kind, mode, catalog, {})) {
    if (!own.is_sent) continue;
    try {
      const Content content = open_entry(own.entry, {});
      if (own_work_with(app, editor, content)) continue;
      sent.push_back({content.title, shell::describe_time(own), draft_of_copy(editor, content)});
    } catch (const Error& error) {
      app.profile().report(error.what());
    }
  }
  return sent;
}

}  // namespace broadside::editors
