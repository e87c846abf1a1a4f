// One listing of a value's fields serves to save it, load it and hash it.
//
//   void Ball::fields(Fields& state) { state.number("x", x_, 0, 800); ... }
//
// Saving and hashing read the variables. Loading writes them, and throws an Error for a field
// that is missing or outside its range, so rules never run on impossible values.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/geometry.h"

namespace broadside {

class Fields {
 public:
  // The greatest counter: adding a tick's or a level's worth to it cannot overflow an int.
  static constexpr int kMaxCount = 2'000'000'000;
  // The greatest whole number that every JSON reader keeps exact.
  static constexpr std::int64_t kMaxTotal = std::int64_t{1} << 53;

  virtual ~Fields() = default;

  virtual bool is_loading() const { return false; }

  // Inside a list, `name` is not used. `total` is a whole number of 64 bits, and `bits` is any 64
  // bits, such as a seed.
  virtual void number(std::string_view name, double& value, double low, double high) = 0;
  virtual void total(std::string_view name, std::int64_t& value, std::int64_t low,
                     std::int64_t high) = 0;
  virtual void flag(std::string_view name, bool& value) = 0;
  virtual void text(std::string_view name, std::string& value) = 0;

  void integer(std::string_view name, int& value, int low = 0, int high = kMaxCount);
  void bits(std::string_view name, std::uint64_t& value);
  void point(std::string_view name, Vec& value, const Rect& within);

  // Lists a stored format's version, and returns the one that is being read or written. Loading
  // throws NewerFormat for one above `latest`.
  int format(int latest);

  // An enumerator, from the first to `last`.
  template <class Enum>
  void choice(std::string_view name, Enum& value, Enum last) {
    int index = static_cast<int>(value);
    integer(name, index, 0, static_cast<int>(last));
    value = static_cast<Enum>(index);
  }

  // The fields that `members()` lists, under one name.
  template <class Members>
  void group(std::string_view name, Members members) {
    enter_group(name);
    members();
    leave();
  }

  // `each(item)` lists one field or group. Loading starts new items as copies of `blank`.
  template <class T, class Each>
  void list(std::string_view name, std::vector<T>& items, std::size_t most, Each each,
            const T& blank = T{}) {
    items.resize(enter_list(name, items.size(), most), blank);
    for (T& item : items) each(item);
    leave();
  }

  // A key that earlier versions of a format lack. It is stored and hashed only if there is a
  // value, which `member(value)` lists under `name`.
  template <class T, class Member>
  void optional(std::string_view name, std::optional<T>& value, Member member) {
    if (is_loading()) value = has(name) ? std::optional(T{}) : std::nullopt;
    if (value) member(*value);
  }
  void optional_total(std::string_view name, std::optional<std::int64_t>& value);

  // For what a range cannot say. While loading, throws an Error that states `rule`.
  void require(bool holds, std::string_view rule) const;

 protected:
  // Whether the group being loaded has that key.
  virtual bool has(std::string_view /*name*/) const { return true; }
  virtual void enter_group(std::string_view name) = 0;
  // Returns the size that the list is to have.
  virtual std::size_t enter_list(std::string_view name, std::size_t size, std::size_t most) = 0;
  virtual void leave() = 0;
};

using FieldListing = std::function<void(Fields&)>;

std::uint64_t hash_fields(const FieldListing& listing);

}  // namespace broadside
