#include "shell/screens/together/score_name.h"

#include <memory>
#include <utility>

#include "core/text/strings.h"
#include "shell/screens/parts/captions.h"
#include "shell/screens/parts/menu.h"
#include "shell/screens/together/names.h"

namespace broadside::shell {
namespace {

std::string Settings::*name_setting_for(const Match& match) {
  return match.game().players() > 1 ? &Settings::team_name : &Settings::player_name;
}

class ScoreName final : public Menu {
 public:
  ScoreName(App& app, Score score, std::function<void(std::string)> done)
      : Menu(app), score_(std::move(score)), typed_(score_.name), done_(std::move(done)) {
    set_focus(tr("Name"));
  }

  std::string title() const override { return tr("Whose score?"); }

  void handle(const Gesture& gesture) override {
    const bool is_return = gesture.kind == Gesture::Kind::key_down && gesture.text == "Return";
    return is_return && typing_area() ? give(typed_) : Menu::handle(gesture);
  }

 private:
  void give(const std::string& typed) {
    const std::string name = tidy_name(typed);
    if (name != score_.name) rename_score(score_, name, app().profile());
    done_(name);
    app().pop();
  }

  void lay_out(ScreenLayout& screen) override {
    const Kit& kit = screen.kit();
    const GameKind& kind = *find_game(app().games(), score_.key.game);
    Widget known = row_of(8);
    for (const std::string& name : known_names(app().settings())) {
      known.add(kit.button(
          name, [this, name] { give(name); }, "known " + name));
    }
    Widget box = kit.text_box(Icon::pen, tr("Name"), typed_, [this](const std::string& typed) {
      typed_ = within_name_limit(typed);
    });
    // All at the top, where a keyboard on the screen does not cover it.
    Widget body =
        column_of(10, kit.text(dotted({tr(kind.title), describe_result(kind, score_.result)}), 18),
                  row_of(8, std::move(box).growing(kit.room(180)),
                         kit.chief_button(tr("Done"), [this] { give(typed_); })),
                  kit.note(describe_name_limit()), std::move(known));
    screen.add_page({header(kit), std::move(body)});
  }

  Score score_;
  std::string typed_;
  std::function<void(std::string)> done_;
};

}  // namespace

std::string usual_score_name(const Settings& settings, const Match& match) {
  return tidy_name(settings.*name_setting_for(match));
}

void ask_for_score_name(App& app, const Score& score, std::function<void(std::string)> done) {
  app.push(std::make_unique<ScoreName>(app, score, std::move(done)));
}

Widget score_name_button(const Kit& kit, App& app, const Match& match, Score& score) {
  const auto keep = [&app, &match, &score](const std::string& name) {
    if (std::exchange(score.name, name) == name) return;
    app.change_settings([&](Settings& settings) { settings.*name_setting_for(match) = name; });
  };
  const std::string label =
      score.name.empty() ? tr("Add a name") : tr("By {name}", {{"name", isolated(score.name)}});
  Widget words = row_of(6, kit.icon(Icon::pen, kit.quiet()), kit.strong(label));
  return kit.pressable(
      std::move(words).aligned(Align::center),
      {.role = Target::Role::button, .id = "name", .label = label, .choose = [&app, &score, keep] {
         ask_for_score_name(app, score, keep);
       }});
}

}  // namespace broadside::shell
