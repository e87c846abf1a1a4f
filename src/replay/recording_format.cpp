#include "replay/recording_format.h"

#include <nlohmann/json.hpp>

#include "core/hash.h"
#include "core/text/strings.h"
#include "replay/match_json.h"

namespace broadside {
namespace {

constexpr int kRecordingFormat = 1;

void checkpoint_fields(Fields& line, Checkpoint& checkpoint, std::vector<std::int64_t>& inputs) {
  line.total("tick", checkpoint.tick, 0, Fields::kMaxTotal);
  line.list("inputs", inputs, std::size_t{2} * kMaxCheckpointTicks,
            [&](std::int64_t& number) { line.total("", number, 0, Fields::kMaxTotal); });
  line.flag("assisted", checkpoint.assists.is_assisted);
  line.number("speed", checkpoint.assists.slowest, 0, 100);
  line.bits("seal", checkpoint.seal);
}

void optional_challenge(Fields& header, std::optional<Challenge>& challenge) {
  header.optional("challenge", challenge, [&](Challenge& given) {
    header.group("challenge", [&] { challenge_fields(header, given); });
  });
}

}  // namespace

std::uint64_t Checkpoint::seal_after(std::uint64_t previous) const {
  Hash hash(previous);
  for (const HeldInput& held : held_inputs) hash.add(held.ticks).add(held.input.packed());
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
  // Version 1 was sealed without its number.
  if (setup.rules_version > 1) hash.add(setup.rules_version);
  return hash.add(*setup.content.text).value();
}

std::string header_line(const Match& match) {
  Setup setup = match.setup();
  Json json{{"format", kRecordingFormat},
            {"kind", kRecordingMagic},
            {"game", match.kind().name},
            {"rules", setup.mode},
            {"rules_version", setup.rules_version},
            {"seed", setup.seed},
            {"level", setup.level},
            {"options", match.stored_options()},
            {"title", printable(setup.content.title, kMaxTitleLength)},
            {"digest", digest_of(setup.content)}};
  json.update(save_fields([&](Fields& out) { optional_challenge(out, setup.challenge); }));
  // The content comes last, so that a list can read the rest without it.
  json["content"] = *setup.content.text;
  return print_json(json) + '\n';
}

std::string checkpoint_line(const Checkpoint& checkpoint, Match& match) {
  std::vector<std::int64_t> inputs;
  for (const HeldInput& held : checkpoint.held_inputs) {
    inputs.insert(inputs.end(), {held.ticks, held.input.packed()});
  }
  Checkpoint listed = checkpoint;
  Json json = save_fields([&](Fields& out) { checkpoint_fields(out, listed, inputs); });
  json["state"] = state_json(match);
  json["summary"] = summary_json(match);
  return print_json(json) + '\n';
}

Header read_header(const Json& line) {
  if (!line.contains("kind") || line["kind"] != kRecordingMagic) {
    throw Error("it is not a recording");
  }
  Header header;
  load_fields(line, [&](Fields& in) {
    in.format(kRecordingFormat);
    in.text("game", header.game);
    in.text("rules", header.setup.mode);
    in.integer("rules_version", header.setup.rules_version, 1);
    in.require(member(line, "seed").is_number_unsigned(), "\"seed\" must be a whole number");
    in.integer("level", header.setup.level, 1);
    in.group("options", [&] {
      for (const auto& option : line["options"].items()) {
        in.text(option.key(), header.setup.options[option.key()]);
      }
    });
    in.text("title", header.setup.content.title);
    in.text("digest", header.digest);
    optional_challenge(in, header.setup.challenge);
  });
  header.setup.seed = line["seed"].get<std::uint64_t>();
  header.setup.content.title = printable(header.setup.content.title, kMaxTitleLength);
  return header;
}

Checkpoint read_checkpoint(const Json& line) {
  Checkpoint checkpoint;
  std::vector<std::int64_t> inputs;
  load_fields(line, [&](Fields& in) { checkpoint_fields(in, checkpoint, inputs); });
  std::int64_t ticks = 0;
  for (std::size_t at = 0; at < inputs.size(); at += 2) {
    const auto input = at + 1 < inputs.size() ? Input::unpacked(inputs[at + 1]) : std::nullopt;
    ticks += inputs[at];
    if (!input || inputs[at] == 0 || ticks > kMaxCheckpointTicks) {
      throw Error("\"inputs\" must be pairs of a count and an input, for at most {} ticks",
                  kMaxCheckpointTicks);
    }
    checkpoint.held_inputs.push_back({static_cast<int>(inputs[at]), *input});
  }
  return checkpoint;
}

const Json& member(const Json& json, const char* key) {
  if (!json.contains(key)) throw Error("\"{}\" is missing", key);
  return json[key];
}

Json state_json(Match& match) {
  return save_fields([&](Fields& out) { match.fields(out); });
}

void challenge_fields(Fields& fields, Challenge& challenge) {
  fields.optional_total("to_beat", challenge.to_beat);
}

}  // namespace broadside
