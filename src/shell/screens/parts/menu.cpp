#include "shell/screens/parts/menu.h"

namespace broadside::shell {
namespace {

constexpr double kArrowWidth = 40;
constexpr double kValueShare = 0.58;  // of a row

// A gamepad's buttons do in a menu what these keys do.
std::string_view as_keyboard_key(std::string_view key) {
  constexpr std::array<std::array<std::string_view, 2>, 6> kSame{{{"Pad A", "Return"},
                                                                  {"Pad Start", "Return"},
                                                                  {"Space", "Return"},
                                                                  {"Pad B", "Escape"},
                                                                  {"Pad L", "PageUp"},
                                                                  {"Pad R", "PageDown"}}};
  for (const auto& same : kSame) {
    if (same[0] == key) return same[1];
  }
  return key.starts_with("Pad ") ? key.substr(4) : key;
}

Vec direction_of(std::string_view key) {
  const auto axis = [&](std::string_view less, std::string_view more) {
    return (key == more ? 1.0 : 0.0) - (key == less ? 1.0 : 0.0);
  };
  return {axis("Left", "Right"), axis("Up", "Down")};
}

// The choice that lies most nearly that way from the focused one; itself if none does.
int neighbour(const std::vector<Choice>& all, int focus, Vec way) {
  const Rect& from = all[focus].box;
  int best = focus;
  double least = 0;
  for (int index = 0; index < std::ssize(all); ++index) {
    const Rect& to = all[index].box;
    const Vec gap = to.nearest(from.center()) - from.nearest(to.nearest(from.center()));
    if (dot(gap, way) <= 0) continue;
    const Vec across{way.y, way.x};
    const double cost = dot(gap, way) + 4 * std::abs(dot(gap, across)) +
                        0.01 * std::abs(dot(to.center() - from.center(), across));
    if (best != focus && cost >= least) continue;
    best = index;
    least = cost;
  }
  return best;
}

Rect value_box(const Rect& row) {
  return {row.right() - row.width * kValueShare, row.top, row.width * kValueShare, row.height};
}

void draw_chevron(DisplayList& list, Vec at, double way, Colour colour) {
  list.add(Path{.points = {at + Vec{-3 * way, -6}, at + Vec{3 * way, 0}, at + Vec{-3 * way, 6}},
                .stroke = colour,
                .width = 2});
}

}  // namespace

void Menu::handle(const Gesture& gesture) {
  const std::vector<Choice> all = choices();
  if (all.empty()) return;
  focus_ = std::min<int>(focus_, all.size() - 1);
  switch (gesture.kind) {
    case Gesture::Kind::key_down:
    case Gesture::Kind::key_repeat:
      return handle_key(gesture, all);
    case Gesture::Kind::point:
    case Gesture::Kind::press:
      return handle_pointer(gesture, all);
    case Gesture::Kind::scroll:
      return turn_page(gesture.at.y < 0 ? -1 : 1);
    case Gesture::Kind::paste:
      return app_.open_file({"Pasted text", gesture.text});
    default:
      return;
  }
}

void Menu::handle_key(const Gesture& gesture, const std::vector<Choice>& all) {
  const std::string_view key = as_keyboard_key(gesture.text);
  const Choice& focused = all[focus_];
  const Vec way = direction_of(key);
  const bool is_fresh = gesture.kind == Gesture::Kind::key_down;
  if (key == "Return" && is_fresh) return choose(focused.choose);
  if (key == "Escape" && is_fresh) return go_back();
  if (key == "Tab") return move_focus(cycled(focus_, 1, static_cast<int>(all.size())));
  if (key == "PageUp" || key == "PageDown") {
    const int by = key == "PageUp" ? -1 : 1;
    return focused.adjust ? choose([&] { focused.adjust(10 * by); }) : turn_page(by);
  }
  if (way.x != 0 && focused.adjust) return choose([&] { focused.adjust(static_cast<int>(way.x)); });
  if (way != Vec{}) move_focus(neighbour(all, focus_, way));
}

void Menu::handle_pointer(const Gesture& gesture, const std::vector<Choice>& all) {
  for (int index = 0; index < std::ssize(all); ++index) {
    const Choice& choice = all[index];
    if (!choice.box.contains(gesture.at)) continue;
    focus_ = index;
    if (gesture.kind != Gesture::Kind::press) return;
    const Rect value = value_box(choice.box);
    const bool steps_back = choice.look == Choice::Look::row && choice.adjust &&
                            gesture.at.x >= value.left - 10 && gesture.at.x < value.left + 60;
    return steps_back ? choose([&] { choice.adjust(-1); }) : choose(choice.choose);
  }
}

void Menu::move_focus(int index) {
  if (index != focus_) app_.play_sound("menu", {"move"});
  focus_ = index;
}

void Menu::choose(const std::function<void()>& action) {
  action();
  app_.play_sound("menu", {"choose"});
}

std::string Menu::describe() {
  const std::vector<Choice> all = choices();
  if (focus_ >= std::ssize(all)) return title();
  return fmt::format("{}: {} {}", title(), all[focus_].label, all[focus_].value);
}

void Menu::draw(DisplayList& list) {
  draw_behind(list);
  const std::vector<Choice> all = choices();
  if (!all.empty()) focus_ = std::min<int>(focus_, all.size() - 1);
  for (int index = 0; index < std::ssize(all); ++index) {
    draw_choice(list, all[index], index == focus_);
  }
}

void Menu::draw_choice(DisplayList& list, const Choice& choice, bool has_focus) const {
  const Rect& box = choice.box;
  const bool is_stark = app_.settings().high_contrast;
  if (choice.look == Choice::Look::button) {
    return Button{choice.label, box}.draw(list,
                                          {.is_chosen = has_focus, .high_contrast = is_stark});
  }
  const bool is_row = choice.look == Choice::Look::row;
  const Colour edge = is_stark ? kWhite : kPewter.faded(0.7);
  list.add(
      Box{box, is_row ? kSlate : Colour{}, 7, has_focus ? kLantern : edge, has_focus ? 3.0 : 1});
  if (!is_row) return;

  const Rect value = value_box(box);
  const Colour colour = has_focus ? kLantern : kPaper;
  list.add(Text{choice.label,
                {box.left + 14, box.top, value.left - box.left - 14, box.height},
                16,
                quiet_colour(),
                Align::left});
  const Rect between_arrows = value.grown(8 - kArrowWidth, 0);
  // Without an arrow at its left, a title may run on toward the label.
  const Rect title = between_arrows.joined({box.left + 100, box.top, 0, 0});
  list.add(Text{choice.value, choice.adjust ? between_arrows : title, 17, colour,
                choice.adjust ? Align::center : Align::right, true, Fit::cut});
  if (choice.adjust) draw_chevron(list, {value.left + kArrowWidth / 2, box.center().y}, -1, colour);
  draw_chevron(list, {value.right() - kArrowWidth / 2, box.center().y}, 1, colour);
}

void Menu::draw_page(DisplayList& list) const {
  const bool is_stark = app_.settings().high_contrast;
  list.add(is_stark ? Box{kField, kBlack}
                    : Box{.rect = kField, .fill = kInk, .fade_to = rgb(0x0e1c27)});
}

// A newspaper's double rule under the title.
void Menu::draw_behind(DisplayList& list) {
  draw_page(list);
  list.add(Text{title(), {36, 18, 440, 48}, 30, kPaper, Align::left, true});
  list.add(Box{{36, 72, 728, 2}, kPewter});
  list.add(Box{{36, 76, 728, 1}, kPewter});
}

Choice Menu::back_button() {
  return Choice::button({36, 538, 120, 44}, "Back", [this] { go_back(); });
}

void Menu::add_page_buttons(std::vector<Choice>& choices, const Pager& pager) {
  if (pager.pages() == 1) return;
  choices.push_back(Choice::button({444, 538, 110, 44}, "Previous", [this] { turn_page(-1); }));
  choices.push_back(Choice::button({654, 538, 110, 44}, "Next", [this] { turn_page(1); }));
}

void Menu::draw_page_number(DisplayList& list, const Pager& pager) {
  if (pager.pages() == 1) return;
  list.add(Text{fmt::format("{} of {}", pager.page + 1, pager.pages()), {556, 538, 96, 44}, 16});
}

}  // namespace broadside::shell
