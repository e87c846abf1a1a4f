// Walking through a scene file's JSON, with errors that give the path to the element at fault.
#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

#include "core/geometry.h"
#include "core/json/json.h"

namespace broadside::pirates {

// A value in the file. It points to its parent, so that its path is built only for an error.
class SceneNode {
 public:
  explicit SceneNode(const Json& json) : json_(json) {}

  [[noreturn]] void fail(std::string_view cause) const;

  bool is_list() const;
  std::size_t size() const;
  bool has(const char* key) const;

  // What these two return must not outlive this node.
  SceneNode at(std::size_t index) const;
  SceneNode member(const char* key) const;

  // A misspelt key would otherwise be ignored in silence.
  void expect_object(std::string_view what, std::initializer_list<std::string_view> keys) const;
  void expect_list(std::string_view form, std::size_t least, std::size_t most) const;

  // Rounded to a grain.
  double number(std::string_view what, double low, double high) const;
  int whole(std::string_view what, int low, int high) const;
  double position() const;
  // The two numbers of this list from `first` on.
  Vec point(std::size_t first = 0) const;
  const std::string& text() const;
  // The start of its text, for a message.
  std::string quoted() const;

 private:
  SceneNode(const Json& json, const SceneNode* parent, const char* key, std::size_t index)
      : json_(json), parent_(parent), key_(key), index_(index) {}

  std::string path() const;

  const Json& json_;
  const SceneNode* parent_ = nullptr;
  const char* key_ = nullptr;  // in its parent, unless that is a list
  std::size_t index_ = 0;
};

}  // namespace broadside::pirates
