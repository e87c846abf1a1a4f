// Choosing a key for each control.
#include <utility>
#include "shell/screens/parts/menu.h"
#include "shell/screens/screens.h"

namespace broadside::shell {
namespace {

class KeyBindings final : public Menu {
 public:
  explicit KeyBindings(App& app) : Menu(app) {}

  std::string title() const override { return tr("Keys"); }

  void handle(const Gesture& gesture) override {
    if (!waiting_) return Menu::handle(gesture);
    const bool is_key = gesture.kind == Gesture::Kind::key_down;
    if (!is_key && gesture.kind != Gesture::Kind::press && gesture.kind != Gesture::Kind::back)
      return;
    const std::size_t control = *std::exchange(waiting_, std::nullopt);
    if (!is_key || gesture.text == "Escape" || gesture.text == "Pad B") return;
    if (!app().device().can_bind(gesture.text)) {
      throw Error("{}", tr("The browser keeps {key} for itself. Choose another key.",
                           {{"key", app().device().printed_name(gesture.text)}}));
    }
    // A key that had another job swaps with this one, so no job is left without a key.
    app().change_settings([&](Settings& settings) {
      std::replace(settings.keys.begin(), settings.keys.end(), gesture.text,
                   std::string(settings.keys[control]));
      settings.keys[control] = gesture.text;
    });
  }

 private:
  void lay_out(ScreenLayout& screen) override {
    const Kit& kit = screen.kit();
    const std::array<std::string, kControlNames.size()> labels{
        tr("Left"), tr("Right"), tr("Up"), tr("Down"), tr("Serve, fire or click"), tr("Pause")};
    Widget rows = column_of(8);
    for (std::size_t control = 0; control < labels.size(); ++control) {
      const std::string key = app().device().printed_name(app().settings().keys[control]);
      rows.add(kit.link(labels[control], waiting_ == control ? tr("Press a key…") : key,
                        [this, control] { waiting_ = control; }));
    }
    rows.add(kit.button(tr("Reset the keys"), [this] {
      app().change_settings([](Settings& settings) { settings.keys = Settings{}.keys; });
    }));
    rows.add(
        kit.note(tr("The arrows, Return, Escape and a gamepad work too, unless you bind them.")));
    screen.add_page({header(kit), std::move(rows)});
  }

  std::optional<std::size_t> waiting_;  // the control that the next key is for
};

}  // namespace

std::unique_ptr<Screen> keys_screen(App& app) {
  return std::make_unique<KeyBindings>(app);
}

}  // namespace broadside::shell
