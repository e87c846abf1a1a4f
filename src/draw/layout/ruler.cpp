#include "draw/layout/ruler.h"

namespace broadside {

Vec CachingRuler::measure(const std::string& text, bool is_bold, double width) {
  constexpr std::size_t kMaxKept = 4000;
  std::string key = std::to_string(std::lround(width * 100)) + (is_bold ? 'b' : ' ') + text;
  if (const auto known = sizes_.find(key); known != sizes_.end()) return known->second;
  if (sizes_.size() == kMaxKept) sizes_.clear();
  return sizes_[std::move(key)] = ruler_.measure(text, is_bold, width);
}

}  // namespace broadside
