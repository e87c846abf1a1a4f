// The settings. Every change is stored at once.

#include "core/text/strings.h"
#include "shell/screens/parts/menu.h"
#include "shell/screens/screens.h"

namespace broadside::shell {
namespace {

constexpr std::array kSpeeds{kSlowestSpeed, 0.5, 0.75, 1.0, 1.25, 1.5, 2.0, 3.0, kFastestSpeed};

class SettingsMenu final : public Menu {
 public:
  explicit SettingsMenu(App& app)
      : Menu(app), themes_(theme_names(app.profile().host)), theme_(app.settings().theme) {}

  std::string title() const override { return "Settings"; }

 private:
  template <class T>
  void set(T Settings::*field, T value) {
    app().change_settings([&](Settings& settings) { settings.*field = value; });
  }

  Choice toggle(std::string label, bool Settings::*field) {
    const bool is_on = app().settings().*field;
    return Choice::stepper({}, std::move(label), is_on ? "On" : "Off",
                           [this, field, is_on](int /*by*/) { set(field, !is_on); });
  }

  void change_speed(int by) {
    const auto* current = std::lower_bound(kSpeeds.begin(), kSpeeds.end(), app().settings().speed);
    const auto index = static_cast<int>(current - kSpeeds.begin());
    set(&Settings::speed, kSpeeds[std::clamp<int>(index + by, 0, kSpeeds.size() - 1)]);
  }

  // It steps from the last one tried, so a theme that will not load does not block the rest.
  void change_theme(int by) {
    const auto index = std::find(themes_.begin(), themes_.end(), theme_) - themes_.begin();
    theme_ =
        themes_[cycled(static_cast<int>(index), by < 0 ? -1 : 1, static_cast<int>(themes_.size()))];
    set(&Settings::theme, theme_);
  }

  std::vector<Choice> choices() override {
    const Settings& now = app().settings();
    std::vector<Choice> all{
        Choice::stepper({}, "Volume", fmt::format("{}%", now.volume),
                        [this, &now](int by) {
                          set(&Settings::volume, std::clamp(now.volume + 10 * by, 0, 100));
                        }),
        toggle("Fullscreen", &Settings::fullscreen),
        Choice::stepper({}, "Speed", fmt::format("{:g}×", now.speed),
                        [this](int by) { change_speed(by); }),
        Choice::stepper({}, "Theme", printable(now.theme), [this](int by) { change_theme(by); }),
        toggle("Reduced motion", &Settings::reduced_motion),
        toggle("High contrast", &Settings::high_contrast),
        {Choice::Look::row, {}, "Keys", [this] { app().push(keys_screen(app())); }, "Change"}};
    for (std::size_t index = 0; index < all.size(); ++index) all[index].box = row_box(index);
    all.push_back(back_button());
    return all;
  }

  std::vector<std::string> themes_;
  std::string theme_;
};

}  // namespace

std::unique_ptr<Screen> settings_screen(App& app) {
  return std::make_unique<SettingsMenu>(app);
}

}  // namespace broadside::shell
