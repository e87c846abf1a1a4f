#include "profile/saved/recording_label.h"

#include <nlohmann/json.hpp>

#include "core/json/fields_json.h"
#include "core/text/strings.h"

namespace broadside {
namespace {

constexpr std::size_t kHeadBytes = 2048;
constexpr std::size_t kFirstTailBytes = 8192;
constexpr std::string_view kContentKey = ",\"content\":";

// `last_line` is null for a recording that has only its header.
RecordingLabel label_of(const Games& games, const Json& first_line, const Json& last_line) {
  const Header header = read_header(first_line);
  RecordingLabel label{header.game,   header.setup.mode, header.setup.content.title,
                       header.digest, header.setup.seed, header.setup.options};
  label.is_challenge = header.setup.challenge.has_value();
  const GameKind* kind = find_game(games, label.game);
  if (last_line.is_null()) return label;
  load_fields(last_line, [&](Fields& in) {
    in.total("tick", label.tick, 0, Fields::kMaxTotal);
    in.flag("assisted", label.is_assisted);
    in.group("summary", [&] {
      std::string status;
      in.text("status", status);
      for (const Status known : {Status::playing, Status::won, Status::lost}) {
        if (status == name_of(known)) label.status = known;
      }
      const bool counts_pages = last_line.at("summary").contains("page");
      in.integer(counts_pages ? "page" : "level", label.level);
      in.integer(counts_pages ? "pages" : "levels", label.levels);
      if (kind != nullptr) in.optional_total(kind->ranked_tally, label.result);
    });
  });
  return label;
}

// Throws an Error unless it is a whole line of JSON.
Json read_last_line(Storage& storage, const std::string& path) {
  const std::size_t size = storage.info(path).size;
  for (std::size_t most = kFirstTailBytes;; most *= 8) {
    const std::string tail = storage.read_part(path, size - std::min(size, most), most);
    const std::string_view lines = trimmed(tail);
    const std::size_t line_end = lines.rfind('\n');
    if (line_end != std::string_view::npos) return parse_json(lines.substr(line_end + 1));
    if (most >= size) return {};
  }
}

}  // namespace

RecordingLabel read_label(const Games& games, const std::string& path, const Profile& profile) {
  try {
    const std::string head = profile.storage.read_part(path, 0, kHeadBytes);
    const Json first_line = parse_json(head.substr(0, head.find(kContentKey)) + '}');
    return label_of(games, first_line, read_last_line(profile.storage, path));
  } catch (const Error&) {
    // A script has rewritten it, or its last line is torn.
    const Recording recording(games, read_recording_file(path, profile.host));
    const int last = recording.checkpoints();
    return label_of(games, recording.line(0), last > 0 ? recording.line(last) : Json());
  }
}

}  // namespace broadside
