#include "editors/common/draft_store.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/json/fields_json.h"
#include "core/text/strings.h"

namespace broadside::editors {
namespace {

constexpr std::string_view kDraftEnding = ".json";
constexpr std::size_t kMaxDraftBytes = std::size_t{64} << 20;
constexpr std::size_t kDraftHeadBytes = 4096;
constexpr std::string_view kKeyAfterName = ",\"path\":";

std::string drafts_folder(const EditorKind& editor, Host& host) {
  return fmt::format("{}/drafts/{}", host.data_folder(), editor.folder);
}

Draft parse_draft(const EditorKind& editor, std::string_view bytes) {
  Draft draft;
  parse_fields(bytes, [&](Fields& json) { draft.fields(json); });
  for (const Page& page : draft.pages) editor.check_page(page);
  return draft;
}

std::vector<std::string> draft_ids(const EditorKind& editor, Host& host) {
  std::vector<std::string> ids;
  for (const std::string& name : host.list_folder(drafts_folder(editor, host))) {
    if (name.ends_with(kDraftEnding))
      ids.push_back(name.substr(0, name.size() - kDraftEnding.size()));
  }
  return ids;
}

std::string name_in_draft(const std::string& path, Storage& storage) {
  const std::string head = storage.read_part(path, 0, kDraftHeadBytes);
  std::string name;
  load_fields(parse_json(head.substr(0, head.find(kKeyAfterName)) + '}'),
              [&](Fields& json) { json.text("name", name); });
  return name;
}

}  // namespace

std::string draft_path(const EditorKind& editor, const std::string& id, Host& host) {
  return fmt::format("{}/{}{}", drafts_folder(editor, host), id, kDraftEnding);
}

std::string new_draft_id(const EditorKind& editor, shell::App& app) {
  Host& host = app.profile().host;
  while (true) {
    std::string id = fmt::format("{}-{}", host.now(), app.device().fresh_seed());
    if (!host.exists(draft_path(editor, id, host))) return id;
  }
}

Draft load_draft(const EditorKind& editor, const std::string& id, const Profile& profile) {
  const File file =
      profile.host.read_whole_file(draft_path(editor, id, profile.host), kMaxDraftBytes);
  Draft draft = at_place(file.name, [&] { return parse_draft(editor, file.bytes); });
  draft.id = id;
  return draft;
}

std::string store_draft(const EditorKind& editor, Draft& draft, const Profile& profile) {
  const std::string bytes = print_fields([&](Fields& json) { draft.fields(json); }) + '\n';
  profile.storage.replace(draft_path(editor, draft.id, profile.host), bytes);
  return digest_of_bytes(bytes);
}

std::string digest_of_stored(const EditorKind& editor, const std::string& id, Host& host) {
  return digest_of_bytes(host.read_whole_file(draft_path(editor, id, host), kMaxDraftBytes).bytes);
}

std::vector<Draft> list_drafts(const EditorKind& editor, const Profile& profile) {
  std::vector<std::pair<std::int64_t, Draft>> dated;
  for (const std::string& id : draft_ids(editor, profile.host)) {
    try {
      Draft draft = load_draft(editor, id, profile);
      const std::int64_t changed =
          profile.storage.info(draft_path(editor, id, profile.host)).changed;
      dated.emplace_back(changed, std::move(draft));
    } catch (const Error& error) {
      profile.report(error.what());
    }
  }
  std::stable_sort(dated.begin(), dated.end(),
                   [](const auto& one, const auto& other) { return one.first > other.first; });
  std::vector<Draft> drafts;
  drafts.reserve(dated.size());
  for (auto& each : dated) drafts.push_back(std::move(each.second));
  return drafts;
}

std::vector<Draft> drafts_named(const EditorKind& editor, const std::string& name,
                                const Profile& profile) {
  std::vector<Draft> drafts;
  for (const std::string& id : draft_ids(editor, profile.host)) {
    try {
      if (printable(name_in_draft(draft_path(editor, id, profile.host), profile.storage)) == name) {
        drafts.push_back(load_draft(editor, id, profile));
      }
    } catch (const Error&) {
      continue;  // list_drafts() reports a damaged one
    }
  }
  return drafts;
}

}  // namespace broadside::editors
