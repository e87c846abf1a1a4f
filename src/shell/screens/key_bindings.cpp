// Choosing a key for each control.
#include <utility>
#include "shell/screens/parts/menu.h"
#include "shell/screens/screens.h"

namespace broadside::shell {
namespace {

class KeyBindings final : public Menu {
 public:
  explicit KeyBindings(App& app) : Menu(app) {}

  std::string title() const override { return "Keys"; }

  void handle(const Gesture& gesture) override {
    if (!waiting_) return Menu::handle(gesture);
    const bool is_key = gesture.kind == Gesture::Kind::key_down;
    if (!is_key && gesture.kind != Gesture::Kind::press) return;
    const std::size_t control = *std::exchange(waiting_, std::nullopt);
    if (!is_key || gesture.text == "Escape" || gesture.text == "Pad B") return;
    // A key that had another job swaps with this one, so no job is left without a key.
    app().change_settings([&](Settings& settings) {
      std::replace(settings.keys.begin(), settings.keys.end(), gesture.text,
                   std::string(settings.keys[control]));
      settings.keys[control] = gesture.text;
    });
  }

 private:
  std::vector<Choice> choices() override {
    constexpr std::array<const char*, kControlNames.size()> kLabels{
        "Left", "Right", "Up", "Down", "Serve, fire or click", "Pause"};
    std::vector<Choice> all;
    for (std::size_t control = 0; control < kLabels.size(); ++control) {
      all.push_back({Choice::Look::row, row_box(control), kLabels[control],
                     [this, control] { waiting_ = control; },
                     waiting_ == control ? "Press a key…" : app().settings().keys[control]});
    }
    all.push_back(back_button());
    all.push_back(Choice::button({544, 538, 220, 44}, "Reset the keys", [this] {
      app().change_settings([](Settings& settings) { settings.keys = Settings{}.keys; });
    }));
    return all;
  }

  void draw_behind(DisplayList& list) override {
    Menu::draw_behind(list);
    list.add(Text{"The arrows, Return, Escape and a gamepad work too, unless you bind them.",
                  {36, 472, 728, 28},
                  15,
                  quiet_colour()});
  }

  std::optional<std::size_t> waiting_;  // the control that the next key is for
};

}  // namespace

std::unique_ptr<Screen> keys_screen(App& app) {
  return std::make_unique<KeyBindings>(app);
}

}  // namespace broadside::shell
