#include "core/json/json.h"

#include <nlohmann/json.hpp>

#include "core/error.h"
#include "core/text/strings.h"
#include "core/text/utf.h"

namespace broadside {
namespace {

// Builds a value from the library's parsing events, and refuses on the way the shapes that would
// cost far more than their size: deep nesting, and objects with so many keys that keeping them in
// order takes quadratic time. (The library's own callback is quadratic in a list of objects.)
class LimitedBuilder final : public nlohmann::json_sax<Json> {
 public:
  LimitedBuilder(Json& root, int max_depth, std::string_view too_deep)
      : root_(root), max_depth_(max_depth), too_deep_(too_deep) {}

  bool null() override { return add(nullptr); }
  bool boolean(bool value) override { return add(value); }
  bool number_integer(number_integer_t value) override { return add(value); }
  bool number_unsigned(number_unsigned_t value) override { return add(value); }
  bool number_float(number_float_t value, const string_t& /*text*/) override { return add(value); }
  bool string(string_t& value) override { return add(std::move(value)); }
  bool binary(binary_t& value) override { return add(std::move(value)); }
  bool start_object(std::size_t /*size*/) override { return enter(Json::object()); }
  bool start_array(std::size_t /*size*/) override { return enter(Json::array()); }
  bool end_object() override { return leave(); }
  bool end_array() override { return leave(); }
  bool key(string_t& name) override {
    open_.back().key = name;
    if (open_.back().value.size() == kMaxKeys) {
      throw Error("{}: an object has over {} keys", place(), kMaxKeys);
    }
    return true;
  }
  bool parse_error(std::size_t /*offset*/, const std::string& /*token*/,
                   const Json::exception& error) override {
    // The library's text is "[its code] the cause; last read: the input, however long".
    std::string_view cause = error.what();
    cause = cause.substr(cause.find("] ") + 2, kMaxCauseBytes);
    throw Error("not valid JSON ({})", cause.substr(0, cause.find("; last read")));
  }

 private:
  static constexpr std::size_t kMaxKeys = 100;
  static constexpr std::size_t kMaxCauseBytes = 200;
  static constexpr std::size_t kMaxPlaceLength = 48;

  struct Open {
    Json value;
    std::string key;  // the latest, in an object
  };

  bool add(Json value) {
    if (open_.empty()) {
      root_ = std::move(value);
    } else if (Open& parent = open_.back(); parent.value.is_array()) {
      parent.value.push_back(std::move(value));
    } else {
      parent.value[parent.key] = std::move(value);
    }
    return true;
  }
  bool enter(Json empty) {
    if (std::ssize(open_) == max_depth_) {
      if (!too_deep_.empty()) throw Error("{}: {}", place(), too_deep_);
      throw Error("{}: JSON nests over {} deep", place(), max_depth_);
    }
    open_.push_back({std::move(empty)});
    return true;
  }
  bool leave() {
    Json whole = std::move(open_.back().value);
    open_.pop_back();
    return add(std::move(whole));
  }

  std::string place() const {
    std::string path;
    for (const Open& open : open_) {
      if (open.value.is_object() && !path.empty()) path += '.';
      path += open.value.is_object() ? open.key : fmt::format("[{}]", open.value.size());
    }
    return printable(path, kMaxPlaceLength);
  }

  Json& root_;
  int max_depth_;
  std::string_view too_deep_;
  std::vector<Open> open_;
};

// The library escapes only the controls of ASCII. The rest would act on a terminal.
std::string with_controls_escaped(std::string json) {
  std::string escaped;
  std::size_t copied = 0;
  for (std::size_t at = 0; at < json.size(); ++at) {
    if (json[at] != '\x7f' && json[at] != '\xc2' && json[at] != '\xe2') continue;
    std::string_view rest = std::string_view(json).substr(at);
    const char32_t code_point = take_code_point(rest);
    if (!is_control(code_point)) continue;
    escaped.append(json, copied, at - copied) +=
        fmt::format("\\u{:04x}", std::uint32_t{code_point});
    copied = json.size() - rest.size();
  }
  return copied == 0 ? std::move(json) : escaped.append(json, copied);
}

}  // namespace

Json parse_json(std::string_view text, int max_depth, std::string_view too_deep) {
  Json json;
  LimitedBuilder builder(json, max_depth, too_deep);
  Json::sax_parse(text, &builder);
  return json;
}

std::string print_json(const Json& json) {
  return with_controls_escaped(json.dump(-1, ' ', false, Json::error_handler_t::replace));
}

}  // namespace broadside
