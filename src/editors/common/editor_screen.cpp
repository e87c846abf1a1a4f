#include "editors/common/editor_screen.h"

#include <utility>

#include "core/text/strings.h"
#include "editors/common/screens/screens.h"
#include "editors/common/tool_button.h"
#include "editors/common/work_file.h"
#include "shell/screens/parts/captions.h"

namespace broadside::editors {
namespace {

using shell::Gesture;

constexpr const char* kCanvasId = "canvas";
constexpr double kEditorGap = 6;
constexpr double kWidestTools = 400;
constexpr double kNarrowestTools = 296;
// Of the height beneath the bar, on an upright screen.
constexpr double kCanvasShare = 0.55;

}  // namespace

EditorScreen::EditorScreen(shell::App& app, std::unique_ptr<Work> work)
    : Menu(app), work_(std::move(work)), last_tool_(tr("Try it")) {
  set_focus(kCanvasId);
}

std::string EditorScreen::title() const {
  return tr("Editor: {name}", {{"name", isolated(printable(work_->draft().name, 60))}});
}

void EditorScreen::commit(std::string text, std::string_view merging) {
  loaded_ = {work_->draft().shown, text};
  work_->change_page({work_->page().title, std::move(text)}, merging);
}

void EditorScreen::follow_page() {
  const std::pair now{work_->draft().shown, work_->page().text};
  if (std::exchange(loaded_, now) != now) load_page();
}

bool EditorScreen::shows_cursor() const {
  return is_keyed_ && focus() == kCanvasId;
}

void EditorScreen::focus_canvas() {
  set_focus(kCanvasId);
}

void EditorScreen::come_back() {
  set_focus(kCanvasId);
  follow_page();
}

void EditorScreen::refresh() {
  work_->refresh();
  follow_page();
}

void EditorScreen::take_file(File&& file) {
  take_pages_from(app(), work_->editor(), std::move(file),
                  [this](Pages pages) { work_->add_pages(std::move(pages)); });
}

void EditorScreen::open(std::unique_ptr<shell::Screen> screen) {
  work_->keep();
  app().push(std::move(screen));
}

void EditorScreen::animate(double seconds) {
  follow_page();
  work_->advance(seconds);
  if (is_working()) work_on(seconds);
}

void EditorScreen::handle(const Gesture& gesture) {
  follow_page();
  if (gesture.kind == Gesture::Kind::interrupt) {
    is_stroking_ = false;
    end_stroke();
    work_->keep();
  }
  if (gesture.is_pointing() && point_at_canvas(gesture)) return;
  const bool is_key = gesture.is_keystroke() || gesture.kind == Gesture::Kind::key_up;
  if (is_key && !typing_area()) {
    if (is_stroking_) return;
    is_keyed_ = is_keyed_ || gesture.is_keystroke();
    if (take_key(gesture, focus() == kCanvasId)) return;
    if (!gesture.is_keystroke()) return;
    end_stroke();
    if (take_shortcut(gesture)) return;
  }
  Menu::handle(gesture);
}

bool EditorScreen::take_shortcut(const Gesture& key) {
  const auto is_any = [&](std::initializer_list<std::string_view> names) {
    return std::find(names.begin(), names.end(), key.text) != names.end();
  };
  const bool is_fresh = key.kind == Gesture::Kind::key_down;
  if (is_any({"Undo", "Z", "Pad Y"})) {
    work_->undo();
  } else if (is_any({"Redo", "Y"})) {
    work_->redo();
  } else if (is_any({"[", "]"})) {
    work_->show(work_->draft().shown + (key.text == "[" ? -1 : 1));
  } else if (is_any({"T", "Pad Start"})) {
    if (is_fresh) open(trial_screen(app(), *work_));
  } else if (is_any({"Save"})) {
    if (is_fresh) save(app(), *work_);
  } else if (is_any({"Pad Back"})) {
    if (focus() != kCanvasId) last_tool_ = focus();
    set_focus(focus() == kCanvasId ? last_tool_ : kCanvasId);
  } else {
    return false;
  }
  return true;
}

// Returns whether the gesture is the canvas's alone.
bool EditorScreen::point_at_canvas(const Gesture& gesture) {
  using Phase = Pointer::Phase;
  const bool is_inside = canvas_box_.contains(gesture.at);
  const auto send = [&](Phase phase) {
    take_pointer({phase, gesture.at, gesture.is_touch, gesture.seconds});
  };
  if (gesture.kind == Gesture::Kind::press) {
    end_stroke();
    is_keyed_ = false;
    is_stroking_ = is_inside;
    if (is_inside) set_focus(kCanvasId);
    send(is_inside ? Phase::press : Phase::away);
    return is_inside;
  }
  if (!is_stroking_) {
    send(is_inside && !gesture.is_touch ? Phase::hover : Phase::away);
    return false;
  }
  is_stroking_ = gesture.kind == Gesture::Kind::point;
  send(is_stroking_ ? Phase::drag : Phase::lift);
  return true;
}

Widget EditorScreen::bar(const shell::ScreenLayout& screen, double width) {
  const Kit& kit = screen.kit();
  const Draft& draft = work_->draft();
  const bool is_roomy = width >= kit.room(640);
  const std::string place = tr(work_->game().level_words.among,
                               {{"number", draft.shown + 1}, {"count", work_->page_count()}});
  const std::string& title = work_->page().title;
  const std::string shown = is_roomy ? shell::dotted({place, title.empty() ? "" : isolated(title)})
                                     : fmt::format("{}/{}", draft.shown + 1, work_->page_count());
  Widget pages = tool_button(kit, {.sign = Sign::pages,
                                   .label = tr(work_->editor().words.pages),
                                   .choose = [this] { open(pages_screen(app(), *work_)); }});
  pages.target.value = place;
  if (width >= kit.room(350)) pages.add(kit.strong(shown).cut_after(1).growing(1));
  pages.padding.x = 8;
  const double gap = is_roomy ? kEditorGap : 4;
  // Some languages' labels would leave no room for the page's title.
  const double with_labels = screen.natural_width(bar_buttons(kit, pages, gap, true)) +
                             screen.natural_width(kit.strong(shown)) + gap;
  return bar_buttons(kit, std::move(pages), gap, is_roomy && with_labels <= width);
}

Widget EditorScreen::bar_buttons(const Kit& kit, Widget pages, double gap, bool shows_labels) {
  const auto tool = [&](Sign sign, std::string label, Kit::Action choose, bool is_able = true) {
    return tool_button(kit, {.sign = sign,
                             .label = std::move(label),
                             .shows_label = shows_labels,
                             .is_able = is_able,
                             .choose = std::move(choose)});
  };
  return row_of(gap, tool(Sign::back, tr("Back"), [this] { go_back(); }),
                std::move(pages).growing(kSmallestTarget),
                tool(
                    Sign::undo, tr("Undo"), [this] { work_->undo(); }, work_->can_undo()),
                tool(
                    Sign::redo, tr("Redo"), [this] { work_->redo(); }, work_->can_redo()),
                tool(Sign::play, tr("Try it"), [this] { open(trial_screen(app(), *work_)); }),
                tool(Sign::save, tr("Save"), [this] { open(saving_screen(app(), *work_)); }));
}

Widget EditorScreen::canvas() {
  const auto paint = [this](DisplayList& list, const Rect& box) {
    draw_canvas(list, box);
    if (shows_cursor()) list.add(Box{box.grown(3), {}, 4, kLantern, 2});
  };
  // A screen reader's press is the key that acts at the cursor.
  const auto press = [this] {
    take_key({Gesture::Kind::key_down, "Space"}, true);
    take_key({Gesture::Kind::key_up, "Space"}, true);
  };
  return {.paint = paint,
          .target = {.role = Target::Role::button,
                     .id = kCanvasId,
                     .label = tr("The field"),
                     .value = describe_canvas(),
                     .choose = press}};
}

void EditorScreen::lay_out(shell::ScreenLayout& screen) {
  follow_page();
  const Kit& kit = screen.kit();
  const Rect room = screen.shape().safe.grown(-kEditorGap);
  Widget top = bar(screen, room.width);
  const double bar_height = screen.height_of(top, room.width);
  screen.add(std::move(top), {room.left, room.top, room.width, bar_height});
  const Rect below{room.left, room.top + bar_height + kEditorGap, room.width,
                   std::max(1.0, room.height - bar_height - kEditorGap)};

  const Aspects aspects = canvas_aspects();
  Rect panel = below;
  if (screen.shape().is_tall()) {
    const double height = std::min(below.width / aspects.tallest, below.height * kCanvasShare);
    canvas_box_ = Rect::around({below.center().x, below.top + height / 2},
                               std::min(below.width, height * aspects.usual), height);
    panel = Rect::spanning({below.left, canvas_box_.bottom() + kEditorGap}, below.bottom_right());
  } else {
    const double for_tools =
        std::min(std::clamp(0.3 * below.width, kNarrowestTools, kWidestTools) * kit.text_scale,
                 below.width / 2);
    const double width =
        std::min(below.width - for_tools - 2 * kEditorGap, below.height * aspects.usual);
    const double height =
        std::min(below.height, width / (below.height < 500 ? aspects.tallest : aspects.usual));
    canvas_box_ = {below.left, below.top, width, height};
    panel = Rect::spanning({canvas_box_.right() + 2 * kEditorGap, below.top}, below.bottom_right());
  }
  screen.add(canvas(), canvas_box_);

  // The status lies under the canvas if it fits there, and else heads the tools.
  Widget line = status(kit);
  const Rect under = Rect::spanning({canvas_box_.left, canvas_box_.bottom() + kEditorGap},
                                    {canvas_box_.right(), below.bottom()});
  Widget column = column_of(kEditorGap);
  if (const double height = screen.height_of(line, under.width);
      !screen.shape().is_tall() && canvas_box_.bottom() + kEditorGap + height <= below.bottom()) {
    screen.add(std::move(line), {under.left, under.top, under.width, height});
  } else if (const double high = screen.height_of(line, panel.width); high < 0.3 * panel.height) {
    screen.add(std::move(line), {panel.left, panel.top, panel.width, high});
    panel = Rect::spanning({panel.left, panel.top + high + kEditorGap}, panel.bottom_right());
  } else {
    column.add(std::move(line));
  }
  column.add(tools(kit, panel.width));
  // The scroll bar runs in the margin.
  column.padding.x = kEditorGap;
  screen.add_scrolling(std::move(column).at_top(), panel.grown(kEditorGap, 0), screen.scroll());
}

}  // namespace broadside::editors
