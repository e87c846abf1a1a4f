// Every perk of a game's runs, under the feat that unlocks it: the newest first, then the starters,
// then those that are locked.
#include <algorithm>
#include <utility>

#include "profile/results/unlocks.h"
#include "shell/screens/parts/menu.h"
#include "shell/screens/play/card_layout.h"
#include "shell/screens/runs/runs.h"

namespace broadside::shell {
namespace {

class PerkList final : public Menu {
 public:
  PerkList(App& app, const Mode& run) : Menu(app), perks_(run.perks()), unlocks_(app.profile()) {
    std::stable_sort(perks_.begin(), perks_.end(), [this](const PerkInfo& a, const PerkInfo& b) {
      return std::pair(-unlocks_.order_of(a), a.feat_order) <
             std::pair(-unlocks_.order_of(b), b.feat_order);
    });
  }

  std::string title() const override { return tr("Perks"); }

 private:
  Widget feat_heading(const Kit& kit, const PerkInfo& perk) const {
    if (perk.feat == kStarterPerks) return kit.heading(tr("Yours from the start"), 17);
    const bool is_done = unlocks_.has(perk);
    const NamedValue task{"task", tr(perk.task)};
    return row_of(
        8, Kit::star(is_done, 9),
        kit.heading(is_done ? tr("Done: {task}", {task}) : tr("To unlock: {task}", {task}), 17)
            .growing(1));
  }

  void lay_out(ScreenLayout& screen) override {
    const Kit& kit = screen.kit();
    Widget body = column_of(10, kit.text(tr("Feats count in both brick games. The perks that they "
                                            "unlock are offered from your next run on.")));
    for (auto perk = perks_.begin(); perk != perks_.end();) {
      body.add(feat_heading(kit, *perk));
      Widget grid = grid_of(8);
      for (const std::string_view feat = perk->feat; perk != perks_.end() && perk->feat == feat;
           ++perk) {
        Legend legend = legend_of(*perk);
        if (!unlocks_.has(*perk)) legend.badge->colour = kit.quiet();
        grid.add(kit.card(legend_row(kit, legend)).growing(kit.room(290)));
      }
      body.add(std::move(grid));
    }
    screen.add_page({header(kit), std::move(body), {}, kWidePage});
  }

  std::vector<PerkInfo> perks_;
  Unlocks unlocks_;
};

}  // namespace

std::unique_ptr<Screen> perks_screen(App& app, const Mode& run) {
  return std::make_unique<PerkList>(app, run);
}

}  // namespace broadside::shell
