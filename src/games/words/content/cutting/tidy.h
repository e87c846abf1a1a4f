// Takes out of a text what no reader sees, so that the same text always has the same characters.
#pragma once

#include "documents/document.h"
#include "games/words/content/cutting/characters.h"
#include "games/words/content/cutting/progress_meter.h"
#include "games/words/content/stored_form.h"

namespace broadside::words {

// In NFC, without colour codes, soft hyphens and word joiners, and with LF for every line end. For
// WordRule::all, also without control characters, and with presentation forms as plain ones.
documents::Document tidied(const documents::Document& document, WordRule rule,
                           Characters& characters, ProgressMeter meter);

}  // namespace broadside::words
