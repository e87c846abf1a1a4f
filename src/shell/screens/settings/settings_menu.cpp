// The settings. Every change is stored at once.
#include "core/text/strings.h"
#include "shell/screens/parts/captions.h"
#include "shell/screens/parts/menu.h"
#include "shell/screens/screens.h"

namespace broadside::shell {
namespace {

constexpr std::array kSpeeds{kSlowestSpeed, 0.5, 0.75, 1.0, 1.25, 1.5, 2.0, 3.0, kFastestSpeed};
constexpr std::array kTextSizes{100, 125, 150, 175, kLargestTextSize};

class SettingsMenu final : public Menu {
 public:
  explicit SettingsMenu(App& app)
      : Menu(app), themes_(theme_names(app.profile().host)), theme_(app.settings().theme) {}

  std::string title() const override { return tr("Settings"); }

 private:
  template <class T>
  void set(T Settings::*field, T value) {
    app().change_settings([&](Settings& settings) { settings.*field = value; });
  }

  Widget toggle(const Kit& kit, std::string label, bool Settings::*field) {
    const bool is_on = app().settings().*field;
    return kit.toggle(std::move(label), is_on, [this, field, is_on] { set(field, !is_on); });
  }

  void toggle_motion() {
    const bool wanted = !app().settings().reduced_motion;
    app().change_settings([&](Settings& settings) {
      settings.reduced_motion = wanted;
      settings.motion_is_chosen = true;
    });
  }

  // It steps from the last one tried, so a theme that will not load does not block the rest.
  void change_theme(int by) {
    const auto index = std::find(themes_.begin(), themes_.end(), theme_) - themes_.begin();
    theme_ = themes_[cycled(static_cast<int>(index), by, static_cast<int>(themes_.size()))];
    set(&Settings::theme, theme_);
  }

  // It keeps its English name too, for whoever has chosen a language that they cannot read.
  Widget language_link(const Kit& kit) {
    const bool is_english = language().code() == kEnglish;
    Widget link = kit.link(dotted({tr("Language"), is_english ? "" : "Language"}),
                           is_english ? "English" : own_name(language().locale()),
                           [this] { app().push(language_screen(app())); });
    link.target.id = "language";
    return link;
  }

  void lay_out(ScreenLayout& screen) override {
    const Kit& kit = screen.kit();
    const Settings& now = app().settings();
    const auto percent = [](int value) { return tr("{number}%", {{"number", value}}); };
    Widget rows = column_of(8);
    // First, where a change of size moves it least.
    rows.add(kit.stepper(
        tr("Text size"), percent(now.text_size),
        [this, &now](int by) {
          set(&Settings::text_size, next_among(kTextSizes, now.text_size, by));
          set_focus(tr("Text size"));
        },
        true));
    rows.add(language_link(kit));
    rows.add(kit.stepper(
        tr("Volume"), percent(now.volume),
        [this, &now](int by) { set(&Settings::volume, std::clamp(now.volume + 10 * by, 0, 100)); },
        true));
    if (app().device().abilities().can_fill_screen)
      rows.add(toggle(kit, tr("Fullscreen"), &Settings::fullscreen));
    rows.add(kit.stepper(
        tr("Speed"), tr_decimal(now.speed) + "×",
        [this, &now](int by) { set(&Settings::speed, next_among(kSpeeds, now.speed, by)); }, true));
    rows.add(kit.stepper(
        tr("Theme"), tr_title(printable(now.theme, 40)), [this](int by) { change_theme(by); },
        false));
    rows.add(kit.toggle(tr("Reduced motion"), now.reduced_motion, [this] { toggle_motion(); }));
    rows.add(toggle(kit, tr("High contrast"), &Settings::high_contrast));
    rows.add(kit.link(tr("Keys"), tr("Change"), [this] { app().push(keys_screen(app())); }));
    screen.add_page({header(kit), std::move(rows)});
  }

  std::vector<std::string> themes_;
  std::string theme_;
};

}  // namespace

std::unique_ptr<Screen> settings_screen(App& app) {
  return std::make_unique<SettingsMenu>(app);
}

}  // namespace broadside::shell
