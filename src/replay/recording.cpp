#include "replay/recording.h"

#include <nlohmann/json.hpp>

#include "core/json/fields_json.h"
#include "core/text/strings.h"

namespace broadside {
namespace {

constexpr std::string_view kBlanksAndByteOrderMark = "\xef\xbb\xbf \t\r\n";
// Far above any real state, and small enough to parse at once.
constexpr std::size_t kMaxCheckpointBytes = std::size_t{4} << 20;
// No real line is as short as 256 bytes, so no real recording has more.
constexpr std::size_t kMaxLines = kMaxRecordingBytes / 256;

[[noreturn]] void fail_as_no_recording(const File& file) {
  throw Error("{}: it is not a recording; their names end in .broadside", file.name);
}

// Nothing for a file of over `other_limit` bytes that does not start like a recording.
std::optional<File> read_recording_or_smaller(const std::string& path, std::size_t other_limit,
                                              Host& host) {
  constexpr std::size_t kStartBytes = std::size_t{1} << 20;
  const bool is_large = host.size_of(path) > other_limit;
  File file = host.read_file(path, is_large ? kStartBytes : other_limit + 1);
  if (!is_large && file.bytes.size() <= other_limit) return file;
  if (!looks_like_recording(file)) return std::nullopt;
  return host.read_whole_file(path, kMaxRecordingBytes);
}

}  // namespace

// A script may have sorted the keys, and then the content comes before the kind.
bool looks_like_recording(const File& file) {
  if (file.name.ends_with(kRecordingEnding)) return true;
  std::string_view rest = file.bytes;
  const std::size_t brace = rest.find_first_not_of(kBlanksAndByteOrderMark);
  if (brace == std::string_view::npos || rest[brace] != '{') return false;
  rest.remove_prefix(brace);
  return take_until(rest, '\n').find(fmt::format("\"{}\"", kRecordingMagic)) != std::string::npos;
}

File read_recording_file(const std::string& path, Host& host) {
  std::optional<File> file = read_recording_or_smaller(path, std::size_t{32} << 20, host);
  if (!file) fail_as_no_recording({path});
  return std::move(*file);
}

File read_any(const Games& games, const std::string& path, Host& host) {
  std::size_t limit = 0;
  for (const GameKind& kind : games) limit = std::max(limit, kind.source.max_bytes);
  std::optional<File> file = read_recording_or_smaller(path, limit, host);
  if (!file) at_place(path, [&] { fail_as_over_limit(limit); });
  return std::move(*file);
}

Recording::Recording(const Games& games, File file)
    : file_(std::make_shared<const File>(std::move(file))) {
  std::string_view rest = file_->bytes;
  const std::size_t first_brace = rest.find_first_not_of(kBlanksAndByteOrderMark);
  if (first_brace == std::string_view::npos || rest[first_brace] != '{') {
    fail_as_no_recording(*file_);
  }
  at_place(name(), [&] { require_within(file_->bytes.size(), kMaxRecordingBytes); });
  rest.remove_prefix(first_brace);
  auto number = static_cast<int>(std::count(file_->bytes.c_str(), rest.data(), '\n'));
  while (!rest.empty()) {
    const bool is_ended = rest.find('\n') != std::string_view::npos;
    const Line next{trimmed(take_until(rest, '\n')), ++number};
    is_torn_ = !is_ended && !lines_.empty() && !next.text.empty() && !Json::accept(next.text);
    if (!next.text.empty() && !is_torn_) lines_.push_back(next);
    if (lines_.size() > kMaxLines) fail_as_no_recording(*file_);
  }
  at_place(place(0), [&] { read_setup(games); });
}

void Recording::read_setup(const Games& games) {
  const Json json = line(0);
  Header header = read_header(json);
  kind_ = &game_called(games, header.game);
  digest_ = header.digest;
  std::string text;
  load_fields(json, [&](Fields& in) { in.text("content", text); });
  header.setup.content.text = std::make_shared<const std::string>(std::move(text));
  // Starting it checks the options, level and content while an error can still name this line.
  const Match match(*kind_, std::move(header.setup));
  setup_ = match.setup();
  first_seal_ = first_seal(match);
}

Json Recording::line(int number) const {
  const std::string_view text = lines_[number].text;
  if (number > 0 && text.size() > kMaxCheckpointBytes) {
    throw Error("the line is too long to be a recording's");
  }
  return parse_json(text);
}

std::string Recording::place(int number) const {
  return tr_format("{}: line {}", name(), lines_[number].number);
}

Checkpoint Recording::checkpoint(int number) const {
  if (number == 0) return {.seal = first_seal_};
  return at_place(place(number), [&] { return read_checkpoint(line(number)); });
}

int Recording::checkpoint_at(std::int64_t tick) const {
  int low = 0;
  for (int high = checkpoints(); low < high;) {
    const int middle = (low + high + 1) / 2;
    if (checkpoint(middle).tick <= tick) {
      low = middle;
    } else {
      high = middle - 1;
    }
  }
  return low;
}

std::string_view Recording::text_through(int number) const {
  const std::string_view last = lines_[number].text;
  return std::string_view(file_->bytes).substr(0, last.data() + last.size() - file_->bytes.data());
}

void Recording::restore(int number, Match& match) const {
  if (number == 0) {
    match = Match(*kind_, setup_);
    return;
  }
  at_place(place(number), [&] {
    const Json json = line(number);
    load_fields(member(json, "state"), [&](Fields& in) { match.fields(in); });
    const bool is_whole = member(member(json, "summary"), "hash") == match.hash();
    if (read_checkpoint(json).tick != match.tick() || !is_whole) {
      throw Error("the state does not match its hash, so the file has been damaged or edited");
    }
  });
}

}  // namespace broadside
