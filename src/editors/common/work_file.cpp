#include "editors/common/work_file.h"

#include <algorithm>

#include "core/text/sentence.h"
#include "core/text/strings.h"
#include "editors/common/draft_store.h"
#include "editors/common/screens/screens.h"
#include "game/find_content.h"
#include "shell/screens/parts/menu.h"
#include "shell/screens/setup/open_content.h"

namespace broadside::editors {
namespace {

// At up to four bytes a letter, it leaves room within a file name's 255.
constexpr std::size_t kMaxFileNameLetters = 55;

std::string own_folder(const EditorKind& editor, Host& host) {
  return fmt::format("{}/{}/", host.data_folder(), editor.folder);
}

std::string file_name_for(const EditorKind& editor, const std::string& name) {
  std::string stem(trimmed(printable(trimmed(name), kMaxFileNameLetters)));
  std::replace(stem.begin(), stem.end(), '/', '-');
  stem.erase(0, stem.find_first_not_of('.'));  // or else it would be hidden
  if (stem.empty()) stem = tr(editor.words.first_name);
  return stem.ends_with(editor.extension) ? stem : stem.append(editor.extension);
}

bool is_installed(std::string_view path) {
  return path.starts_with("/usr/");
}

// The maker's own file is renamed when the work is.
std::string path_to_save(const Work& work, Host& host) {
  const Draft& draft = work.draft();
  const bool is_own = draft.path.empty() || is_own_path(work.editor(), draft.path, host);
  const bool has_its_name = !draft.path.empty() && draft.name == draft.saved_name;
  return is_own && !has_its_name ? own_path(work.editor(), draft.name, host) : draft.path;
}

bool is_as_last_seen(const Work& work, const std::string& path, Host& host) {
  const std::size_t most = work.game().source.max_bytes + 1;
  return path == work.draft().path &&
         digest_of_bytes(host.read_file(path, most).bytes) == work.draft().file_digest;
}

bool is_in_catalog(const Work& work, const std::string& name, Host& host) {
  const std::vector<CatalogEntry> catalog = catalog_of(work.game(), work.editor().mode, host);
  return std::any_of(catalog.begin(), catalog.end(),
                     [&](const CatalogEntry& entry) { return entry.name == name; });
}

std::string bytes_to_save(const Work& work) {
  std::string bytes = work.editor().write_file(work.draft().name, work.draft().pages);
  at_place(work.draft().name, [&] { require_within(bytes.size(), work.game().source.max_bytes); });
  return bytes;
}

void write_work(shell::App& app, Work& work, const std::string& path) {
  const Profile& profile = app.profile();
  const std::string bytes = bytes_to_save(work);
  const std::string old = work.draft().path;
  const bool is_renamed = old != path && is_own_path(work.editor(), old, profile.host) &&
                          profile.host.exists(old) && is_as_last_seen(work, old, profile.host);
  profile.storage.replace(path, bytes);
  if (!profile.host.exists(path)) throw Error("{}: it cannot be written", path);
  if (is_renamed) profile.storage.remove(old);
  work.note_saved(path, digest_of_bytes(bytes));
  app.notify(tr("It is saved as {name}.", {{"name", isolated(printable(file_name(path)))}}));
}

void write_beside(shell::App& app, Work& work) {
  Host& host = app.profile().host;
  const std::string stem = printable(work.draft().name, kMaxFileNameLetters - 10);
  for (int number = 2;; ++number) {
    const std::string name = fmt::format("{} {}", stem, number);
    const std::string path = own_path(work.editor(), name, host);
    if (host.exists(path) || is_in_catalog(work, name, host)) continue;
    work.rename(name);
    return write_work(app, work, path);
  }
}

// `work` belongs to a screen that stays beneath the question.
void ask_before_replacing(shell::App& app, Work& work, const std::string& path) {
  const NamedValue name("name", isolated(printable(file_name(path), 80)));
  app.push(question_screen(
      app, {tr("Replace the file?"),
            tr("{name} holds something that is not in this work. It may have been changed outside "
               "the editor.",
               {name}),
            {{tr("Keep both"), [&app, &work] { write_beside(app, work); }},
             {tr("Replace it"), [&app, &work, path] { write_work(app, work, path); }},
             {tr("Cancel")}}}));
}

// Another window may have saved this very work.
bool holds_the_same(const Work& work, const std::string& path, Host& host) {
  const std::string bytes = bytes_to_save(work);
  return host.read_file(path, bytes.size() + 1).bytes == bytes;
}

}  // namespace

std::string own_path(const EditorKind& editor, const std::string& name, Host& host) {
  return own_folder(editor, host) + file_name_for(editor, name);
}

bool is_own_path(const EditorKind& editor, const std::string& path, Host& host) {
  return path.starts_with(own_folder(editor, host));
}

std::vector<std::string> own_paths(const EditorKind& editor, Host& host) {
  const std::string folder = own_folder(editor, host);
  std::vector<std::string> paths;
  for (const std::string& name : host.list_folder(folder.substr(0, folder.size() - 1))) {
    const bool is_hidden = name.starts_with('.') || name.ends_with(".deleted");
    if (!is_hidden && name.ends_with(editor.extension)) paths.push_back(folder + name);
  }
  return paths;
}

std::string name_of_file(const EditorKind& editor, const std::string& path) {
  std::string_view name = file_name(path);
  if (name.ends_with(editor.extension)) name.remove_suffix(editor.extension.size());
  return printable(name);
}

Draft draft_of_file(const EditorKind& editor, const File& file, const Content& content,
                    const Profile& profile) {
  if (is_installed(file.name)) return draft_of_copy(editor, content);
  const bool is_named = content.title != printable(file_name(file.name));
  Draft draft{.name = is_named ? content.title : name_of_file(editor, file.name),
              .pages = editor.pages_of(content)};
  if (!file.name.starts_with('/')) return draft;
  for (Draft& kept : list_drafts(editor, profile)) {
    if (kept.path != file.name) continue;
    if (!kept.is_saved()) return std::move(kept);
    draft.id = kept.id;
    draft.shown = std::min(kept.shown, static_cast<int>(draft.pages.size()) - 1);
  }
  draft.path = file.name;
  // What a warning tells of would be lost.
  const bool is_whole = editor.can_write_all == nullptr || editor.can_write_all(content);
  if (is_whole && content.warnings.empty()) draft.file_digest = digest_of_bytes(file.bytes);
  draft.saved_name = draft.name;
  draft.saved_digest = draft.digest();
  return draft;
}

Draft draft_of_new_file(const EditorKind& editor, const std::string& path, const Profile& profile) {
  for (Draft& kept : list_drafts(editor, profile)) {
    if (kept.path == path) return std::move(kept);
  }
  return {.name = name_of_file(editor, path),
          .pages = {editor.blank_page()},
          .path = is_installed(path) ? "" : path,
          .saved_name = name_of_file(editor, path)};
}

Draft draft_of_copy(const EditorKind& editor, const Content& content) {
  return {.name = tr("Copy of {name}", {{"name", content.title}}),
          .pages = editor.pages_of(content)};
}

void read_for_editing(shell::App& app, const EditorKind& editor, File file,
                      std::function<void(const File&, const Content&)> use) {
  const GameKind& kind = *find_game(app.games(), editor.game);
  const auto held = std::make_shared<const File>(std::move(file));
  const auto done = [&app, held, use = std::move(use)](const ReadResult& result) {
    if (!result.failure.empty()) throw Error("{}", result.failure);
    use(*held, result.content);
    if (!result.content.warnings.empty()) app.notify(result.content.warnings.front());
  };
  shell::read_with_progress(app, kind, held, reading_for(*kind.find_mode(editor.mode)), done);
}

void save(shell::App& app, Work& work) {
  Host& host = app.profile().host;
  const std::string path = path_to_save(work, host);
  if (!host.exists(path)) {
    const std::string name = name_of_file(work.editor(), path);
    if (is_own_path(work.editor(), path, host) && is_in_catalog(work, name, host)) {
      throw Error("{}", tr("The game already has one called {name}. Give yours another name.",
                           {{"name", isolated(name)}}));
    }
  } else if (!is_as_last_seen(work, path, host) && !holds_the_same(work, path, host)) {
    return ask_before_replacing(app, work, path);
  }
  write_work(app, work, path);
}

void export_copy(shell::App& app, const Work& work) {
  app.device().save_file({file_name_for(work.editor(), work.draft().name), bytes_to_save(work)});
}

}  // namespace broadside::editors
