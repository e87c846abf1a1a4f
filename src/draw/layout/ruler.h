// Measuring text for a layout. Rules never see it.
#pragma once

#include <string>
#include <unordered_map>

#include "core/geometry.h"

namespace broadside {

// Each painter supplies one, which wraps text as it will paint it.
class Ruler {
 public:
  static constexpr double kEndless = 10'000;

  virtual ~Ruler() = default;

  // The size of `text` in lines of at most `width`. Both are in ems.
  virtual Vec measure(const std::string& text, bool is_bold, double width) = 0;
};

// Screens are laid out anew for each frame, so the same texts are asked for again and again.
class CachingRuler final : public Ruler {
 public:
  explicit CachingRuler(Ruler& ruler) : ruler_(ruler) {}

  Vec measure(const std::string& text, bool is_bold, double width) override;

 private:
  Ruler& ruler_;
  std::unordered_map<std::string, Vec> sizes_;
};

}  // namespace broadside
