// Editing a line of text in the window.
#include "shell/input/text_editor.h"

#include <gtest/gtest.h>

namespace broadside::shell {
namespace {

// A single character is typed, and anything longer is a key.
std::string edited_by(std::string text, std::initializer_list<std::string> strokes) {
  TextEditor editor;
  for (const std::string& stroke : strokes) {
    const auto kind = stroke.size() == 1 ? Gesture::Kind::type : Gesture::Kind::key_down;
    text = editor.take({kind, stroke}, text).value_or(text);
  }
  return text;
}

TEST(TextEditor, TypingReplacesWhatWasFilledInUnlessAKeyPlacesTheCaret) {
  EXPECT_EQ(edited_by("My levels", {"R", "e"}), "Re");
  EXPECT_EQ(edited_by("My levels", {"Backspace"}), "");
  EXPECT_EQ(edited_by("My levels", {"Right", "Backspace", "!"}), "My level!");
  EXPECT_EQ(edited_by("My levels", {"Left", "!"}), "!My levels");
  EXPECT_EQ(edited_by("My levels", {"Tab"}), "My levels");
}

TEST(TextEditor, SelectAllLetsTypingReplaceEverything) {
  EXPECT_EQ(edited_by("", {"a", "b", "Left", "SelectAll", "c", "d"}), "cd");
  EXPECT_EQ(edited_by("", {"a", "b", "SelectAll", "Delete"}), "");
}

}  // namespace
}  // namespace broadside::shell
