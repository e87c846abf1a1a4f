// From a document to the content that Word Breaker plays.
#pragma once

#include "core/text/unicode.h"
#include "documents/document.h"
#include "game/game_kind.h"

namespace broadside::words {

inline constexpr std::string_view kWordsOption = "words";

// Cut by the word rule in `reading`. Throws an Error if that leaves no word.
Content content_of(const documents::Document& document, const Reading& reading, Unicode& unicode);

// `stored` as it is, unless it has every word and `reading` asks for the short ones.
Content content_of_stored(const std::string& stored, const Reading& reading, Unicode& unicode);

// A paragraph or a line of verse on each line. Nothing if only the short words were stored.
std::optional<std::u16string> whole_text_of(std::string_view stored);

}  // namespace broadside::words
