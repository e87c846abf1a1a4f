#include "core/json/json_writer.h"

#include <nlohmann/json.hpp>

namespace broadside {

void JsonWriter::number(std::string_view name, double value) {
  slot(name) = value;
}

void JsonWriter::whole(std::string_view name, std::int64_t value) {
  slot(name) = value;
}

void JsonWriter::flag(std::string_view name, bool value) {
  slot(name) = value;
}

void JsonWriter::text(std::string_view name, std::string_view value) {
  slot(name) = value;
}

void JsonWriter::box(std::string_view name, const Rect& value) {
  slot(name) = {value.left, value.top, value.width, value.height};
}

void JsonWriter::circle(const Circle& value) {
  number("x", value.center.x);
  number("y", value.center.y);
  number("r", value.radius);
}

void JsonWriter::open_object(std::string_view name) {
  open_.push_back(&(slot(name) = Json::object()));
}

void JsonWriter::open_list(std::string_view name) {
  open_.push_back(&(slot(name) = Json::array()));
}

Json& JsonWriter::slot(std::string_view name) {
  Json& parent = *open_.back();
  return parent.is_array() ? parent.emplace_back() : parent[std::string(name)];
}

std::string print_object(const std::function<void(JsonWriter&)>& write) {
  Json object = Json::object();
  JsonWriter out(object);
  write(out);
  return print_json(object);
}

}  // namespace broadside
