#include "replay/bot.h"

#include <nlohmann/json.hpp>
#include <utility>

#include "core/text/strings.h"
#include "core/ticks.h"
#include "replay/match_json.h"

namespace broadside {
namespace {

constexpr int kMaxTicks = ticks_in(24 * 3600);
constexpr int kMaxChoice = 99;

struct Request {
  Input input;
  int ticks = 1;
  std::optional<int> choice;
  std::optional<std::uint64_t> new_seed;
  bool wants_changes = false;
};

int whole_number(const Json& value, std::string_view key, int low, int high) {
  const double number = value.is_number() ? value.get<double>() : low - 1;
  if (number < low || number > high || number != std::floor(number)) {
    throw Error("\"{}\" must be a whole number from {} to {}", key, low, high);
  }
  return static_cast<int>(number);
}

// A click beside the field is no click, as in the window.
std::optional<Spot> read_click(const Json& value) {
  if (!value.is_array() || value.size() != 2 || !value[0].is_number() || !value[1].is_number()) {
    throw Error("\"click\" must be [x, y]");
  }
  const Vec point{value[0].get<double>(), value[1].get<double>()};
  return kField.contains(point) ? std::optional(Spot::nearest(point)) : std::nullopt;
}

int read_aim(const Json& value) {
  if (!value.is_number()) throw Error("\"aim\" must be a number");
  return Spot::nearest({value.get<double>(), 0}).x;
}

bool read_flag(const Json& value, std::string_view key) {
  if (!value.is_boolean()) throw Error("\"{}\" must be true or false", key);
  return value.get<bool>();
}

std::uint64_t read_reset(const Json& value) {
  if (!value.is_object() || value.size() != 1 || !value.contains("seed")) {
    throw Error(R"("reset" must be an object with a seed, such as {{"seed":7}})");
  }
  const Json& seed = value["seed"];
  if (seed.is_number_unsigned()) return seed.get<std::uint64_t>();
  // Some languages write every number with a point.
  const double number = seed.is_number() ? seed.get<double>() : -1;
  if (number < 0 || number > Fields::kMaxTotal || number != std::floor(number)) {
    throw Error("\"seed\" must be a whole number from 0");
  }
  return static_cast<std::uint64_t>(number);
}

Steering read_second(const Json& json) {
  if (!json.is_object()) throw Error(R"("second" must be an object, such as {{"move":1}})");
  Steering second;
  for (const auto& item : json.items()) {
    if (item.value().is_null()) continue;
    if (item.key() == "move") {
      second.move = whole_number(item.value(), "move", -1, 1);
    } else if (item.key() == "aim") {
      second.aim = read_aim(item.value());
    } else if (item.key() == "action") {
      second.action = read_flag(item.value(), "action");
    } else {
      throw Error(R"("{}" is not a key of "second"; its keys are move, aim and action)",
                  printable(item.key(), 20));
    }
  }
  return second;
}

void read_key(const std::string& key, const Json& value, Request& request) {
  if (key == "move") {
    request.input.move = whole_number(value, key, -1, 1);
  } else if (key == "lift") {
    request.input.lift = whole_number(value, key, -1, 1);
  } else if (key == "ticks") {
    request.ticks = whole_number(value, key, 0, kMaxTicks);
  } else if (key == "choose") {
    request.choice = whole_number(value, key, 0, kMaxChoice);
  } else if (key == "click") {
    request.input.click = read_click(value);
  } else if (key == "aim") {
    request.input.aim = read_aim(value);
  } else if (key == "action") {
    request.input.action = read_flag(value, key);
  } else if (key == "second") {
    request.input.second = read_second(value);
  } else if (key == "reset") {
    request.new_seed = read_reset(value);
  } else if (key == "changes") {
    request.wants_changes = read_flag(value, key);
  } else {
    throw Error(
        "\"{}\" is not a key; the keys are move, lift, aim, action, click, choose, second, "
        "ticks, reset and changes",
        printable(key, 20));
  }
}

Request read_request(std::string_view line) {
  if (line.size() > Bot::kMaxLineBytes) {
    throw Error("the line is over {} bytes", Bot::kMaxLineBytes);
  }
  const Json json = parse_json(line);
  if (!json.is_object()) throw Error("a line must be a JSON object, such as {{\"move\":1}}");
  Request request;
  bool plays = false;
  for (const auto& item : json.items()) {
    if (item.value().is_null()) continue;
    read_key(item.key(), item.value(), request);
    plays = plays || (item.key() != "reset" && item.key() != "changes");
  }
  if (request.new_seed && plays) {
    throw Error(R"("reset" plays no tick; send moves on the next line)");
  }
  return request;
}

// With nothing on offer, the rest of the request stands.
void take_choice(const Offer& offer, Request& request) {
  if (!request.choice || offer.choices.empty()) return;
  if (*request.choice >= std::ssize(offer.choices)) {
    throw Error("\"choose\" must be a whole number from 0 to {}", offer.choices.size() - 1);
  }
  const Input& taking = offer.choices[*request.choice].input;
  request.input.click = taking.click;
  request.input.typed = taking.typed;
}

}  // namespace

Bot::Bot(Session session) : session_(std::move(session)) {
  session_.mark_assisted();
}

std::string Bot::observation() {
  shown_ = {};
  write_observation(session_.match(), shown_);
  return shown_.printed();
}

// A game's observations all have the same keys, in the same order.
std::string Bot::changes() {
  const JsonWriter earlier = std::exchange(shown_, {});
  write_observation(session_.match(), shown_);
  const std::vector<std::string_view> before = earlier.members();
  const std::vector<std::string_view> now = shown_.members();
  std::string changed;
  for (std::size_t at = 0; at < now.size(); ++at) {
    if (at < before.size() && now[at] == before[at]) continue;
    changed.append(changed.empty() ? "" : ",").append(now[at]);
  }
  return '{' + changed + '}';
}

std::string Bot::answer(std::string_view line) {
  Request request;
  try {
    request = read_request(line);
    if (request.choice) take_choice(session_.match().game().offer(), request);
  } catch (const Error& error) {
    return print_json({{"error", error.what()}});
  }
  if (request.new_seed) {
    Setup setup = session_.match().setup();
    setup.seed = *request.new_seed;
    start(std::move(setup));
  } else if (session_.match().is_over()) {
    has_quit_ = request.input.clicks(quit_button().box);
    if (request.input.clicks(play_again_button().box)) play_again();
  } else {
    for (int tick = 0; tick < request.ticks && !session_.match().is_over(); ++tick) {
      session_.step(request.input);
      request.input.click.reset();
      request.input.typed = 0;
    }
  }
  return request.wants_changes ? changes() : observation();
}

// With the next seed, so that a run of games can be repeated.
void Bot::play_again() {
  Setup setup = session_.match().setup_again();
  ++setup.seed;
  // Bots were written before these options were, and expect every game to start alike.
  for (const Option& option : session_.match().mode().options) {
    const std::string name(option.name);
    if (!option.if_absent.empty()) setup.options[name] = session_.match().setup().options.at(name);
  }
  start(std::move(setup));
}

// Only the first game is recorded.
void Bot::start(Setup setup) {
  session_.save_anyway();
  if (const std::string trouble = session_.take_trouble(); !trouble.empty()) {
    throw Error("{}", trouble);
  }
  session_ = Session(session_.match().kind(), std::move(setup));
}

}  // namespace broadside
