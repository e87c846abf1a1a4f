#include "shell/input/text_editor.h"

#include <utility>

#include "core/text/strings.h"
#include "core/text/utf.h"

namespace broadside::shell {
namespace {

// The start of the code point before or after `at`, or `at` itself at an end.
std::size_t step_through(const std::string& text, std::size_t at, int by) {
  if (at == (by < 0 ? 0 : text.size())) return at;
  do {
    at += by;
  } while (at > 0 && at < text.size() && (text[at] & 0xc0) == 0x80);
  return at;
}

}  // namespace

std::optional<std::string> TextEditor::take(const Gesture& gesture, std::string text) {
  caret_ = std::min(caret_, text.size());
  switch (gesture.kind) {
    case Gesture::Kind::edit:
      caret_ = 0;
      return insert("", gesture.text);
    case Gesture::Kind::type:
    case Gesture::Kind::paste:
      return insert(std::move(text), gesture.text);
    case Gesture::Kind::compose:
      composing_ = printable(gesture.text, kMaxBytes);
      return text;
    default:
      return gesture.is_keystroke() ? press(gesture.text, std::move(text)) : std::nullopt;
  }
}

std::string TextEditor::insert(std::string text, std::string_view typed) {
  composing_.clear();
  if (!typed.empty() && std::exchange(is_all_selected_, false)) {
    text.clear();
    caret_ = 0;
  }
  const std::string clean = printable(typed.substr(0, 2 * kMaxBytes));
  for (std::string_view rest = clean; !rest.empty() && text.size() < kMaxBytes;) {
    std::string letter;
    append_utf8(letter, take_code_point(rest));
    text.insert(caret_, letter);
    caret_ += letter.size();
  }
  return text;
}

// At either end of the text, an arrow moves the focus instead.
std::optional<std::string> TextEditor::press(const std::string& key, std::string text) {
  const std::size_t before = step_through(text, caret_, -1);
  const std::size_t after = step_through(text, caret_, 1);
  if (key == "Space" || !composing_.empty()) return text;
  if (key == "SelectAll") {
    is_all_selected_ = true;
    caret_ = text.size();
    return text;
  }
  if (is_all_selected_ && !text.empty()) return press_on_selection(key, std::move(text));
  if (key == "Delete") return text.erase(caret_, after - caret_);
  if (key == "Backspace") {
    text.erase(before, caret_ - before);
    caret_ = before;
  } else if (key == "Left" && before != caret_) {
    caret_ = before;
  } else if (key == "Right" && after != caret_) {
    caret_ = after;
  } else if (key == "Home" || key == "End") {
    caret_ = key == "Home" ? 0 : text.size();
  } else {
    return std::nullopt;
  }
  return text;
}

std::optional<std::string> TextEditor::press_on_selection(const std::string& key,
                                                          std::string text) {
  if (key == "Backspace" || key == "Delete") {
    text.clear();
  } else if (key != "Left" && key != "Right" && key != "Home" && key != "End") {
    return std::nullopt;
  }
  is_all_selected_ = false;
  caret_ = key == "Left" || key == "Home" ? 0 : text.size();
  return text;
}

}  // namespace broadside::shell
