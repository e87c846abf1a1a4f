#include "games/words/rules/lives_box.h"

#include "core/text/strings.h"
#include "court/rules/court.h"

namespace broadside::words {
namespace {

constexpr std::size_t kMaxTyped = 4;

}  // namespace

void LivesBox::take(const Input& pressed) {
  if (pressed.typed != 0) type(pressed.typed);
  if (pressed.lift != 0) step(-pressed.lift);
  if (pressed.clicks(kBox)) is_selected_ = true;
  for (const int direction : {-1, 1}) {
    if (pressed.clicks(arrow(direction))) step(direction);
  }
}

std::optional<int> LivesBox::value() const {
  const auto number = parse_whole<int>(text_);
  return number && *number >= 1 && *number <= court::Court::kMaxLives ? number : std::nullopt;
}

void LivesBox::type(char character) {
  if (is_selected_) text_.clear();
  is_selected_ = false;
  if (character == kBackspace) {
    if (!text_.empty()) text_.pop_back();
  } else if (character > ' ' && character <= '~' && text_.size() < kMaxTyped) {
    text_ += character;
  }
}

void LivesBox::step(int by) {
  text_ = std::to_string(
      std::clamp(parse_whole<int>(text_).value_or(0) + by, 1, court::Court::kMaxLives));
  is_selected_ = true;
}

std::optional<int> LivesBox::fix() {
  is_fixed_ = value().has_value();
  is_selected_ = true;
  return value();
}

void LivesBox::fields(Fields& state) {
  state.group("entry", [&] {
    state.text("text", text_);
    state.require(text_.size() <= kMaxTyped, "the entry box holds too much");
    state.flag("selected", is_selected_);
    state.flag("fixed", is_fixed_);
  });
}

}  // namespace broadside::words
