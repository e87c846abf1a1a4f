// Which of a document's headings make a useful list of chapters.
#pragma once

#include <string_view>
#include <vector>

#include "documents/document.h"

namespace broadside::documents {

struct Heading {
  Chapter chapter;
  int level = 1;  // 1 is the highest
};

std::vector<Chapter> choose_chapters(std::vector<Heading> headings, std::u16string_view text);

}  // namespace broadside::documents
