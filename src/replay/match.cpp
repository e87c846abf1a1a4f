#include "replay/match.h"

#include "core/strings.h"

namespace broadside {
namespace {

constexpr double kQuitWidth = 72;

// Drops the options that do not apply, and gives those left out their fallback.
Options checked_options(const GameKind& kind, const Setup& setup) {
  Options options;
  for (const Option& option : kind.options) {
    if (option.only_under.value_or(setup.rules) != setup.rules) continue;
    const auto given = setup.options.find(option.name);
    const std::string value(given == setup.options.end() ? option.fallback : given->second);
    if (std::find(option.values.begin(), option.values.end(), value) == option.values.end()) {
      throw Error("\"{}\" is not a value of the option {}", printable(value, 20), option.name);
    }
    options.emplace(option.name, value);
  }
  return options;
}

}  // namespace

std::string_view name_of(Rules rules) {
  return rules == Rules::classic ? "classic" : "arcade";
}

std::string_view name_of(Status status) {
  constexpr std::array<std::string_view, 4> kNames{"ready", "playing", "won", "lost"};
  return kNames[static_cast<int>(status)];
}

std::optional<Rules> rules_named(std::string_view name) {
  for (const Rules rules : {Rules::classic, Rules::arcade}) {
    if (name_of(rules) == name) return rules;
  }
  return std::nullopt;
}

Button play_again_button() {
  Rect box = kBottomRightButtons;
  box.width -= kQuitWidth + 8;
  return {"PLAY AGAIN", box};
}

Button quit_button() {
  const Rect& both = kBottomRightButtons;
  return {"QUIT", {both.right() - kQuitWidth, both.top, kQuitWidth, both.height}};
}

Match::Match(const GameKind& kind, Setup setup) : kind_(&kind), setup_(std::move(setup)) {
  setup_.options = checked_options(kind, setup_);
  game_ = kind.start(setup_);
}

Setup Match::setup_again() const {
  Setup again = setup_;
  again.options = game_->summary().chosen;
  again.options.insert(setup_.options.begin(), setup_.options.end());
  return again;
}

void Match::fields(Fields& state) {
  state.total("tick", tick_, 0, Fields::kMaxTotal);
  game_->fields(state);
  if (state.is_loading()) events_.clear();
}

std::string Match::hash() {
  return hex_digits(hash_fields([this](Fields& state) { fields(state); }));
}

}  // namespace broadside
