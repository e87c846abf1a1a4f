#include "core/fields.h"

#include <cstring>

#include "core/error.h"
#include "core/hash.h"
#include "core/text/strings.h"

namespace broadside {
namespace {

class Hasher final : public Fields {
 public:
  std::uint64_t value() const { return hash_.value(); }

  void number(std::string_view /*name*/, double& value, double /*low*/, double /*high*/) override {
    std::uint64_t word = 0;
    std::memcpy(&word, &value, sizeof word);
    hash_.add(word);
  }
  void total(std::string_view /*name*/, std::int64_t& value, std::int64_t /*low*/,
             std::int64_t /*high*/) override {
    hash_.add(static_cast<std::uint64_t>(value));
  }
  void flag(std::string_view /*name*/, bool& value) override { hash_.add(value ? 1 : 0); }
  void text(std::string_view /*name*/, std::string& value) override { hash_.add(value); }

 private:
  void enter_group(std::string_view /*name*/) override {}
  std::size_t enter_list(std::string_view /*name*/, std::size_t size,
                         std::size_t /*most*/) override {
    hash_.add(size);
    return size;
  }
  void leave() override {}

  Hash hash_;
};

}  // namespace

void Fields::integer(std::string_view name, int& value, int low, int high) {
  std::int64_t wide = value;
  total(name, wide, low, high);
  value = static_cast<int>(wide);
}

// As text, because JSON readers round numbers above 2^53.
void Fields::bits(std::string_view name, std::uint64_t& value) {
  std::string digits = hex_digits(value);
  text(name, digits);
  const auto parsed = parse_whole<std::uint64_t>(digits, 16);
  if (!parsed) throw Error("\"{}\" must be 16 hexadecimal digits", name);
  value = *parsed;
}

void Fields::point(std::string_view name, Vec& value, const Rect& within) {
  group(name, [&] {
    number("x", value.x, within.left, within.right());
    number("y", value.y, within.top, within.bottom());
  });
}

void Fields::optional_total(std::string_view name, std::optional<std::int64_t>& value) {
  optional(name, value, [&](std::int64_t& number) { total(name, number, 0, kMaxTotal); });
}

int Fields::format(int latest) {
  int version = latest;
  integer("format", version, 1);
  if (version <= latest) return version;
  throw NewerFormat("it is in format {}, and this Broadside reads up to format {}", version,
                    latest);
}

void Fields::require(bool holds, std::string_view rule) const {
  if (is_loading() && !holds) throw Error("{}", tr(rule));
}

std::uint64_t hash_fields(const FieldListing& listing) {
  Hasher hasher;
  listing(hasher);
  return hasher.value();
}

}  // namespace broadside
