#include "shell/screens/runs/run_in_play.h"

#include <utility>

#include "core/text/sentence.h"
#include "core/ticks.h"
#include "shell/screens/play/restart.h"
#include "shell/screens/runs/crest.h"
#include "shell/screens/runs/runs.h"

namespace broadside::shell {
namespace {

constexpr int kVolleys = 4;
constexpr double kVolleySeconds = 0.6;
// A ring may fill and empty many times a second. Under reduced motion it moves only this often.
constexpr int kCalmRingTicks = ticks_in(0.25);

}  // namespace

RunInPlay::RunInPlay(App& app, const Session& session)
    : app_(app),
      session_(session),
      unlocks_(app.profile()),
      has_offer_(!session.match().game().offer().choices.empty()) {
  unlocked_ = unlocks_.unlocked_by(session);
  told_ = unlocked_.size();
}

void RunInPlay::follow() {
  const Match& match = session_.match();
  const Status status = match.game().status();
  const std::optional<Status> before = std::exchange(status_, status);
  if (before == Status::ready && status == Status::playing) told_ = unlocked_.size();
  if (app_.settings().reduced_motion && match.tick() % kCalmRingTicks == 0) note_charges();
  // A feat is done, and a perk chosen, only in a step in which something happens.
  const bool has_changed = status != before || !match.events().all().empty();
  if (has_changed || (status == Status::ready && !has_offer_)) {
    has_offer_ = status == Status::ready && !match.game().offer().choices.empty();
  }
  if (!has_changed || session_.assists().is_assisted) return;
  for (PerkInfo& perk : unlocks_.note(session_)) unlocked_.push_back(std::move(perk));
}

void RunInPlay::note_charges() {
  calm_charges_.clear();
  for (const Legend& perk : session_.match().look().hud({}, {}, {}).perks) {
    calm_charges_.push_back(perk.badge->charge);
  }
}

bool RunInPlay::cheers_at(double seconds) {
  const bool is_due = session_.match().game().status() == Status::won && volleys_ < kVolleys &&
                      seconds >= (volleys_ + 1) * kVolleySeconds;
  volleys_ += is_due ? 1 : 0;
  return is_due;
}

void RunInPlay::amend_extras(HudExtras& extras, const ScreenShape& shape) const {
  extras.explain_perks = [this] { app_.push(perks_screen(app_, session_.match().mode())); };
  if (session_.match().game().status() != Status::won) return;
  extras.crest = victory_crest(shape.safe.height < 500 ? 40 : 76);
}

std::string RunInPlay::news() const {
  const Status status = session_.match().game().status();
  const std::size_t fresh = unlocked_.size() - (is_over(status) ? 0 : told_);
  if (fresh == 0 || status == Status::playing) return "";
  const auto count = static_cast<std::int64_t>(fresh);
  const PerkInfo& first = unlocked_[unlocked_.size() - fresh];
  if (first.feat != unlocked_.back().feat) {
    return tr("Your feats have unlocked {count} perks for your next run", {{"count", count}});
  }
  return tr_count("The feat “{feat}” has unlocked {count} perk for your next run",
                  "The feat “{feat}” has unlocked {count} perks for your next run", count,
                  {{"feat", tr(first.task)}});
}

void RunInPlay::amend_hud(Hud& hud) const {
  if (app_.settings().reduced_motion) {
    for (std::size_t at = 0; at < hud.perks.size(); ++at) {
      hud.perks[at].badge->charge = at < calm_charges_.size() ? calm_charges_[at] : 0;
    }
  }
  if (!session_.match().is_over()) return;
  for (const PerkInfo& perk : unlocked_) hud.card->unlocked.push_back(legend_of(perk));
}

void RunInPlay::copy_result() const {
  const Match& match = session_.match();
  app_.device().copy_to_clipboard(
      tr("Broadside: {game}\n{result}",
         {{"game", tr(match.kind().title)}, {"result", match.look().short_result()}}),
      [&app = app_] { app.notify(tr("Your result is copied, ready to paste.")); });
}

Widget RunInPlay::ending_buttons(const Kit& kit, const std::string& chief_id,
                                 bool autoplays) const {
  const Match& match = session_.match();
  const auto again = [this, autoplays](Repeat repeat) {
    return [this, autoplays, repeat] { run_again(app_, session_, repeat, autoplays); };
  };
  Widget row =
      row_of(8, kit.chief_button(tr("New run"), again(Repeat::new_seed), chief_id).growing(),
             kit.button(tr("Same seed"), again(Repeat::same_seed)).growing());
  if (!match.look().short_result().empty() && !session_.assists().is_assisted) {
    row.add(kit.button(tr("Copy the result"), [this] { copy_result(); }).growing());
  }
  return row;
}

}  // namespace broadside::shell
