// The `short` rule: words of two to eight letters, without their punctuation.
#pragma once

#include <cstdint>
#include <string>

#include "documents/document.h"
#include "games/words/content/cutting/characters.h"
#include "games/words/content/cutting/progress_meter.h"

namespace broadside::words {

struct ShortWords {
  std::string stored;  // empty if no word is kept
  std::int64_t left_out = 0;
};

// `document` has been tidied.
ShortWords lines_of_words(const documents::Document& document, Characters& characters,
                          ProgressMeter meter);

}  // namespace broadside::words
