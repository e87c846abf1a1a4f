#include "documents/source_file.h"

#include <algorithm>

#include "core/text/strings.h"
#include "core/text/utf.h"
#include "documents/markup_scan.h"
#include "documents/refusal.h"

namespace broadside::documents {
namespace {

void refuse_too_many_tags(std::string_view markup) {
  const std::size_t tags = std::count(markup.begin(), markup.end(), '<');
  if (tags > kMaxTags) refuse(Refusal::too_intricate);
}

// Such as "&nbsp;". Empty if `text`, which starts with an ampersand, starts with none.
std::string_view leading_entity(std::string_view text) {
  const std::size_t end = text.substr(0, 40).find_first_not_of(
      "#0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ", 1);
  return end != std::string_view::npos && end > 1 && text[end] == ';' ? text.substr(0, end + 1)
                                                                      : "";
}

}  // namespace

std::u16string SourceFile::plain_text() {
  if (bytes_.size() > kMaxTextBytes) refuse(Refusal::too_much_text);
  return decode(bytes_, encoding_);
}

std::string SourceFile::lines() {
  if (bytes_.size() > kMaxTextBytes) refuse(Refusal::too_much_text);
  std::string text = decode_to_utf8(bytes_, encoding_);
  if (text.find('\n') == std::string::npos) std::replace(text.begin(), text.end(), '\r', '\n');
  std::erase(text, '\r');
  return text;
}

std::string SourceFile::web_page() {
  return decode_to_utf8(bytes_, encoding_.empty() ? declared_encoding(bytes_) : encoding_);
}

Parts SourceFile::unzip(const std::set<std::string>& names) {
  Parts parts = parsers_.unzip(bytes_, names, left_to_unpack_, progress_);
  for (const auto& [name, part] : parts) left_to_unpack_ -= part.size();
  return parts;
}

Markup SourceFile::parse_xml(std::string_view part) {
  Markup markup;
  if (part.empty()) return markup;
  refuse_too_many_tags(part);
  if (!parsers_.parse_xml(with_only_xml_entities(decode_part(part)), markup, progress_)) {
    refuse(Refusal::damaged_part);
  }
  return markup;
}

Markup SourceFile::unzip_xml(const std::string& name) {
  return parse_xml(unzip({name})[name]);
}

Markup SourceFile::parse_xhtml(std::string_view part) {
  refuse_too_many_tags(part);
  const std::string xhtml = decode_part(part);
  Markup markup;
  if (parsers_.parse_xml(with_only_xml_entities(xhtml), markup, progress_)) return markup;
  // Many books hold plain HTML, and e-readers show it.
  return parse_html(xhtml);
}

Markup SourceFile::parse_html(std::string_view utf8) {
  refuse_too_many_tags(utf8);
  // HTML parsers take quadratic time to find this out.
  if (is_plainly_too_deep(utf8, progress_)) refuse(Refusal::too_deep);
  Markup markup;
  parsers_.parse_html(utf8, markup, progress_);
  return markup;
}

std::u16string SourceFile::decode(std::string_view bytes, const std::string& encoding) {
  std::u16string text = unicode_.decode(bytes, encoding);
  if (text.find(u'\0') != std::u16string::npos) refuse(Refusal::nul_bytes);
  progress_.report();
  return text;
}

std::string SourceFile::decode_to_utf8(std::string_view bytes, const std::string& encoding) {
  const std::u16string text = decode(bytes, encoding);
  // Nearly all markup is UTF-8 already, and needs only to be checked.
  if (bytes.starts_with("\xef\xbb\xbf")) return std::string(bytes.substr(3));
  return encoding.empty() && bytes.starts_with('<') ? std::string(bytes) : to_utf8(text);
}

std::string SourceFile::decode_part(std::string_view part) {
  try {
    return decode_to_utf8(part, declared_encoding(part));
  } catch (const UndecodableText&) {
    refuse(Refusal::damaged_part);
  }
}

// XML knows five entities by name, but books use all of HTML's. The HTML parser spells those out.
// Any other ampersand becomes text, so no entity that a document declares is ever expanded.
std::string SourceFile::with_only_xml_entities(std::string_view xhtml) {
  constexpr std::size_t kMostNames = 4096;  // HTML has about half as many
  std::string result;
  result.reserve(xhtml.size());
  std::size_t section = xhtml.find("<![CDATA[");
  std::size_t done = 0;
  for (auto at = xhtml.find('&'); at != std::string_view::npos; at = xhtml.find('&', at + 1)) {
    progress_.count_step();
    if (section < at) {
      at = std::min(xhtml.find("]]>", section), xhtml.size());
      section = xhtml.find("<![CDATA[", at);
      continue;
    }
    const std::string_view entity = leading_entity(xhtml.substr(at));
    if (entity.starts_with("&#") || has_word("&amp; &lt; &gt; &quot; &apos;", entity)) continue;
    std::string& spelling = spellings_[std::string(entity)];
    if (spellings_.size() > kMostNames) refuse(Refusal::too_intricate);
    if (spelling.empty()) {
      const std::string text =
          entity.empty() ? "&" : parse_html("<p>" + std::string(entity)).root().inner_text();
      for (std::string_view rest = text; !rest.empty();) {
        spelling += fmt::format("&#{};", static_cast<unsigned>(take_code_point(rest)));
      }
    }
    result.append(xhtml.substr(done, at - done)).append(spelling);
    if (result.size() > kMaxFileBytes) refuse(Refusal::too_intricate);
    done = at + std::max<std::size_t>(entity.size(), 1);
  }
  result.append(xhtml.substr(done));
  return result;
}

}  // namespace broadside::documents
