#include "game/source.h"

#include <cmath>

#include "core/text/sentence.h"
#include "core/text/strings.h"

namespace broadside {

void Rating::write(JsonWriter& out) const {
  out.number("minutes", std::round(minutes * 10) / 10);
  out.whole("difficulty", difficulty);
}

std::string Source::noun_in_sentence() const {
  return tr_in("content", ascii_lowercase(label));
}

}  // namespace broadside
