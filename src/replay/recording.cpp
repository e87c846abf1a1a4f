#include "replay/recording.h"

#include <nlohmann/json.hpp>

#include "core/hash.h"
#include "core/strings.h"
#include "replay/report.h"

namespace broadside {
namespace {

constexpr int kRecordingFormat = 1;
constexpr std::string_view kMagic = "broadside recording";
constexpr std::string_view kContentKey = ",\"content\":";
// Far above any real state, and small enough to parse at once.
constexpr std::size_t kMaxCheckpointBytes = std::size_t{4} << 20;
// More than fit in the largest file if they are real, since none is as short as this.
constexpr std::size_t kMaxLines = kMaxRecordingBytes / 256;

const Json& member(const Json& json, const char* key) {
  if (!json.contains(key)) throw Error("\"{}\" is missing", key);
  return json[key];
}

[[noreturn]] void fail_as_no_recording(const File& file) {
  throw Error("{}: it is not a recording; --record FILE makes one", file.name);
}

struct Header {
  std::string game;
  std::string digest;
  Setup setup;
};

// All but the content.
Header read_header_fields(const Json& json) {
  if (!json.contains("kind") || json["kind"] != kMagic) throw Error("it is not a recording");
  Header header;
  int format = 0;
  load_fields(json, [&](Fields& in) {
    in.integer("format", format, 1);
    if (format > kRecordingFormat) {
      throw Error("it is in format {}, and this Broadside reads up to format {}; update Broadside",
                  format, kRecordingFormat);
    }
    in.text("game", header.game);
    in.text("rules", header.setup.mode);
    in.integer("rules_version", header.setup.rules_version, 1);
    in.require(member(json, "seed").is_number_unsigned(), "\"seed\" must be a whole number");
    in.integer("level", header.setup.level, 1);
    in.group("options", [&] {
      for (const auto& option : json["options"].items()) {
        in.text(option.key(), header.setup.options[option.key()]);
      }
    });
    in.text("title", header.setup.content.title);
    in.text("digest", header.digest);
  });
  header.setup.seed = json["seed"].get<std::uint64_t>();
  header.setup.content.title = printable(header.setup.content.title, kMaxTitleLength);
  return header;
}

void checkpoint_fields(Fields& line, Checkpoint& checkpoint, std::vector<std::int64_t>& inputs) {
  line.total("tick", checkpoint.tick, 0, Fields::kMaxTotal);
  line.list("inputs", inputs, std::size_t{2} * kMaxCheckpointTicks,
            [&](std::int64_t& number) { line.total("", number, 0, Fields::kMaxTotal); });
  line.flag("assisted", checkpoint.assists.is_assisted);
  line.number("speed", checkpoint.assists.slowest, 0, 100);
  line.bits("seal", checkpoint.seal);
}

Json parse_checkpoint(std::string_view line) {
  if (line.size() > kMaxCheckpointBytes) throw Error("the line is too long to be a recording's");
  return parse_json(line);
}

Checkpoint read_checkpoint(const Json& json) {
  Checkpoint checkpoint;
  std::vector<std::int64_t> inputs;
  load_fields(json, [&](Fields& in) { checkpoint_fields(in, checkpoint, inputs); });
  std::int64_t ticks = 0;
  for (std::size_t at = 0; at < inputs.size(); at += 2) {
    const auto input = at + 1 < inputs.size() ? Input::unpacked(inputs[at + 1]) : std::nullopt;
    ticks += inputs[at];
    if (!input || inputs[at] == 0 || ticks > kMaxCheckpointTicks) {
      throw Error("\"inputs\" must be pairs of a count and an input, for at most {} ticks",
                  kMaxCheckpointTicks);
    }
    checkpoint.runs.push_back({static_cast<int>(inputs[at]), *input});
  }
  return checkpoint;
}

// Whatever the order of their keys: a script may have rewritten the file.
bool says_the_same(const Json& a, const Json& b) {
  if (!a.is_structured() || a.type() != b.type()) return a == b;
  if (a.size() != b.size()) return false;
  if (a.is_array()) return std::equal(a.begin(), a.end(), b.begin(), says_the_same);
  const auto items = a.items();
  return std::all_of(items.begin(), items.end(), [&](const auto& item) {
    return b.contains(item.key()) && says_the_same(item.value(), b[item.key()]);
  });
}

Json state_json(Match& match) {
  return save_fields([&](Fields& out) { match.fields(out); });
}

}  // namespace

std::uint64_t Checkpoint::seal_after(std::uint64_t previous) const {
  Hash hash(previous);
  for (const HeldInput& run : runs) hash.add(run.ticks).add(run.input.packed());
  return hash.add(assists.is_assisted ? 1 : 0).add(std::lround(assists.slowest * 1000)).value();
}

std::string digest_of(const Content& content) {
  return hex_digits(Hash().add(*content.text).value());
}

std::uint64_t first_seal(const Match& match) {
  const Setup& setup = match.setup();
  Hash hash;
  hash.add(match.kind().name).add(setup.mode).add(setup.seed).add(setup.level);
  for (const auto& option : match.stored_options()) hash.add(option.first).add(option.second);
  return hash.add(*setup.content.text).value();
}

// The content comes last, so that a list can read the rest without it.
std::string header_line(const Match& match) {
  const Setup& setup = match.setup();
  return print_json({{"format", kRecordingFormat},
                     {"kind", kMagic},
                     {"game", match.kind().name},
                     {"rules", setup.mode},
                     {"rules_version", setup.rules_version},
                     {"seed", setup.seed},
                     {"level", setup.level},
                     {"options", match.stored_options()},
                     {"title", printable(setup.content.title, kMaxTitleLength)},
                     {"digest", digest_of(setup.content)},
                     {"content", *setup.content.text}}) +
         '\n';
}

std::string checkpoint_line(const Checkpoint& checkpoint, Match& match) {
  std::vector<std::int64_t> inputs;
  for (const HeldInput& run : checkpoint.runs)
    inputs.insert(inputs.end(), {run.ticks, run.input.packed()});
  Checkpoint listed = checkpoint;
  Json json = save_fields([&](Fields& out) { checkpoint_fields(out, listed, inputs); });
  json["state"] = state_json(match);
  json["summary"] = summary_json(match);
  return print_json(json) + '\n';
}

bool looks_like_recording(const File& file) {
  const std::string_view start = std::string_view(file.bytes).substr(0, 200);
  const bool has_magic = start.find('"' + std::string(kMagic) + '"') != std::string_view::npos;
  return file.name.ends_with(kRecordingEnding) || (has_magic && start.find('{') < 8);
}

File read_recording_file(const std::string& path, Host& host) {
  constexpr std::size_t kFirstTry = std::size_t{32} << 20;
  File file = host.read_file(path, kFirstTry);
  if (file.bytes.size() < kFirstTry) return file;
  if (!looks_like_recording(file)) fail_as_no_recording(file);
  return host.read_file(path, kMaxRecordingBytes + 1);
}

File read_any(const Games& games, const std::string& path, Host& host) {
  std::size_t limit = 0;
  for (const GameKind& kind : games) limit = std::max(limit, kind.source.max_bytes);
  File file = host.read_file(path, limit + 1);
  if (file.bytes.size() <= limit || !looks_like_recording(file)) return file;
  return host.read_file(path, kMaxRecordingBytes + 1);
}

RecordingLabel read_label(std::string_view head, std::string_view tail) {
  const std::string without_content = std::string(head.substr(0, head.find(kContentKey))) + '}';
  const Header header = read_header_fields(parse_json(without_content));
  RecordingLabel label{header.game, header.setup.mode, header.setup.content.title, header.digest};

  tail = tail.substr(0, tail.rfind('\n'));
  const std::size_t before_last = tail.rfind('\n');
  if (before_last == std::string_view::npos) return label;
  load_fields(parse_json(tail.substr(before_last + 1)), [&](Fields& in) {
    in.total("tick", label.tick, 0, Fields::kMaxTotal);
    in.flag("assisted", label.is_assisted);
    in.group("summary", [&] {
      std::string status;
      in.text("status", status);
      for (const Status known : {Status::playing, Status::won, Status::lost}) {
        if (status == name_of(known)) label.status = known;
      }
      in.integer("level", label.level);
      in.integer("levels", label.levels);
    });
  });
  return label;
}

Recording::Recording(const Games& games, File file)
    : file_(std::make_shared<const File>(std::move(file))) {
  std::string_view rest = file_->bytes;
  const std::size_t first_brace = rest.find_first_not_of("\xef\xbb\xbf \t\r\n");
  if (first_brace == std::string_view::npos || rest[first_brace] != '{')
    fail_as_no_recording(*file_);
  at_place(name(), [&] { require_within(*file_, kMaxRecordingBytes); });
  rest.remove_prefix(first_brace);
  auto number = static_cast<int>(std::count(file_->bytes.c_str(), rest.data(), '\n'));
  while (!rest.empty()) {
    const bool is_ended = rest.find('\n') != std::string_view::npos;
    const Line line{trimmed(take_until(rest, '\n')), ++number};
    const bool is_torn = !is_ended && !lines_.empty() && !Json::accept(line.text);
    if (!line.text.empty() && !is_torn) lines_.push_back(line);
    if (lines_.size() > kMaxLines) fail_as_no_recording(*file_);
  }
  at_place(place(0), [&] { read_header(games); });
}

void Recording::read_header(const Games& games) {
  const Json json = parse_json(lines_.front().text);
  Header header = read_header_fields(json);
  kind_ = find_game(games, header.game);
  if (kind_ == nullptr) {
    throw Error("this Broadside has no game called \"{}\"", printable(header.game, 20));
  }
  std::string text;
  load_fields(json, [&](Fields& in) { in.text("content", text); });
  header.setup.content.text = std::make_shared<const std::string>(std::move(text));
  // Starting it checks the options, level and content while an error can still name this line.
  const Match match(*kind_, std::move(header.setup));
  setup_ = match.setup();
  first_seal_ = first_seal(match);
}

std::string Recording::place(int line) const {
  return fmt::format("{}: line {}", name(), lines_[line].number);
}

Checkpoint Recording::checkpoint(int number) const {
  if (number == 0) return {.seal = first_seal_};
  return at_place(place(number),
                  [&] { return read_checkpoint(parse_checkpoint(lines_[number].text)); });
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
    const Json json = parse_checkpoint(lines_[number].text);
    load_fields(member(json, "state"), [&](Fields& in) { match.fields(in); });
    const bool is_whole = member(member(json, "summary"), "hash") == match.hash();
    if (read_checkpoint(json).tick != match.tick() || !is_whole) {
      throw Error("the state does not match its hash, so the file has been damaged or edited");
    }
  });
}

std::optional<std::string> Recording::difference(int number, Match& match) const {
  return at_place(place(number), [&]() -> std::optional<std::string> {
    const Json json = parse_checkpoint(lines_[number].text);
    if (member(json, "tick") != match.tick()) return "tick";
    if (!says_the_same(state_json(match), member(json, "state"))) return "state";
    if (!says_the_same(summary_json(match), member(json, "summary"))) return "result";
    return std::nullopt;
  });
}

}  // namespace broadside
