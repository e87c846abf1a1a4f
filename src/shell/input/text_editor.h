// Editing one line of text, where the front end has no box of its own for it.
#pragma once

#include <optional>
#include <string>

#include "shell/input/gesture.h"

namespace broadside::shell {

class TextEditor {
 public:
  static constexpr std::size_t kMaxBytes = 120;

  // What `text` is after `gesture`; nothing if the gesture is not one for a text box.
  std::optional<std::string> take(const Gesture& gesture, std::string text);

  // In bytes. It may be past the end.
  std::size_t caret() const { return caret_; }
  // It is at first, so that typing replaces a name that was filled in.
  bool is_all_selected() const { return is_all_selected_; }
  const std::string& composing() const { return composing_; }

 private:
  std::string insert(std::string text, std::string_view typed);
  std::optional<std::string> press(const std::string& key, std::string text);
  std::optional<std::string> press_on_selection(const std::string& key, std::string text);

  std::size_t caret_ = std::string::npos;
  bool is_all_selected_ = true;
  std::string composing_;
};

}  // namespace broadside::shell
