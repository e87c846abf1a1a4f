#include "games/pirates/content/scene_file/scene_node.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "core/error.h"
#include "core/text/strings.h"
#include "games/pirates/content/scene.h"

namespace broadside::pirates {
namespace {

constexpr std::size_t kMaxQuoteLength = 24;

}  // namespace

void SceneNode::fail(std::string_view cause) const {
  if (parent_ == nullptr) throw Error("{}", cause);
  throw Error("{}: {}", path(), cause);
}

bool SceneNode::is_list() const {
  return json_.is_array();
}

std::size_t SceneNode::size() const {
  return json_.size();
}

bool SceneNode::has(const char* key) const {
  return json_.contains(key);
}

SceneNode SceneNode::at(std::size_t index) const {
  return {json_[index], this, nullptr, index};
}

SceneNode SceneNode::member(const char* key) const {
  if (!has(key)) fail(tr_format("\"{}\" is missing", key));
  return {json_[key], this, key, 0};
}

void SceneNode::expect_object(std::string_view what,
                              std::initializer_list<std::string_view> keys) const {
  if (!json_.is_object()) fail(tr_format("expected {}, written in {{ }}", tr(what)));
  for (const auto& item : json_.items()) {
    if (std::find(keys.begin(), keys.end(), item.key()) != keys.end()) continue;
    fail(tr_format("unknown key \"{}\"; {} takes {}", printable(item.key(), kMaxQuoteLength),
                   tr(what), fmt::join(keys, ", ")));
  }
}

void SceneNode::expect_list(std::string_view form, std::size_t least, std::size_t most) const {
  if (!is_list() || size() < least || size() > most) fail(tr_format("expected {}", tr(form)));
}

double SceneNode::number(std::string_view what, double low, double high) const {
  if (!json_.is_number() || json_.get<double>() < low || json_.get<double>() > high) {
    fail(tr_format("{} must be a number from {} to {}", tr(what), low, high));
  }
  return on_grain(json_.get<double>());
}

int SceneNode::whole(std::string_view what, int low, int high) const {
  const double value = json_.is_number() ? json_.get<double>() : low - 1;
  if (value < low || value > high || value != std::round(value)) {
    fail(tr_format("{} must be a whole number from {} to {}", tr(what), low, high));
  }
  return static_cast<int>(value);
}

double SceneNode::position() const {
  return number(tr_later("a position"), -kMaxDistance, kMaxDistance);
}

Vec SceneNode::point(std::size_t first) const {
  return {at(first).position(), at(first + 1).position()};
}

const std::string& SceneNode::text() const {
  if (!json_.is_string()) fail(tr("expected text in quotes"));
  return json_.get_ref<const std::string&>();
}

std::string SceneNode::quoted() const {
  return fmt::format("\"{}\"", printable(text(), kMaxQuoteLength));
}

std::string SceneNode::path() const {
  if (parent_->parent_ == nullptr) return key_;
  return parent_->path() +
         (key_ != nullptr ? fmt::format(".{}", key_) : fmt::format("[{}]", index_));
}

}  // namespace broadside::pirates
