#include "core/json.h"

#include <nlohmann/json.hpp>
#include <optional>

#include "core/error.h"
#include "core/strings.h"

namespace broadside {
namespace {

// Refuses, before anything is built, the shapes that would cost far more than their size: deep
// nesting, and objects with so many keys that keeping them in order takes quadratic time.
class ShapeGuard final : public nlohmann::json_sax<Json> {
 public:
  ShapeGuard(int max_depth, std::string_view too_deep)
      : max_depth_(max_depth), too_deep_(too_deep) {}

  bool null() override { return pass(); }
  bool boolean(bool /*value*/) override { return pass(); }
  bool number_integer(number_integer_t /*value*/) override { return pass(); }
  bool number_unsigned(number_unsigned_t /*value*/) override { return pass(); }
  bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return pass(); }
  bool string(string_t& /*value*/) override { return pass(); }
  bool binary(binary_t& /*value*/) override { return pass(); }
  bool start_object(std::size_t /*size*/) override { return enter(); }
  bool start_array(std::size_t /*size*/) override { return enter(); }
  bool end_object() override { return leave(); }
  bool end_array() override { return leave(); }
  bool key(string_t& name) override {
    open_.back().key = name;
    if (open_.back().passed == kMaxKeys) {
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
  static constexpr int kMaxKeys = 100;
  static constexpr std::size_t kMaxCauseBytes = 200;
  static constexpr std::size_t kMaxPlaceLength = 48;

  struct Open {
    int passed = 0;                  // values so far
    std::optional<std::string> key;  // the latest, in an object
  };

  bool pass() {
    if (!open_.empty()) ++open_.back().passed;
    return true;
  }
  bool enter() {
    if (std::ssize(open_) == max_depth_) {
      if (!too_deep_.empty()) throw Error("{}: {}", place(), too_deep_);
      throw Error("{}: JSON nests over {} deep", place(), max_depth_);
    }
    open_.push_back({});
    return true;
  }
  bool leave() {
    open_.pop_back();
    return pass();
  }

  std::string place() const {
    std::string path;
    for (const Open& open : open_) {
      if (open.key && !path.empty()) path += '.';
      path += open.key.value_or(fmt::format("[{}]", open.passed));
    }
    return printable(path, kMaxPlaceLength);
  }

  int max_depth_;
  std::string_view too_deep_;
  std::vector<Open> open_;
};

}  // namespace

Json parse_json(std::string_view text, int max_depth, std::string_view too_deep) {
  ShapeGuard guard(max_depth, too_deep);
  Json::sax_parse(text, &guard);
  return Json::parse(text);
}

std::string print_json(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace broadside
