// What the sources of texts and of decks share as they read a file.
#pragma once

#include "documents/read_document.h"
#include "game/game_kind.h"

namespace broadside::words {

// The same reading, whose progress counts as the part of `whole` from `from` to `to`. It must not
// outlive `whole`.
Reading part_of_reading(const Reading& whole, double from, double to);

// In the format and the encoding that `reading` names, if it does.
documents::Document document_in(const File& file, const Reading& reading, Decoders& decoders);

}  // namespace broadside::words
