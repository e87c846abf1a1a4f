#include "editors/levels/level_editor.h"

#include "core/text/strings.h"
#include "editors/common/editor_screen.h"
#include "editors/levels/forecast.h"
#include "editors/levels/level_view.h"
#include "editors/levels/palette.h"
#include "editors/levels/toolbox.h"
#include "games/brickout/content/sealed.h"
#include "shell/input/keys.h"
#include "shell/screens/parts/captions.h"
#include "shell/screens/setup/catalog_order.h"

namespace broadside::editors {
namespace {

using shell::Gesture;

// Square cells are easier on a finger.
constexpr double kSquareCells = 1.0 * brickout::kColumns / brickout::kRows;
// The forecast is rough, and says so by its steps.
constexpr int kForecastStepSeconds = 5;
constexpr double kDoubleTapSeconds = 0.4;

std::optional<Cell> cell_beside(Cell cell, std::string_view key) {
  const Vec way = shell::direction_of(key);
  if (way == Vec{}) return std::nullopt;
  return Cell{cell.column + static_cast<int>(way.x), cell.row + static_cast<int>(way.y)};
}

class LevelEditor final : public EditorScreen {
 public:
  LevelEditor(shell::App& app, std::unique_ptr<Work> work)
      : EditorScreen(app, std::move(work)), toolbox_(easel_, [this] { commit_level(); }) {}

 private:
  LevelView view() const { return {canvas_box()}; }
  Aspects canvas_aspects() const override { return {LevelView::kAspect, kSquareCells}; }

  void load_page() override {
    easel_.load(level_on(work().page()));
    assess();
  }

  void find_sealed() { sealed_ = brickout::sealed_cells(easel_.level()); }

  void assess() {
    find_sealed();
    forecast_ = Forecast(easel_.level());
  }

  void commit_level() {
    std::string text = page_of(easel_.level()).text;
    if (text == work().page().text) return;
    commit(std::move(text));
    assess();
  }

  bool is_working() const override { return !forecast_.is_ready() && !easel_.is_stroking(); }
  void work_on(double /*seconds*/) override { forecast_.work(); }

  bool is_second_tap(const Pointer& pointer) {
    const auto [cell, seconds] = std::exchange(last_tap_, {cursor_, pointer.seconds});
    return cell == cursor_ && seconds && pointer.seconds &&
           *pointer.seconds - *seconds < kDoubleTapSeconds;
  }

  void press(bool is_second = false) {
    const bool wants_brick =
        easel_.brush().layer == Brush::Layer::bonuses && easel_.tool() == Easel::Tool::brush;
    has_missed_ = wants_brick && !can_hold_bonus(easel_.level(), cursor_);
    easel_.press(cursor_, is_second);
    find_sealed();
  }

  void move_cursor(Cell to) {
    if (std::exchange(cursor_, to) == to || !easel_.is_stroking()) return;
    easel_.drag(to);
    find_sealed();
  }

  void end_stroke() override {
    is_under_finger_ = false;
    if (!easel_.is_stroking()) return;
    easel_.lift();
    commit_level();
    find_sealed();
  }

  void take_pointer(const Pointer& pointer) override {
    using Phase = Pointer::Phase;
    is_hovered_ = pointer.phase != Phase::away && !pointer.is_touch;
    if (pointer.phase == Phase::away) {
      has_missed_ = false;
      return;
    }
    if (pointer.phase == Phase::hover && easel_.is_stroking()) return;  // the keys are drawing
    move_cursor(view().cell_nearest(pointer.at));
    is_under_finger_ = pointer.is_touch;
    if (pointer.phase == Phase::press) press(is_second_tap(pointer));
    if (pointer.phase == Phase::lift) end_stroke();
  }

  bool take_key(const Gesture& key, bool is_on_canvas) override {
    if (is_on_canvas && shell::is_action_key(key.text)) {
      if (key.kind == Gesture::Kind::key_down) press();
      if (key.kind == Gesture::Kind::key_up) end_stroke();
      return true;
    }
    if (!key.is_keystroke()) return false;
    has_missed_ = false;
    if (const std::optional<Cell> beside = cell_beside(cursor_, key.text); beside && is_on_canvas) {
      if (beside->is_on_grid()) move_cursor(*beside);
      // A key that is held stops at the edge, and a fresh press goes on to the buttons.
      return beside->is_on_grid() || easel_.is_stroking() || key.kind == Gesture::Kind::key_repeat;
    }
    return !easel_.is_stroking() && toolbox_.take_key(key.text);
  }

  void draw_canvas(DisplayList& list, const Rect& /*box*/) override {
    view().draw_easel(list, easel_, sealed_);
    if (shows_cursor() || is_hovered_ || is_under_finger_) {
      view().draw_cursor(list, easel_, cursor_, is_under_finger_);
    }
  }

  std::string describe_canvas() const override {
    const auto name_on = [&](Brush::Layer layer) {
      const char symbol = symbol_at(easel_.level(), layer, cursor_);
      return symbol == '.' ? "" : legend_for({layer, symbol}).name;
    };
    return shell::dotted({tr("Row {row}, column {column}",
                             {{"row", cursor_.row + 1}, {"column", cursor_.column + 1}}),
                          name_on(Brush::Layer::bricks), name_on(Brush::Layer::bonuses)});
  }

  std::string verdict() const {
    if (!forecast_.is_ready()) return tr("The autoplayer is trying it…");
    const Rating rating = forecast_.rating();
    if (rating.minutes == 0) return tr("There is nothing to break yet.");
    const std::int64_t lives = std::llround(rating.risk);
    const auto steps =
        std::max<std::int64_t>(1, std::llround(rating.minutes * 60 / kForecastStepSeconds));
    return shell::dotted(
        {tr("About {time}", {{"time", clock_time(steps * kForecastStepSeconds * kTicksPerSecond)}}),
         shell::name_of_difficulty(rating.difficulty),
         lives == 0 ? "" : tr_count("costs {count} life", "costs {count} lives", lives)});
  }

  Widget status(const Kit& kit) override {
    Widget tool = kit.text(
        has_missed_ ? tr("A bonus goes in a brick that can break.") : toolbox_.explanation(), 14);
    // Two lines' room, so that the palette never moves under a finger.
    tool.least.y = std::ceil(2.8 * kit.type(14));
    const std::string crosses =
        tr_count("{count} sealed brick", "{count} sealed bricks", std::ssize(sealed_));
    Widget judgement =
        kit.strong(sealed_.empty() ? verdict() : shell::dotted({crosses, verdict()}), 14);
    return column_of(0, std::move(judgement).coloured(sealed_.empty() ? kSeaGreen : kLantern),
                     std::move(tool));
  }

  Widget tools(const Kit& kit, double width) override {
    return toolbox_.panel(kit, width, app().in_hand());
  }

  Easel easel_;
  Toolbox toolbox_;
  Forecast forecast_{empty_level()};
  std::vector<int> sealed_;
  Cell cursor_{brickout::kColumns / 2, 4};
  std::pair<Cell, std::optional<double>> last_tap_;  // where, and when
  bool is_hovered_ = false;
  bool is_under_finger_ = false;
  bool has_missed_ = false;  // the latest press put a bonus where there is no brick for it
};

}  // namespace

std::unique_ptr<shell::Screen> level_editor_screen(shell::App& app, std::unique_ptr<Work> work) {
  return std::make_unique<LevelEditor>(app, std::move(work));
}

}  // namespace broadside::editors
