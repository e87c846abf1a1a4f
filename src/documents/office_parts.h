// How the parts of a DOCX or XLSX archive refer to one another.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "documents/source_file.h"

namespace broadside::documents {

struct RelatedPart {
  std::string id;
  std::string type;  // the last word of its address, such as "styles"
  std::string name;  // in the archive
};

// Those that `part` refers to.
std::vector<RelatedPart> parts_related_to(const std::string& part, SourceFile& source);
// The name of the first of that type; empty if there is none.
std::string part_of_type(const std::vector<RelatedPart>& parts, std::string_view type);
// The name of the document or the workbook itself; empty if the archive does not say.
std::string main_part(SourceFile& source);

}  // namespace broadside::documents
