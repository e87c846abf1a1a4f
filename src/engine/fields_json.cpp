#include "engine/fields_json.h"

#include <nlohmann/json.hpp>
#include <optional>

#include "engine/error.h"
#include "engine/strings.h"

namespace broadside {
namespace {

class Saver final : public Fields {
 public:
  explicit Saver(Json& root) : open_{&root} {}

  void number(std::string_view name, double& value, double /*low*/, double /*high*/) override {
    slot(name) = value;
  }
  void total(std::string_view name, std::int64_t& value, std::int64_t /*low*/,
             std::int64_t /*high*/) override {
    slot(name) = value;
  }
  void flag(std::string_view name, bool& value) override { slot(name) = value; }
  void text(std::string_view name, std::string& value) override { slot(name) = value; }

 private:
  void enter_group(std::string_view name) override {
    open_.push_back(&(slot(name) = Json::object()));
  }
  std::size_t enter_list(std::string_view name, std::size_t size, std::size_t /*most*/) override {
    open_.push_back(&(slot(name) = Json::array()));
    return size;
  }
  void leave() override { open_.pop_back(); }

  Json& slot(std::string_view name) {
    Json& parent = *open_.back();
    return parent.is_array() ? parent.emplace_back() : parent[std::string(name)];
  }

  std::vector<Json*> open_;
};

class Loader final : public Fields {
 public:
  explicit Loader(const Json& root) : open_{{&root}} {}

  bool is_loading() const override { return true; }

  void number(std::string_view name, double& value, double low, double high) override {
    const Json& json = take(name);
    if (!json.is_number() || json.get<double>() < low || json.get<double>() > high) {
      throw Error("\"{}\" must be a number from {} to {}", path_to(name), low, high);
    }
    value = json.get<double>();
  }
  void total(std::string_view name, std::int64_t& value, std::int64_t low,
             std::int64_t high) override {
    const Json& json = take(name);
    if (!json.is_number_integer() || json.get<double>() < static_cast<double>(low) ||
        json.get<double>() > static_cast<double>(high)) {
      throw Error("\"{}\" must be a whole number from {} to {}", path_to(name), low, high);
    }
    value = json.get<std::int64_t>();
  }
  void flag(std::string_view name, bool& value) override {
    const Json& json = take(name);
    if (!json.is_boolean()) throw Error("\"{}\" must be true or false", path_to(name));
    value = json.get<bool>();
  }
  void text(std::string_view name, std::string& value) override {
    const Json& json = take(name);
    if (!json.is_string()) throw Error("\"{}\" must be text", path_to(name));
    value = json.get<std::string>();
  }

 private:
  struct Open {
    const Json* json = nullptr;
    std::string_view name;
    std::size_t taken = 0;
  };

  void enter_group(std::string_view name) override {
    const Json& json = take(name);
    if (!json.is_object()) throw Error("\"{}\" must be an object", path_to(name));
    open_.push_back({&json, name});
  }
  std::size_t enter_list(std::string_view name, std::size_t /*size*/, std::size_t most) override {
    const Json& json = take(name);
    if (!json.is_array() || json.size() > most) {
      throw Error("\"{}\" must be a list of at most {}", path_to(name), most);
    }
    open_.push_back({&json, name});
    return json.size();
  }
  void leave() override { open_.pop_back(); }

  const Json& take(std::string_view name) {
    Open& parent = open_.back();
    if (parent.json->is_array()) return parent.json->at(parent.taken++);
    const auto found = parent.json->find(std::string(name));
    if (found == parent.json->end()) throw Error("\"{}\" is missing", path_to(name));
    return *found;
  }

  std::string path_to(std::string_view name) const {
    std::string path;
    const auto add = [&](std::string_view part) {
      if (!path.empty() && !part.empty()) path += '.';
      path += part;
    };
    for (const Open& open : open_) {
      add(open.name);
      if (open.json->is_array()) path += fmt::format("[{}]", open.taken - 1);
    }
    add(name);
    return path;
  }

  std::vector<Open> open_;
};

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

Json save_fields(const FieldListing& listing) {
  Json json = Json::object();
  Saver saver(json);
  listing(saver);
  return json;
}

void load_fields(const Json& json, const FieldListing& listing) {
  if (!json.is_object()) throw Error("expected a JSON object");
  Loader loader(json);
  listing(loader);
}

std::string print_fields(const FieldListing& listing) {
  return print_json(save_fields(listing));
}

void parse_fields(std::string_view text, const FieldListing& listing) {
  load_fields(parse_json(text), listing);
}

}  // namespace broadside
