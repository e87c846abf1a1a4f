#include "shell/screens/runs/run_in_play.h"

#include <utility>

#include "core/text/sentence.h"
#include "shell/screens/play/restart.h"
#include "shell/screens/runs/runs.h"

namespace broadside::shell {

RunInPlay::RunInPlay(App& app, const Session& session)
    : app_(app), session_(session), unlocks_(app.profile()) {
  unlocked_ = unlocks_.unlocked_by(session);
  told_ = unlocked_.size();
}

void RunInPlay::follow() {
  const Match& match = session_.match();
  const Status status = match.game().status();
  if (std::exchange(was_ready_, status == Status::ready) && status == Status::playing) {
    told_ = unlocked_.size();
  }
  if (session_.assists().is_assisted) return;
  for (PerkInfo& perk : unlocks_.note(session_)) unlocked_.push_back(std::move(perk));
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
  return tr_count("{feat}: {count} perk unlocked for your next run",
                  "{feat}: {count} perks unlocked for your next run", count,
                  {{"feat", tr(first.task)}});
}

void RunInPlay::dress(Hud& hud) const {
  if (!session_.match().is_over()) return;
  for (const PerkInfo& perk : unlocked_) hud.card->unlocked.push_back(legend_of(perk));
}

void RunInPlay::copy_result() const {
  const Match& match = session_.match();
  app_.device().copy_to_clipboard(
      tr("Broadside: {game}\n{result}",
         {{"game", tr(match.kind().title)}, {"result", match.look().short_result()}}));
  app_.notify(tr("Your result is copied, ready to paste."));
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
