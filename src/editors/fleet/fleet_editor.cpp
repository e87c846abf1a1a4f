#include "editors/fleet/fleet_editor.h"

#include <utility>

#include "editors/common/editor_screen.h"
#include "editors/fleet/fleet_tools.h"
#include "editors/fleet/held_keys.h"
#include "editors/fleet/hold.h"
#include "editors/fleet/model/drag.h"
#include "editors/fleet/model/picking.h"
#include "editors/fleet/night_page.h"
#include "editors/fleet/view/marks.h"
#include "editors/fleet/view/time_bar.h"
#include "shell/clock.h"
#include "shell/input/keys.h"

namespace broadside::editors {
namespace {

using shell::Gesture;

constexpr int kWindingStep = ticks_in(0.15);
constexpr int kFramesToKeepDrawings = 120;

Vec winding_way(std::string_view key) {
  return {(key == "." || key == "Pad R" ? 1.0 : 0.0) - (key == "," || key == "Pad L" ? 1.0 : 0.0),
          0};
}

class FleetEditor final : public EditorScreen, private ToolUser {
 public:
  FleetEditor(shell::App& app, std::unique_ptr<Work> work) : EditorScreen(app, std::move(work)) {}

 private:
  void load_page() override {
    hold_.reset();
    is_playing_ = false;
    const int ships_before = draft_.ship_count();
    if (std::exchange(page_, work().draft().shown) != work().draft().shown) {
      draft_.seek(0);
      par_.forget();
      is_on_crew_ = false;
    }
    draft_.load(night_on(work().page()));
    is_on_crew_ = is_on_crew_ && draft_.has_rig() && draft_.ship_count() == ships_before;
    par_.follow(draft_);
  }

  void store(std::string_view merging = "") {
    par_.follow(draft_);
    commit(page_of_night(draft_.night()).text, merging);
  }

  void change(const Edit& edit, std::string_view merging) override {
    end_stroke();
    edit(draft_);
    store(merging);
  }

  void add_ship(const Edit& add) {
    if (!draft_.can_launch()) {
      return app().notify(
          tr("A night has at most {count} ships.", {{"count", pirates::kMaxRiggedShips}}));
    }
    is_on_crew_ = false;
    change(add, "");
  }

  void launch(pirates::Rig rig) override {
    add_ship([rig](NightDraft& night) { night.launch(rig); });
    focus_canvas();
  }

  void copy_ship() override { add_ship(&NightDraft::copy_ship); }

  void work_on_crew(bool is_on) override {
    end_stroke();
    if (is_on && !draft_.has_rig()) {
      if (draft_.has_ship())
        app().notify(tr("This ship is drawn in its file, and so is its crew."));
      return;
    }
    is_on_crew_ = is_on;
    scroll_to_top();
    focus_canvas();
    if (!is_on) return;
    is_playing_ = false;
    if (!kField.grown(-40, 0).contains({draft_.place_of(draft_.ship_index()).x, 0}))
      draft_.seek_ship();
  }

  void seek(pirates::Tick tick) {
    is_playing_ = false;
    draft_.seek(tick);
  }

  void go_to_meeting(int way) {
    if (const auto tick = par_.meeting_from(draft_.now(), way)) return seek(*tick);
    app().notify(tr("No heads meet yet. Put one ship's head on another's."));
  }

  SeaCamera camera(const Rect& box) const {
    if (hold_ && hold_->camera().box == box) return hold_->camera();
    const SeaCamera whole = SeaCamera::over(draft_.fleet(), box);
    return is_on_crew_ ? whole.close_to(draft_.place_of(draft_.ship_index())) : whole;
  }

  // After a hold has moved.
  void note_move(bool has_joined_heads) {
    if (has_joined_heads) app().play_sound("pirates", {"hit"});
    par_.follow(draft_);
  }

  void take_pointer(const Pointer& pointer) override {
    using Phase = Pointer::Phase;
    const SeaCamera seen = camera(canvas_box());
    const double unit = 1 / seen.field.scale;
    const double slop = tolerances_for(pointer.is_touch).slop * unit;
    const Vec point = seen.field.point(pointer.at);
    const bool hovers = pointer.phase == Phase::hover && !is_on_crew_;
    hovered_ = hovers ? ship_at(draft_, point, slop) : std::nullopt;
    if (pointer.phase == Phase::press) {
      is_playing_ = false;
      const auto take = is_on_crew_ ? Drag::on_crew : Drag::on_ships;
      hold_ = Hold(take(draft_, point, slop), seen, pointer.at);
      par_.follow(draft_);
    } else if (hold_ && (pointer.phase == Phase::drag || pointer.phase == Phase::lift)) {
      note_move(hold_->follow_pointer(draft_, pointer.at, pointer.is_touch, unit));
      if (pointer.phase == Phase::lift) end_stroke();
    }
  }

  void end_stroke() override {
    arrows_ = {};
    winding_ = {};
    if (std::exchange(hold_, std::nullopt)) store();
  }

  void nudge(Vec steps) {
    if (hold_ && steps != Vec{}) note_move(hold_->nudge(draft_, steps));
  }

  void pick_up() {
    if (is_on_crew_ ? !draft_.has_ghost() : !draft_.has_ship()) return;
    is_playing_ = false;
    hold_ = Hold(Drag(draft_, is_on_crew_ ? Drag::Held::ghost : Drag::Held::ship),
                 camera(canvas_box()));
  }

  // False if there is none that way, so that the focus moves on.
  bool choose_next(Vec way) {
    const auto by = static_cast<int>(way.y);
    const std::pair before{draft_.ship_index(), draft_.ghost_index()};
    is_on_crew_ ? draft_.choose_ghost(before.second + by) : draft_.choose_ship(before.first + by);
    return before != std::pair{draft_.ship_index(), draft_.ghost_index()};
  }

  bool take_key(const Gesture& key, bool is_on_canvas) override {
    const std::string& name = key.text;
    const Vec way = shell::direction_of(name);
    const Vec wind = winding_way(name);
    if (key.kind == Gesture::Kind::key_up) {
      arrows_.release(way);
      winding_.release(wind);
      return false;
    }
    const bool is_fresh = key.kind == Gesture::Kind::key_down;
    const bool is_back = name == "Escape" || name == "Pad B";
    if (wind != Vec{}) {
      if (hold_) end_stroke();
      if (winding_.press(wind))
        seek(draft_.now() + static_cast<pirates::Tick>(wind.x) * kWindingStep);
    } else if (is_on_canvas && way != Vec{}) {
      if (!hold_) return choose_next(way);
      if (arrows_.press(way)) nudge(way);
    } else if (is_on_canvas && shell::is_action_key(name)) {
      if (is_fresh) hold_ ? end_stroke() : pick_up();
    } else if (is_back && (hold_ || is_on_crew_)) {
      if (is_fresh) hold_ ? end_stroke() : work_on_crew(false);
    } else {
      return take_letter(name, is_fresh);
    }
    return true;
  }

  bool take_letter(const std::string& name, bool is_fresh) {
    if (name == "-" || name == "=") {
      const auto speed_up = [&](NightDraft& night) { night.speed_up(name == "-" ? -1 : 1); };
      change(speed_up, fmt::format("speed {}", draft_.ship_index()));
      return true;
    }
    if (!is_fresh) return false;
    if (name.size() == 1 && name[0] >= '1' && name[0] < '1' + pirates::kRigs) {
      launch(static_cast<pirates::Rig>(name[0] - '1'));
    } else if (name == "R" || name == "Pad X") {
      change(&NightDraft::turn_about, "");
    } else if (name == "Delete" || name == "Backspace") {
      change(is_on_crew_ ? &NightDraft::remove_ghost : &NightDraft::remove_ship, "");
    } else if (name == "D") {
      is_on_crew_ ? change([](NightDraft& night) { night.add_ghost(); }, "") : copy_ship();
    } else if (name == "C") {
      work_on_crew(!is_on_crew_);
    } else if (name == "N" || name == "B") {
      end_stroke();
      go_to_meeting(name == "N" ? 1 : -1);
    } else if (name == "P") {
      end_stroke();
      is_playing_ = !is_playing_;
    } else {
      return false;
    }
    return true;
  }

  bool is_working() const override {
    return is_playing_ || arrows_.is_held() || winding_.is_held() || par_.is_working();
  }

  void work_on(double seconds) override {
    seconds = std::min(seconds, shell::Clock::kLongestFrame);
    nudge(arrows_.advance(seconds));
    draft_.seek(draft_.now() + static_cast<int>(winding_.advance(seconds).x * kWindingStep));
    if (is_playing_) draft_.seek((draft_.now() + clock_.ticks_for(seconds, 1)) % kLastMoment);
    par_.work();
  }

  Aspects canvas_aspects() const override { return {kSeaAspect, kSeaAspect}; }

  void draw_canvas(DisplayList& list, const Rect& box) override {
    frames_ = (frames_ + 1) % kFramesToKeepDrawings;
    if (frames_ == 0) drawings_.forget_unused();
    const Settings& settings = app().settings();
    const SeaCamera seen = camera(box);
    const SeaView::Weather weather{page_ + 1, settings.reduced_motion, settings.high_contrast};
    list.add_scaled(sea_.picture(draft_, seen.scenery, weather, drawings_), seen.field.scale,
                    seen.field.offset, box);
    const bool is_holding = hold_ && hold_->held() != Drag::Held::time;
    SeaMarks{draft_, par_, seen, is_on_crew_, is_holding, hovered_}.draw(list, app().kit(),
                                                                         app().ruler());
  }

  std::string describe_canvas() const override {
    return describe_sea(draft_, par_, is_on_crew_, hold_.has_value());
  }

  void go_back() override {
    if (is_on_crew_) return work_on_crew(false);
    EditorScreen::go_back();
  }

  Widget status(const Kit& kit) override {
    const auto go = [this](pirates::Tick tick) { seek(tick); };
    return row_of(4,
                  kit.icon_button(
                      is_playing_ ? Icon::pause : Icon::play,
                      is_playing_ ? tr("Stop the ships") : tr("Let the ships sail"),
                      [this] { is_playing_ = !is_playing_; }, "sail"),
                  time_bar_.widget(kit, draft_.now(), par_, go).growing(),
                  kit.icon_button(Icon::faster, tr("Next meeting"), [this] { go_to_meeting(1); }))
        .never_mirrored();
  }

  Widget tools(const Kit& kit, double width) override {
    const ScreenShape& shape = app().shape();
    const bool is_roomy = shape.safe.height >= (shape.is_tall() ? 1000 : 560);
    const FleetTools panel{kit, width, is_roomy, app().hand(), draft_, *this, drawings_};
    return is_on_crew_ ? panel.for_crew() : panel.for_ships();
  }

  NightDraft draft_;
  LivePar par_;
  int page_ = 0;
  bool is_on_crew_ = false;
  bool is_playing_ = false;
  shell::Clock clock_;

  std::optional<Hold> hold_;
  std::optional<int> hovered_;
  HeldKeys arrows_;
  HeldKeys winding_;

  SeaView sea_;
  TimeBar time_bar_;
  DrawingCache drawings_;
  int frames_ = 0;
};

}  // namespace

std::unique_ptr<shell::Screen> fleet_editor_screen(shell::App& app, std::unique_ptr<Work> work) {
  return std::make_unique<FleetEditor>(app, std::move(work));
}

}  // namespace broadside::editors
