// What must be known of XML or HTML before a parser is given it.
#pragma once

#include <string>
#include <string_view>

#include "documents/progress.h"

namespace broadside::documents {

// From the XML declaration or a meta element. Empty if there is none, and for UTF-8.
std::string declared_encoding(std::string_view bytes);

// Whether far more than kMaxDepth tags are open at once. An estimate that errs towards false.
bool is_plainly_too_deep(std::string_view html, Progress& progress);

}  // namespace broadside::documents
