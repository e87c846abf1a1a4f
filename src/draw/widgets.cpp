#include "draw/widgets.h"

#include "core/strings.h"

namespace broadside {
namespace {

constexpr std::size_t kMaxEntryLength = 4;
constexpr double kArrowWidth = 26;

}  // namespace

void Label::draw(DisplayList& list) const {
  if (!text.empty()) list.add(Text{text, box, size, colour, align, true});
}

void Button::draw(DisplayList& list, const Look& look) const {
  Box face{box, look.is_chosen ? kLantern : kSlate, 6};
  if (look.is_hovered) face.fill = face.fill.toward(kWhite, 0.12);
  if (!look.is_chosen) face.stroke = look.high_contrast || look.is_hovered ? kWhite : kPewter;
  list.add(face);
  list.add(Text{label, box.grown(-8, -2), std::min(18.0, box.height * 0.46),
                look.is_chosen ? kInk : kPaper, Align::center, true});
}

Entry::Entry(const Rect& box, std::string text, int least, int most)
    : box_(box), text_(std::move(text)), least_(least), most_(most) {}

void Entry::take(const Input& pressed) {
  if (pressed.typed != 0) type(pressed.typed);
  if (pressed.lift != 0) step(-pressed.lift);
  if (!pressed.click) return;
  if (box_.contains(pressed.click->point())) select_all();
  for (const int direction : {-1, 1}) {
    if (arrow(direction).contains(pressed.click->point())) step(direction);
  }
}

std::optional<int> Entry::value() const {
  const auto number = parse_whole<int>(text_);
  return number && *number >= least_ && *number <= most_ ? number : std::nullopt;
}

void Entry::type(char character) {
  if (selected_) text_.clear();
  selected_ = false;
  if (character == kBackspace) {
    if (!text_.empty()) text_.pop_back();
  } else if (character > ' ' && character <= '~' && text_.size() < kMaxEntryLength) {
    text_ += character;
  }
}

void Entry::step(int by) {
  text_ = std::to_string(std::clamp(parse_whole<int>(text_).value_or(0) + by, least_, most_));
  select_all();
}

// Taller than it looks, for fingers.
Rect Entry::arrow(int direction) const {
  const Vec beside{direction * (box_.width + kArrowWidth) / 2, 0};
  return Rect::around(box_.center() + beside, kArrowWidth, box_.height + 24);
}

void Entry::draw(DisplayList& list) const {
  list.add(Box{box_, kInk, 4, kWhite, 1.5});
  const bool lit = selected_ && !text_.empty();
  const double half_text = std::min(5.5 * static_cast<double>(text_.size()), box_.width / 2 - 6);
  const double middle = box_.center().x;
  if (lit) {
    list.add(Box{Rect::around(box_.center(), 2 * half_text + 6, box_.height - 8), kLantern, 2});
  } else {
    list.add(Box{{middle + half_text + 1, box_.top + 6, 1.5, box_.height - 12}, kLantern});
  }
  Label{text_, box_.grown(-6, -1), lit ? kInk : kWhite}.draw(list);
  for (const int direction : {-1, 1}) {
    const Vec at = arrow(direction).center();
    list.add(Box{Rect::around(at, 10, 2), kMist});
    if (direction > 0) list.add(Box{Rect::around(at, 2, 10), kMist});
  }
}

void Entry::fields(Fields& state) {
  state.text("text", text_);
  state.require(text_.size() <= kMaxEntryLength, "the entry box holds too much");
  state.flag("selected", selected_);
}

}  // namespace broadside
