// The `all` rule: a document's paragraphs and kept lines, with every word and its punctuation.
#pragma once

#include <string>

#include "documents/document.h"
#include "games/words/content/cutting/characters.h"
#include "games/words/content/cutting/progress_meter.h"

namespace broadside::words {

// The stored form of `document`, which has been tidied. Empty if it has no letter or digit.
std::string all_words(const documents::Document& document, Characters& characters,
                      ProgressMeter meter);

}  // namespace broadside::words
