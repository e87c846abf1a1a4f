// XML, by pugixml, which skips document types and so knows no entities but XML's own.
#include <pugixml.hpp>

#include "desktop/parsers/native_parsers.h"

namespace broadside::desktop {
namespace {

void copy_children(pugi::xml_node parent, documents::Markup& markup,
                   documents::Progress& progress) {
  for (const pugi::xml_node node : parent) {
    progress.count_step();
    if (node.type() != pugi::node_element) {
      markup.add_text(node.value());
      continue;
    }
    markup.open(node.name());
    for (const pugi::xml_attribute attribute : node.attributes()) {
      markup.add_attribute(attribute.name(), attribute.value());
    }
    copy_children(node, markup, progress);
    markup.close();
  }
}

}  // namespace

bool NativeParsers::parse_xml(std::string_view xml, documents::Markup& markup,
                              documents::Progress& progress) {
  pugi::xml_document document;
  // A text of white space alone may be all that parts two words.
  const unsigned options = pugi::parse_default | pugi::parse_ws_pcdata;
  if (!document.load_buffer(xml.data(), xml.size(), options, pugi::encoding_utf8)) return false;
  copy_children(document, markup, progress);
  return true;
}

}  // namespace broadside::desktop
