#include "core/json/fields_json.h"

#include <nlohmann/json.hpp>

#include "core/error.h"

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

  bool has(std::string_view name) const override {
    return open_.back().json->contains(std::string(name));
  }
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

}  // namespace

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
