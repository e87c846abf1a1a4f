#include "core/json/json_writer.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <nlohmann/json.hpp>

namespace broadside {
namespace {

// Room for any double or 64-bit number, with a decimal point.
constexpr int kLongestNumber = 32;

// As the JSON library writes it: a whole one ends in ".0".
char* put_number(char* at, double value) {
  if (!std::isfinite(value)) return std::copy_n("null", 4, at);
  char* end = nullptr;
  if (!std::signbit(value) && value < 1e9 && value == static_cast<int>(value)) {
    end = std::to_chars(at, at + kLongestNumber, static_cast<int>(value)).ptr;
  } else {
    end = fmt::format_to(at, "{}", value);
    if (std::any_of(at, end, [](char c) { return c == '.' || c == 'e'; })) return end;
  }
  return std::copy_n(".0", 2, end);
}

bool needs_no_escape(std::string_view text) {
  return std::all_of(text.begin(), text.end(),
                     [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; });
}

}  // namespace

void JsonWriter::number(std::string_view name, double value) {
  begin(name);
  std::array<char, kLongestNumber> digits{};
  text_.append(digits.data(), put_number(digits.data(), value) - digits.data());
}

void JsonWriter::whole(std::string_view name, std::int64_t value) {
  begin(name);
  const fmt::format_int digits(value);
  text_.append(digits.data(), digits.size());
}

void JsonWriter::flag(std::string_view name, bool value) {
  begin(name);
  text_ += value ? "true" : "false";
}

void JsonWriter::text(std::string_view name, std::string_view value) {
  begin(name);
  quote(value);
}

void JsonWriter::json(std::string_view name, const Json& value) {
  // The library is slow to start printing.
  if (value.is_string()) return text(name, value.get_ref<const std::string&>());
  if (value.type() == Json::value_t::number_integer) return whole(name, value.get<std::int64_t>());
  begin(name);
  text_ += print_json(value);
}

void JsonWriter::box(std::string_view name, const Rect& value) {
  begin(name);
  std::array<char, 4 * kLongestNumber + 1> digits{'['};
  char* end = digits.data() + 1;
  for (const double part : {value.left, value.top, value.width, value.height}) {
    end = put_number(end, part);
    *end++ = ',';
  }
  end[-1] = ']';
  text_.append(digits.data(), end - digits.data());
}

void JsonWriter::circle(const Circle& value) {
  number("x", value.center.x);
  number("y", value.center.y);
  number("r", value.radius);
}

void JsonWriter::open_object(std::string_view name) {
  begin(name);
  text_ += '{';
  closers_ += '}';
}

void JsonWriter::open_list(std::string_view name) {
  begin(name);
  text_ += '[';
  closers_ += ']';
}

void JsonWriter::close() {
  text_ += closers_.back();
  closers_.pop_back();
}

std::vector<std::string_view> JsonWriter::members() const {
  std::vector<std::string_view> all;
  for (std::size_t at = 0; at < member_starts_.size(); ++at) {
    const std::size_t end =
        at + 1 < member_starts_.size() ? member_starts_[at + 1] - 1 : text_.size();
    all.push_back(std::string_view(text_).substr(member_starts_[at], end - member_starts_[at]));
  }
  return all;
}

void JsonWriter::begin(std::string_view name) {
  if (text_.back() != '{' && text_.back() != '[') text_ += ',';
  if (closers_.empty()) {
    member_starts_.push_back(text_.size());
  } else if (closers_.back() == ']') {
    return;
  }
  quote(name);
  text_ += ':';
}

void JsonWriter::quote(std::string_view value) {
  if (needs_no_escape(value)) {
    ((text_ += '"') += value) += '"';
  } else {
    text_ += print_json(value);
  }
}

std::string print_object(const std::function<void(JsonWriter&)>& write) {
  JsonWriter out;
  write(out);
  return out.printed();
}

}  // namespace broadside
