// Choosing a key for each control.
#include <utility>
#include <vector>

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
    const Binding binding = *std::exchange(waiting_, std::nullopt);
    if (!is_key || gesture.text == "Escape" || gesture.text == "Pad B") return;
    if (!app().device().can_bind(gesture.text)) {
      throw Error("{}", tr("The browser keeps {key} for itself. Choose another key.",
                           {{"key", app().name_of_key(gesture.text)}}));
    }
    if (binding.is_for_two && gesture.is_pad_button()) {
      throw Error("{}", tr("A gamepad takes a paddle by itself. Choose a key of the keyboard."));
    }
    // A key that had another job swaps with this one, so no job is left without a key.
    app().change_settings([&](Settings& settings) {
      auto& keys = binding.is_for_two ? settings.pair_keys : settings.keys;
      std::replace(keys.begin(), keys.end(), gesture.text, std::string(keys[binding.index]));
      keys[binding.index] = gesture.text;
    });
  }

 private:
  struct Binding {
    bool is_for_two = false;
    std::size_t index = 0;

    bool operator==(const Binding&) const = default;
  };

  Widget key_rows(const Kit& kit, bool is_for_two, const std::vector<std::string>& labels) {
    const auto& keys = is_for_two ? app().settings().pair_keys : app().settings().keys;
    Widget rows = column_of(8);
    for (std::size_t index = 0; index < keys.size(); ++index) {
      const Binding binding{is_for_two, index};
      const std::string key = app().name_of_key(keys[index]);
      rows.add(kit.link(labels[index], waiting_ == binding ? tr("Press a key…") : key,
                        [this, binding] { waiting_ = binding; }));
    }
    return rows;
  }

  void lay_out(ScreenLayout& screen) override {
    const Kit& kit = screen.kit();
    const auto reset = [this] {
      app().change_settings([](Settings& settings) {
        settings.keys = Settings{}.keys;
        settings.pair_keys = Settings{}.pair_keys;
      });
    };
    Widget rows = column_of(
        8,
        key_rows(kit, false,
                 {tr("Left"), tr("Right"), tr("Up"), tr("Down"), tr("Serve, fire or click"),
                  tr("Pause")}),
        kit.button(tr("Reset the keys"), reset),
        kit.note(tr("The arrows, Return, Escape and a gamepad work too, unless you bind them.")),
        kit.heading(tr("With two paddles")).coloured(kLantern),
        key_rows(kit, true,
                 {tr("Player 1: left"), tr("Player 1: right"), tr("Player 1: serve or fire"),
                  tr("Player 2: left"), tr("Player 2: right"), tr("Player 2: serve or fire")}));
    screen.add_page({header(kit), std::move(rows)});
  }

  std::optional<Binding> waiting_;  // what the next key is for
};

}  // namespace

std::unique_ptr<Screen> keys_screen(App& app) {
  return std::make_unique<KeyBindings>(app);
}

}  // namespace broadside::shell
