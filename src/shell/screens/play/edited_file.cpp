#include "shell/screens/play/edited_file.h"

#include <algorithm>
#include <memory>
#include <utility>

#include "core/text/sentence.h"
#include "core/text/strings.h"
#include "game/find_content.h"
#include "shell/screens/setup/open_content.h"

namespace broadside::shell {
namespace {

[[noreturn]] void refuse_edited_file(const std::string& fault) {
  throw Error("{}", tr("{fault}. Your game is as you left it.", {{"fault", fault}}));
}

Setup with_edited(App& app, const GameKind& kind, Setup setup, Origin origin, Content edited) {
  if (*edited.text == *setup.content.text) return setup;
  const std::vector<std::string> warnings = std::exchange(edited.warnings, {});
  setup.content = std::move(edited);
  // The level that was in play may have been taken out.
  const int level = std::exchange(setup.level, 1);
  setup.level = std::min(level, Match(kind, setup).game().place().levels);
  app.note_origin(kind, setup.content, std::move(origin));
  app.notify(tr("{title} has changed, and is played as it is now.",
                {{"title", isolated(setup.content.title)}}));
  for (const std::string& warning : warnings) app.notify(warning);
  return setup;
}

// Null if it is as it was, or is no file on a disk: a pipe, a pasted text, or one that is gone.
std::shared_ptr<const File> file_if_changed(const File& was, const GameKind& kind, Host& host) {
  if (host.size_of(was.name) == 0) return nullptr;
  File now = host.read_whole_file(was.name, kind.source.max_bytes);
  return now.bytes == was.bytes ? nullptr : std::make_shared<const File>(std::move(now));
}

}  // namespace

void catch_up_with_file(App& app, const GameKind& kind, Setup setup,
                        std::function<void(Setup)> play) {
  const Origin* noted = app.origin_of(setup.content);
  // What is on the shelf, or in a saved game, is a copy.
  if (noted == nullptr || (noted->entry && noted->is_brought())) return play(std::move(setup));
  Origin origin = *noted;
  try {
    if (origin.entry) {
      setup = with_edited(app, kind, setup, origin, open_entry(*origin.entry, origin.reading));
    } else {
      origin.file = file_if_changed(*origin.file, kind, app.profile().host);
    }
  } catch (const Error& error) {
    refuse_edited_file(error.what());
  }
  if (!origin.file) return play(std::move(setup));

  const auto done = [&app, &kind, setup, origin, play = std::move(play)](ReadResult result) {
    if (!result.failure.empty()) refuse_edited_file(result.failure);
    play(with_edited(app, kind, setup, origin, std::move(result.content)));
  };
  read_with_progress(app, kind, origin.file, origin.reading, done);
}

}  // namespace broadside::shell
