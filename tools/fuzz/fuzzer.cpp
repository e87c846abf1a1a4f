// The libFuzzer targets, in one program: the variable FUZZ_TARGET picks one. scripts/fuzz runs it.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>

#include "core/hash.h"
#include "core/json/fields_json.h"
#include "core/text/strings.h"
#include "core/ticks.h"
#include "game/find_content.h"
#include "replay/bot.h"
#include "replay/match_json.h"
#include "replay/playback.h"
#include "replay/verify.h"
#include "shell/effects/match_view.h"
#include "study/deck.h"
#include "targets.h"

namespace broadside::fuzz {
namespace {

constexpr int kPlayedTicks = 240;
constexpr int kTicksPerFrame = 120;

FieldListing state_of(Match& match) {
  return [&match](Fields& state) { match.fields(state); };
}

// The real ships take most of a second to read and solve under the sanitizers. These six rafts
// serve as a scene and as a shipyard.
Content rafts(const std::string& mode) {
  std::array<std::string, 6> ships;
  for (int ship = 0; ship < std::ssize(ships); ++ship) {
    ships[ship] = fmt::format(R"({{"x":{},"y":300,"speed":{},"bob":2,"parts":[{}]}})", ship * 130,
                              ship - 2, R"({"rect":[-30,-9,60,9]},{"circle":[0,-20,12]})");
  }
  const std::string text =
      fmt::format("{}\n{{\"format\":1,\"ships\":[{}]}}", mode == "classic" ? "scene" : "voyage",
                  fmt::join(ships, ","));
  return {.text = std::make_shared<const std::string>(text)};
}

// One of the games under one of the rules, with a view that keeps its drawings from run to run.
struct Table {
  const GameKind& kind;
  Setup setup;
  shell::MatchView view{disk.unicode()};
  std::vector<std::string> states;  // of runs, as they are stored
};

Table& table_for(int choice) {
  static std::vector<Table> tables = [] {
    std::vector<Table> all;
    for (const GameKind& kind : games) {
      for (const Mode& each : kind.modes) {
        const std::string mode(each.name);
        const Content content =
            kind.name == "pirates" ? rafts(mode) : default_content(kind, mode, 0, disk);
        all.push_back({kind, {.mode = mode, .content = content}});
      }
    }
    return all;
  }();
  Table& table = tables[choice % tables.size()];
  table.view.clear();
  return table;
}

// The painter turns bounds into pixels, which it cannot do with a NaN.
void draw(shell::MatchView& view, const Match& match) {
  DisplayList list;
  view.draw(list, match, {}, {}, {}, {.blend = 0.5});
  match.look().hud({}, {}, std::nullopt);
  for (const DisplayList::Item& item : list.items()) {
    const Rect& box = item.bounds;
    promise(std::isfinite(box.right() + box.bottom()), "all that is drawn has finite bounds");
  }
}

void play_in_view(Match& match, shell::MatchView& view) {
  for (int tick = 0; tick < kPlayedTicks && !match.is_over(); ++tick) {
    if (tick % kTicksPerFrame == 0) draw(view, match);
    match.step(match.game().autoplay());
    view.watch(match);
    shell::sounds_of(match);
  }
  draw(view, match);
  print_observation(match);
}

// Whatever a reader takes must start, play, and come back the same from its own recording.
void fuzz_content(const GameKind& kind, std::string_view bytes) {
  const File file{"fuzzed", std::string(bytes)};
  if (kind.source.recognises != nullptr) kind.source.recognises(file);
  Setup setup{.seed = Hash().add(bytes).value()};
  setup.mode = kind.source.only_mode.empty() ? kind.modes[setup.seed % kind.modes.size()].name
                                             : kind.source.only_mode;
  if (kind.run_mode() != nullptr && setup.seed % 5 == 0) setup.mode = kind.run_mode()->name;
  if (kind.find_mode(setup.mode)->source) setup.mode = kind.modes.front().name;
  if (!accepts([&] {
        setup.content = read_content(kind, file, reading_for(*kind.find_mode(setup.mode)), disk);
      }))
    return;
  print_object([&](JsonWriter& out) { kind.source.inspect(setup.content, out); });

  Match match(kind, setup);
  play_and_draw(match);
  const Recording recording(
      games, {"recorded", header_line(match) + checkpoint_line({.tick = match.tick()}, match)});
  promise(*recording.setup().content.text == *setup.content.text, "a recording keeps its content");
  recording.restore(1, match);
}

// Whatever is read as a deck must be one, and come back the same from its stored form.
void fuzz_deck(std::string_view bytes) {
  const GameKind& kind = *find_game(games, "words");
  const std::uint64_t choice = Hash().add(bytes).value();
  const File file{choice % 4 == 0 ? "fuzzed.csv" : "fuzzed", std::string(bytes)};
  mode_recognising(kind, file);
  Reading reading = reading_for(*kind.find_mode("study"));
  if (choice % 5 == 0) reading.columns = "2,word";
  if (choice % 7 == 0) reading.has_heading = choice % 3 == 0;
  Content content;
  if (!accepts([&] { content = read_content(kind, file, reading, disk); })) return;
  promise(study::write_deck(study::read_deck(*content.text)) == *content.text,
          "a deck is stored as it was read");
}

// The value of "state" in a recording's last line, if its keys are in the order written.
std::string_view last_state(std::string_view bytes) {
  constexpr std::string_view kKey = "\"state\":";
  const std::size_t key = bytes.rfind(kKey);
  if (key == std::string_view::npos) return {};
  bytes.remove_prefix(key + kKey.size());
  return bytes.substr(0, bytes.rfind(",\"summary\":"));
}

void fuzz_recording(std::string_view bytes) {
  std::optional<Recording> recording;
  if (!accepts([&] { recording.emplace(games, File{"fuzzed", std::string(bytes)}); })) return;
  accepts([&] { verify(*recording); });
  accepts([&] {
    Playback playback(*recording);
    playback.seek(playback.length() - 1);
  });
  // Anyone can work out the hash of an edited state, so the rules must not lean on it.
  Match match(recording->kind(), recording->setup());
  if (accepts([&] { parse_fields(last_state(bytes), state_of(match)); })) play_and_draw(match);
}

// Loads a state in which the fuzzer's bytes have moved some fields about within their ranges.
// Changing JSON at random seldom gets that far. The bytes come in threes: how many fields to
// leave alone, and two for the next one's value.
class Scrambler final : public Fields {
 public:
  explicit Scrambler(std::string_view bytes) : bytes_(bytes), left_alone_(take_byte(bytes_)) {}

  bool is_loading() const override { return true; }

  void number(std::string_view /*name*/, double& value, double low, double high) override {
    scramble(value, low, high);
  }
  void total(std::string_view /*name*/, std::int64_t& value, std::int64_t low,
             std::int64_t high) override {
    scramble(value, low, high);
  }
  void flag(std::string_view /*name*/, bool& value) override {
    int bit = value ? 1 : 0;
    scramble(bit, 0, 1);
    value = bit == 1;
  }
  void text(std::string_view /*name*/, std::string& value) override {
    int last = value.empty() ? 0 : value.back();
    scramble(last, 0, 127);
    if (!value.empty()) value.pop_back();
    if (last != 0) value += static_cast<char>(last);
  }

 private:
  void enter_group(std::string_view /*name*/) override {}
  std::size_t enter_list(std::string_view /*name*/, std::size_t size, std::size_t most) override {
    auto count = static_cast<std::int64_t>(size);
    scramble<std::int64_t>(count, 0, static_cast<std::int64_t>(most));
    return count;
  }
  void leave() override {}

  template <class Number>
  void scramble(Number& value, Number low, Number high) {
    if (!bytes_.empty() && left_alone_-- == 0) {
      const int way = take_byte(bytes_);
      const Number step = take_byte(bytes_);
      const std::array<Number, 6> ways{low + step,   high - step,  low + (high - low) / 255 * step,
                                       value + step, value - step, step / Number{1 << 30}};
      value = ways[way % ways.size()];
      left_alone_ = take_byte(bytes_);
    }
    value = std::clamp(value, low, std::max(low, high));
  }

  std::string_view bytes_;
  int left_alone_;
};

// A run starts with no perk and no boss, so its states are taken from whole runs instead. Between
// them they hold every perk that suits the content.
void play_whole_runs(Table& table) {
  const std::vector<PerkInfo> perks = table.kind.run_mode()->perks();
  Setup setup = table.setup;
  for (std::size_t first = 0; first < perks.size(); first += 4) {
    std::string& pool = setup.options[std::string(kPerksOption)] = perks[first].name;
    for (std::size_t next = 1; next < 4; ++next) {
      pool.append("+").append(perks[(first + next) % perks.size()].name);
    }
    for (Match match(table.kind, setup); !match.is_over();) {
      // Taking the last on offer fills the build, where the autoplayer would raise one perk.
      const Offer offer = match.game().offer();
      match.step(offer.choices.empty() ? match.game().autoplay() : offer.choices.back().input);
      if (match.tick() % ticks_in(70) == 0) table.states.push_back(print_fields(state_of(match)));
    }
  }
}

void fuzz_state(std::string_view bytes) {
  Table& table = table_for(take_byte(bytes));
  Match match(table.kind, table.setup);
  if (match.mode().perks != nullptr) {
    parse_fields(table.states[take_byte(bytes) % table.states.size()], state_of(match));
  }
  for (int tick = take_byte(bytes) * 2; tick > 0 && !match.is_over(); --tick) {
    match.step(match.game().autoplay());
  }
  Scrambler scrambler(bytes);
  if (accepts([&] { match.fields(scrambler); })) play_in_view(match, table.view);
}

// A line may ask for a day of play, which is slow but no fault.
bool asks_for_long_play(std::string_view line) {
  double ticks = 0;
  accepts([&] {
    parse_fields(line, [&](Fields& order) { order.number("ticks", ticks, 0, ticks_in(86'400)); });
  });
  return ticks > 1000;
}

void fuzz_bot(std::string_view bytes) {
  Table& table = table_for(take_byte(bytes));
  Bot bot(Session(table.kind, table.setup));
  while (!bytes.empty() && !bot.has_quit()) {
    const std::string_view line = take_until(bytes, '\n');
    if (asks_for_long_play(line)) continue;
    const std::string before = bot.session().match().hash();
    const std::string answer = bot.answer(line);
    promise(answer.find('\n') == std::string::npos, "an answer is one line");
    promise(!answer.starts_with("{\"error\"") || bot.session().match().hash() == before,
            "a bad line changes nothing");
  }
  draw(table.view, bot.session().match());
}

// A reader's target has the name that `broadside inspect` gives it.
std::function<void(std::string_view)> target_named(std::string_view name) {
  if (name == "recording") return fuzz_recording;
  if (name == "deck") return fuzz_deck;
  if (name == "profile") return fuzz_profile;
  if (name == "draft") return fuzz_draft;
  if (name == "link") return fuzz_link;
  if (name == "theme") return fuzz_theme;
  if (name == "picture") return fuzz_picture;
  if (name == "state") {
    for (int choice = 0; choice < 256; ++choice) {
      Table& table = table_for(choice);
      if (table.setup.mode == "run" && table.states.empty()) play_whole_runs(table);
    }
    return fuzz_state;
  }
  if (name == "bot") return fuzz_bot;
  for (const GameKind& kind : games) {
    if (kind.source.noun != name) continue;
    return [&kind](std::string_view bytes) { fuzz_content(kind, bytes); };
  }
  throw Error("FUZZ_TARGET is \"{}\", which is no target; scripts/fuzz lists them", name);
}

std::function<void(std::string_view)> fuzz_target;

}  // namespace

void play_and_draw(Match& match) {
  shell::MatchView view(disk.unicode());
  play_in_view(match, view);
}

}  // namespace broadside::fuzz

// No time limit holds here, as one does for each input.
extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
  const char* name = std::getenv("FUZZ_TARGET");
  broadside::fuzz::fuzz_target = broadside::fuzz::target_named(name != nullptr ? name : "");
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  broadside::fuzz::fuzz_target({reinterpret_cast<const char*>(bytes), size});
  return 0;
}
