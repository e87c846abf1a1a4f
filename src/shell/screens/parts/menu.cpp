#include "shell/screens/parts/menu.h"

#include <utility>

#include "draw/layout/neighbours.h"
#include "shell/input/keys.h"

namespace broadside::shell {
namespace {

constexpr const char* kBackId = "back";
constexpr double kPageShare = 0.85;  // of what shows, by which PageDown scrolls

}  // namespace

const Layout& Menu::fresh_layout() {
  lay_out_once();
  if (settle_focus()) lay_out_once();
  return *layout_;
}

void Menu::lay_out_once() {
  Kit kit = app_.kit();
  const bool shows_focus = takes_focus() && app_.in_hand() != Hand::Device::touch;
  kit.focused = shows_focus ? focus_ : "";
  kit.hovered = pressed_.empty() ? hovered_ : pressed_;
  kit.caret = editor_.caret();
  kit.is_all_selected = editor_.is_all_selected();
  kit.composing = editor_.composing();
  lay_out(layout_.emplace(app_.ruler(), std::move(kit), app_.shape(), scroller_.offset()));
  scroller_.follow(layout_->scroll_area());
}

// Returns whether the picture changes.
bool Menu::settle_focus() {
  if (!takes_focus()) return false;
  const std::vector<const Layout::Node*> order = focus_order(*layout_);
  if (order.empty()) return false;
  const auto found = std::find_if(order.begin(), order.end(), [&](const Layout::Node* node) {
    return node->target.id == focus_;
  });
  const bool is_lost = found == order.end();
  const std::size_t first = order.front()->target.id == kBackId ? 1 : 0;
  focus_index_ =
      is_lost ? std::min(focus_index_.value_or(first), order.size() - 1) : found - order.begin();
  const Layout::Node& focused = *order[*focus_index_];
  focus_ = focused.target.id;
  const bool reveals = std::exchange(reveals_focus_, false) && focused.scrolls;
  if (reveals) scroller_.reveal(focused.box);
  return is_lost || reveals;
}

void Menu::set_focus(std::string id) {
  if (id != focus_) editor_ = {};
  focus_ = std::move(id);
  reveals_focus_ = true;
}

void Menu::handle(const Gesture& gesture) {
  using Kind = Gesture::Kind;
  // A mouse moves far more often than anything changes.
  if (gesture.kind != Kind::point || !layout_) fresh_layout();
  if (gesture.is_pointing()) return handle_pointer(gesture);
  if (edit_text(gesture)) return;
  if (gesture.is_keystroke()) return handle_key(gesture);
  const Layout::Node* named = layout_->find(gesture.text);
  if (gesture.kind == Kind::focus && named != nullptr) return set_focus(gesture.text);
  if (gesture.kind == Kind::choose && named != nullptr) return choose(named->target);
  if (gesture.kind == Kind::scroll) return scroller_.move_by(gesture.at.y);
  if (gesture.kind == Kind::paste) return app_.open_pasted_text(gesture.text);
  if (gesture.kind == Kind::back) return go_back();
  if (gesture.kind == Kind::interrupt) pressed_.clear();
}

bool Menu::edit_text(const Gesture& gesture) {
  const Layout::Node* box = layout_->find(focus_);
  if (box == nullptr || !box->target.edit) return false;
  // What is too long to be a name is something to play.
  const bool is_long = gesture.text.size() > TextEditor::kMaxBytes;
  if (gesture.kind == Gesture::Kind::paste && is_long) return false;
  std::optional<std::string> edited = editor_.take(gesture, box->target.value);
  if (edited && *edited != box->target.value) box->target.edit(std::move(*edited));
  return edited.has_value();
}

void Menu::handle_key(const Gesture& gesture) {
  const std::string_view key = as_menu_key(gesture.text);
  const bool is_fresh = gesture.kind == Gesture::Kind::key_down;
  const double page = kPageShare * layout_->scroll_area().box.height;
  if (key == "Escape" && is_fresh) return go_back();
  if (key == "PageUp" || key == "PageDown")
    return scroller_.move_by(key == "PageUp" ? -page : page);

  const std::vector<const Layout::Node*> order = focus_order(*layout_);
  if (order.empty() || !takes_focus()) return;
  const auto index = static_cast<int>(*focus_index_);
  const Layout::Node& focused = *order[index];
  const Vec way = direction_of(key);
  if (key == "Tab" || (key == "Return" && focused.target.edit)) {
    return move_focus(*order[cycled(index, 1, static_cast<int>(order.size()))]);
  }
  if (key == "Return" && is_fresh) return choose(focused.target);
  if (key == "Home" || key == "End")
    return move_focus(*(key == "Home" ? order.front() : order.back()));
  if (way.x != 0 && focused.target.adjust) {
    const bool is_mirrored =
        language().is_right_to_left() && focused.target.role == Target::Role::stepper;
    const int by = static_cast<int>(is_mirrored ? -way.x : way.x);
    return choose({.choose = [adjust = focused.target.adjust, by] { adjust(by); }});
  }
  if (way != Vec{}) move_focus(focused, way);
}

void Menu::move_focus(const Layout::Node& from, Vec way) {
  const Layout::ScrollArea& area = layout_->scroll_area();
  // A focus that was scrolled out of sight starts again from what shows.
  if (from.scrolls && !from.box.intersects(area.box)) {
    for (const Layout::Node* node : focus_order(*layout_)) {
      if (node->scrolls && area.box.encloses(node->box)) return move_focus(*node);
    }
  }
  // Text beyond the last target is scrolled through before the focus leaves the list.
  const Layout::Node* next = neighbour(*layout_, from, way);
  const bool has_more = way.y > 0 ? area.offset < area.most : way.y < 0 && area.offset > 0;
  const bool is_far = next == nullptr || (from.scrolls && !next->scrolls) ||
                      (next->scrolls && from.scrolls &&
                       !next->box.intersects(area.box.grown(0, area.box.height / 2)));
  if (has_more && is_far) return scroller_.move_by(way.y * area.box.height / 3);
  if (next != nullptr) move_focus(*next);
}

void Menu::move_focus(const Layout::Node& to) {
  if (to.target.id != focus_) app_.play_sound("menu", {"move"});
  set_focus(to.target.id);
}

// A target acts when the pointer lifts, since a press may yet turn into a drag.
void Menu::handle_pointer(const Gesture& gesture) {
  const Layout::Node* under = layout_->target_at(gesture.at);
  const std::string id = under != nullptr ? under->target.id : "";
  hovered_ = gesture.is_touch ? "" : id;
  if (gesture.kind == Gesture::Kind::press) pressed_ = id;
  const Layout::Node* held = layout_->find(pressed_);
  const bool lifts = gesture.kind == Gesture::Kind::release;
  if (held != nullptr && held->target.slide) {
    if (lifts) pressed_.clear();
    return held->target.slide(
        std::clamp((gesture.at.x - held->box.left) / held->box.width, 0.0, 1.0));
  }
  if (scroller_.take(gesture)) return pressed_.clear();
  if (!lifts) return;
  pressed_.clear();
  if (held == nullptr || held != under) return;
  if (held->target.takes_focus() && std::exchange(focus_, id) != id) editor_ = {};
  // Only the arrows of a stepper act.
  if (!held->target.adjust) choose(held->target);
}

// By value, since acting may lay the screen out again.
void Menu::choose(Target target) {
  if (!target.choose && target.adjust) target.choose = [&] { target.adjust(1); };
  if (!target.choose) return;
  target.choose();
  app_.play_sound("menu", {"choose"});
}

void Menu::advance(double seconds) {
  scroller_.advance(seconds);
  animate(seconds);
}

void Menu::draw(DisplayList& list) {
  const Layout& layout = fresh_layout();
  draw_behind(list);
  layout.draw(list);
}

void Menu::draw_behind(DisplayList& list) {
  const Rect& whole = app_.shape().whole;
  list.add(app_.settings().high_contrast
               ? Box{whole, kBlack}
               : Box{.rect = whole, .fill = kInk, .fade_to = rgb(0x0e1c27)});
}

std::optional<Rect> Menu::typing_area() {
  const Layout::Node* box = layout_ ? layout_->find(focus_) : nullptr;
  return box != nullptr && box->target.edit ? std::optional(box->box) : std::nullopt;
}

std::string Menu::describe() {
  const Layout::Node* node = fresh_layout().find(focus_);
  if (node == nullptr) return title();
  return fmt::format("{}: {} {}", title(), node->target.label, node->target.value);
}

// With a newspaper's double rule beneath.
Widget Menu::header(const Kit& kit) {
  Widget rule{.paint =
                  [](DisplayList& list, const Rect& box) {
                    list.add(Box{{box.left, box.top, box.width, 2}, kPewter});
                    list.add(Box{{box.left, box.top + 4, box.width, 1}, kPewter});
                  },
              .least = {0, 5}};
  const double size = app_.shape().safe.width < 500 ? 21 : 27;
  return column_of(6,
                   row_of(12,
                          kit.icon_button(
                              Icon::left, tr("Back"), [this] { go_back(); }, kBackId),
                          kit.heading(title(), size).growing(1)),
                   std::move(rule));
}

Widget Menu::share_button(const Kit& kit, std::function<void()> prepare, std::string id) {
  const auto share = [this, prepare = std::move(prepare)] {
    if (prepare) prepare();
    app_.share();
  };
  return kit.button(tr("Share"), share, std::move(id));
}

}  // namespace broadside::shell
