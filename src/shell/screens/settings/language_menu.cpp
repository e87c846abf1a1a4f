// Choosing a language. Each is named in its own words, for whoever cannot read the one in use.
#include "shell/screens/parts/menu.h"
#include "shell/screens/screens.h"

namespace broadside::shell {
namespace {

class LanguageMenu final : public Menu {
 public:
  explicit LanguageMenu(App& app) : Menu(app), choices_(app.languages().choices()) {
    set_focus(id_of(app.settings().language));
  }

  std::string title() const override { return tr("Language"); }

 private:
  static std::string id_of(const std::string& code) { return "language " + code; }

  Widget choice(const Kit& kit, std::string name, const std::string& code) {
    const auto choose = [this, code] {
      app().change_settings([&](Settings& settings) { settings.language = code; });
    };
    return kit.tab(std::move(name), app().settings().language == code, choose, id_of(code));
  }

  void lay_out(ScreenLayout& screen) override {
    const Kit& kit = screen.kit();
    Widget grid = grid_of(8);
    for (const Languages::Choice& each : choices_) {
      grid.add(choice(kit, each.name, each.code).growing(kit.room(150)));
    }
    Widget body = column_of(
        8, choice(kit, tr("The system's language"), ""), std::move(grid),
        kit.note(tr("A language model made the translations, and no native speaker has reviewed "
                    "them.")));
    screen.add_page({header(kit), std::move(body)});
  }

  std::vector<Languages::Choice> choices_;
};

}  // namespace

std::unique_ptr<Screen> language_screen(App& app) {
  return std::make_unique<LanguageMenu>(app);
}

}  // namespace broadside::shell
