// A 64-bit hash that is the same on every platform. It finds changes; it does not stop forgers.
#pragma once

#include <cstdint>
#include <string_view>

namespace broadside {

class Hash {
 public:
  explicit Hash(std::uint64_t value = 0xcbf29ce484222325) : value_(value) {}

  Hash& add(std::uint64_t word) {
    value_ = (value_ ^ word) * 0x9e3779b97f4a7c15;
    value_ ^= value_ >> 29;
    return *this;
  }

  Hash& add(std::string_view bytes) {
    for (const char byte : bytes) add(static_cast<unsigned char>(byte));
    return add(bytes.size());
  }

  std::uint64_t value() const { return value_; }

 private:
  std::uint64_t value_;
};

}  // namespace broadside
