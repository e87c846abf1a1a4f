// One level of the chart: its aims, the stars that it has, and the two ways of playing it.
#include <utility>

#include "core/text/strings.h"
#include "profile/results/progress.h"
#include "shell/screens/parts/captions.h"
#include "shell/screens/parts/menu.h"
#include "shell/screens/voyage/voyage.h"

namespace broadside::shell {
namespace {

class LevelPanel final : public Menu {
 public:
  LevelPanel(App& app, const Match& match, int level, int stars, std::function<void()> play_on)
      : Menu(app),
        match_(match),
        level_(level),
        stars_(stars),
        met_(Progress(app.profile()).aims_met(match, level)),
        play_on_(std::move(play_on)) {}

  std::string title() const override { return tr("Aims: {level}", {{"level", heading()}}); }
  bool is_overlay() const override { return true; }

 private:
  std::string heading() const {
    return dotted({tr(match_.kind().level_words.numbered, {{"number", level_}}),
                   isolated(printable(match_.look().level_title(level_), 60))});
  }

  // A level that has been cleared is most likely wanted for its stars.
  Widget buttons(const Kit& kit) {
    const Kit::Action alone = [this] { play_from_level(app(), match_, level_, true); };
    const Kit::Action onward = [this] {
      app().pop();
      play_on_();
    };
    Widget all = grid_of(8);
    if (stars_ > 0) {
      all.add(kit.chief_button(tr("Retry it alone"), alone));
      all.add(kit.button(tr("Start from here"), onward));
    } else {
      all.add(kit.chief_button(tr("Start from here"), onward));
      all.add(kit.button(tr("Play it alone"), alone));
    }
    all.add(kit.button(tr("Back"), [this] { go_back(); }));
    return all;
  }

  Widget aim_row(const Kit& kit, const std::string& aim, std::size_t at) const {
    if (met_.empty())
      return row_of(6, kit.icon(Icon::right, kLantern), kit.text(aim).growing(kit.room(100)));
    Widget words = met_[at] ? kit.text(aim) : kit.strong(tr("Missed: {aim}", {{"aim", aim}}));
    return row_of(8, Kit::star(met_[at], 9), std::move(words).growing(kit.room(100)));
  }

  void lay_out(ScreenLayout& screen) override {
    const Kit& kit = screen.kit();
    const std::vector<std::string> aims = match_.look().aims_of(level_);
    Widget all = column_of(8, kit.heading(heading(), 20).aligned(Align::center).cut_after(3));
    if (aims.empty()) {
      all.add(kit.text(tr("There is nothing to break.")).aligned(Align::center));
    } else {
      all.add(Kit::stars(stars_, 14));
      all.add(kit.note(tr("A star for each aim that is met in one go:")));
    }
    for (std::size_t at = 0; at < aims.size(); ++at) all.add(aim_row(kit, aims[at], at));
    all.add(buttons(kit));
    const Rect& room = screen.shape().safe;
    screen.add_panel(std::move(all), kit.room(room.height < 500 ? 580 : 340), room);
  }

  void draw_behind(DisplayList& list) override {
    list.add(Box{app().shape().whole, kBlack.faded(0.5)});
  }

  const Match& match_;
  int level_;
  int stars_;
  std::vector<bool> met_;  // by the best try; empty if that is not known
  std::function<void()> play_on_;
};

}  // namespace

std::unique_ptr<Screen> level_panel(App& app, const Match& match, int level, int stars,
                                    std::function<void()> play_on) {
  return std::make_unique<LevelPanel>(app, match, level, stars, std::move(play_on));
}

}  // namespace broadside::shell
