#include "replay/match.h"

#include <array>

#include "core/text/strings.h"

namespace broadside {
namespace {

constexpr double kQuitWidth = 72;

const Mode& checked_mode(const GameKind& kind, const Setup& setup) {
  const Mode* mode = kind.find_mode(setup.mode);
  if (mode == nullptr) {
    throw Error("{} has no \"{}\" rules in this Broadside", kind.title, printable(setup.mode, 20));
  }
  if (setup.rules_version > mode->rules_version) {
    throw Error("it needs version {} of the rules, and this Broadside has {}; update Broadside",
                setup.rules_version, mode->rules_version);
  }
  return *mode;
}

// Drops the options of other modes, and fills in those left out.
Options checked_options(const Mode& mode, const Setup& setup) {
  Options options;
  for (const Option& option : mode.options) {
    const bool is_stored = setup.rules_version != Setup::kNewGame;
    std::string value(is_stored && !option.if_absent.empty() ? option.if_absent : option.fallback);
    if (const auto given = setup.options.find(option.name); given != setup.options.end()) {
      value = given->second;
    }
    if (!option.allows(value)) {
      throw Error("\"{}\" is not a value of the option {}", printable(value, 20), option.name);
    }
    options.emplace(option.name, value);
  }
  return options;
}

}  // namespace

std::string_view name_of(Status status) {
  constexpr std::array<std::string_view, 4> kNames{"ready", "playing", "won", "lost"};
  return kNames[static_cast<int>(status)];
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

Match::Match(const GameKind& kind, Setup setup)
    : kind_(&kind), mode_(&checked_mode(kind, setup)), setup_(std::move(setup)) {
  setup_.options = checked_options(*mode_, setup_);
  if (setup_.rules_version == Setup::kNewGame) {
    setup_.rules_version = mode_->rules_version;
    if (mode_->prepare != nullptr) mode_->prepare(setup_);
  }
  GameAndLook started = mode_->start(setup_);
  game_ = std::move(started.game);
  look_ = std::move(started.look);
}

Options Match::stored_options() const {
  Options stored = setup_.options;
  for (const Option& option : mode_->options) {
    const auto value = stored.find(option.name);
    if (value->second == option.if_absent) stored.erase(value);
  }
  return stored;
}

Setup Match::setup_again() const {
  Setup again = setup_;
  again.options = game_->summary().chosen;
  again.options.insert(setup_.options.begin(), setup_.options.end());
  return again;
}

std::optional<std::int64_t> Match::result() const {
  const std::int64_t first = game_->summary().tallies.front().value;
  const bool counts = kind_->fewest_wins ? game_->status() == Status::won : is_over() && first > 0;
  return counts ? std::optional(first) : std::nullopt;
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
