#include "documents/office_parts.h"

#include <fmt/core.h>

#include "core/text/strings.h"

namespace broadside::documents {

std::vector<RelatedPart> parts_related_to(const std::string& part, SourceFile& source) {
  const std::string folder = part.substr(0, part.rfind('/') + 1);
  const Markup markup = source.unzip_xml(fmt::format("{}_rels/{}.rels", folder, file_name(part)));
  std::vector<RelatedPart> related;
  for (const Node node : markup.root().descendants("Relationship")) {
    const std::string target(node.attribute("Target"));
    related.push_back({std::string(node.attribute("Id")),
                       std::string(file_name(node.attribute("Type"))),
                       target.starts_with('/') ? target.substr(1) : folder + target});
  }
  return related;
}

std::string part_of_type(const std::vector<RelatedPart>& parts, std::string_view type) {
  for (const RelatedPart& part : parts) {
    if (part.type == type) return part.name;
  }
  return "";
}

// The archive's own relationships are those of a part with no name.
std::string main_part(SourceFile& source) {
  return part_of_type(parts_related_to("", source), "officeDocument");
}

}  // namespace broadside::documents
