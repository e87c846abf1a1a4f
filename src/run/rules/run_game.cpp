#include "run/rules/run_game.h"

#include "core/text/sentence.h"
#include "court/rules/autoplayer.h"
#include "game/daily.h"

namespace broadside::run {
namespace {

constexpr int kBoardInterlude = ticks_in(1.5);
// After a choice, so that a double click does not serve.
constexpr int kServeLockTicks = ticks_in(0.4);
constexpr int kLeastForSkipping = 5000;
constexpr int kLastDate = 9999'12'31;
// On the eight boards together.
constexpr std::size_t kFewestBricksForFeats = 120;

Input click_on(const Rect& box) {
  return {.click = Spot::nearest(box.center())};
}

}  // namespace

RunGame::RunGame(const Setup& setup, const Arena& arena, const Perks& perks)
    : BrickGame(1, kBoards, kBoardInterlude),
      perks_(&perks),
      pool_(pool_for(setup, perks)),
      seed_(setup.seed),
      is_daily_(is_daily_run(setup.options)),
      run_(arena, setup) {}

void RunGame::begin_run() {
  begin_level(1);
  Events unseen;
  run_.open_board(unseen);
  is_board_open_ = true;
}

void RunGame::lay_level(int level) {
  run_.lay(level, make_board(level));
  is_board_open_ = false;
  offers_ = 0;
  if (level > 1) make_offer();
}

// By the seed and the board alone, so that the same build is offered the same in any run of it.
void RunGame::make_offer() {
  const int occasion = 100 * level() + offers_++;
  offered_ = pick_offer(pool_, run_, offered_, Random(seed_, occasion));
}

std::int64_t RunGame::points_for_skipping() const {
  return std::max<std::int64_t>(kLeastForSkipping, run_.results[level() - 2].points / 400 * 100);
}

std::optional<int> RunGame::daily() const {
  return is_daily_ && seed_ <= kLastDate ? std::optional(static_cast<int>(seed_)) : std::nullopt;
}

void RunGame::choose(const Input& input, Events& events) {
  if (input.clicks(kRerollButton) && rerolls_ > 0) {
    --rerolls_;
    events.add(EventType::rerolled);
    return make_offer();
  }
  if (input.clicks(kSkipButton)) {
    events.add(EventType::extra_points, paddle(0).box()).points =
        run_.add_points(points_for_skipping());
    run_.feats.set(static_cast<int>(Feat::skip));
    offered_.clear();
  }
  for (int place = 0; place < std::ssize(offered_); ++place) {
    if (!input.clicks(choice_box(place)) && input.typed != '1' + place) continue;
    run_.take(*offered_[place], events);
    offered_.clear();
  }
  if (offered_.empty()) flow_.waited_ticks = 0;
}

court::Outcome RunGame::await_serve(const Input& input, const Input& pressed, Events& events) {
  if (!offered_.empty()) choose(input, events);
  if (!offered_.empty()) return court::Outcome::waiting;
  if (!std::exchange(is_board_open_, true)) run_.open_board(events);

  Input meant = without_held_fire(input, pressed);
  if (flow_.waited_ticks < kServeLockTicks && wait_reason() == court::WaitReason::level_cleared) {
    meant.action = false;
    meant.click.reset();
  }
  const court::Outcome outcome = play(meant, events);
  const bool is_waiting = outcome == court::Outcome::rally && !court().rally.is_served;
  return is_waiting ? court::Outcome::waiting : outcome;
}

court::Outcome RunGame::play(const Input& input, Events& events) {
  const court::Outcome outcome = run_.step(input, events);
  if (outcome == court::Outcome::cleared && run_.results.back().lost == 0) ++rerolls_;
  return outcome;
}

Input RunGame::autoplay() const {
  if (status() == Status::ready && flow_.waited_ticks < court::kServeWait) return {};
  if (offered_.empty()) return court::autoplay(court(), seed_);
  const std::optional<int> place = best_choice(offered_, run_, rerolls_ > 0);
  return click_on(place ? choice_box(*place) : kRerollButton);
}

Offer RunGame::offer() const {
  Offer offer;
  for (int place = 0; place < std::ssize(offered_); ++place) {
    const Perk& perk = *offered_[place];
    offer.choices.push_back(
        {tr(perk.title), perk.help_at(run_.level_of(perk) + 1), click_on(choice_box(place))});
  }
  return offer;
}

bool RunGame::earns_feats() const {
  if (!earns_feats_) {
    std::size_t bricks = 0;
    for (int number = 1; number <= kBoards && bricks < kFewestBricksForFeats; ++number) {
      // A boss's board is full whatever the content, so the one before it stands in for it.
      const std::shared_ptr<const Board> board = make_board(number - (has_boss(number) ? 1 : 0));
      for (const court::Brick& brick : board->bricks) {
        bricks += brick.stands() && brick.kind->armour == court::Armour::none ? 1 : 0;
      }
    }
    earns_feats_ = bricks >= kFewestBricksForFeats;
  }
  return *earns_feats_;
}

std::vector<std::string_view> RunGame::feats() const {
  std::vector<std::string_view> names;
  if (!earns_feats()) return names;
  for (int feat = 1; feat < kFeatCount; ++feat) {
    if (run_.feats[feat]) names.push_back(info_of(static_cast<Feat>(feat)).name);
  }
  return names;
}

Summary RunGame::summary() const {
  Summary summary = BrickGame::summary();
  summary.tallies.push_back({"combo", run_.combo.value()});
  summary.tallies.push_back({"best_combo", run_.best_combo});
  if (run_.boss) summary.remaining = run_.boss->health;
  if (const std::optional<int> date = daily()) summary.variant = daily_variant(*date);
  return summary;
}

void RunGame::observe(JsonWriter& out) const {
  court().observe(out);
  out.list("perks", run_.build, [&](const Held& held) {
    out.text("name", held.perk->name);
    out.whole("level", held.level);
  });
  out.list("offered", offered_, [&](const Perk* perk) {
    out.text("name", perk->name);
    out.whole("level", run_.level_of(*perk) + 1);
  });
  out.whole("rerolls", rerolls_);
  out.list("motes", run_.motes, [&](const Mote& mote) {
    out.text("kind", std::array{"shot", "prize", "threat"}[static_cast<int>(mote.kind)]);
    out.box("box", mote.box());
    out.number("vx", mote.velocity.x);
    out.number("vy", mote.velocity.y);
  });
  out.list(
      "boss", run_.boss ? run_.boss->parts() : Boss::Parts{},
      [&](const Boss::Part& part) {
        out.box("box", part.box);
        out.whole("harm", part.harm);
      },
      [&](const Boss::Part& part) { return run_.boss && part.is_there; });
}

void RunGame::fields(Fields& state) {
  state.integer("board", flow_.level, 1, kBoards);
  if (state.is_loading()) begin_level(flow_.level);
  state.choice("status", flow_.status, Status::lost);
  state.choice("notice", flow_.wait_reason, court::WaitReason::level_cleared);
  state.flag("between", flow_.is_interlude);
  state.integer("interlude", flow_.interlude_ticks, 0, kBoardInterlude);
  state.integer("waited", flow_.waited_ticks, 0, court::kServeWait);
  flow_.presses.fields(state);
  run_.fields(state, *perks_);
  state.list("offered", offered_, kOffered, [&](const Perk*& perk) {
    state.group("", [&] { perk_field(state, *perks_, perk); });
    state.require(can_take(*perk, run_), "the build must have room for what is offered");
  });
  state.require(offered_.empty() || (level() > 1 && status() == Status::ready),
                "perks are offered only between boards");
  state.integer("rerolls", rerolls_, 0, kBoards);
  state.integer("offers", offers_, 0, kBoards + 1);
  state.flag("open", is_board_open_);
}

}  // namespace broadside::run
