#include "web/bridge/js_parsers.h"

#include "core/text/strings.h"
#include "documents/limits.h"
#include "documents/refusal.h"

namespace broadside::web {
namespace {

// C++ cannot catch what JavaScript throws, so a refusal comes as its number, and any other failure
// as its message.
JsValue unless_refused(JsValue answer) {
  if (answer.isNumber()) refuse(static_cast<documents::Refusal>(answer.as<int>()));
  if (answer.isString()) throw Error("{}", tr(answer.as<std::string>()));
  return answer;
}

// Embind would copy them one at a time.
std::string copy_of_bytes(const JsValue& array) {
  std::string bytes(array["length"].as<std::size_t>(), '\0');
  lend(bytes).call<void>("set", array);
  return bytes;
}

}  // namespace

documents::Parts JsParsers::unzip(std::string_view archive, const std::set<std::string>& names,
                                  std::size_t most, documents::Progress& /*progress*/) {
  JsValue wanted = JsValue::array();
  for (const std::string& name : names) wanted.call<void>("push", name);
  const JsValue found =
      unless_refused(parsers_.call<JsValue>("unzip", lend(archive), wanted, most));
  documents::Parts parts;
  int index = 0;
  for (const std::string& name : names) {
    const JsValue bytes = found[index++];
    if (!bytes.isUndefined()) parts[name] = copy_of_bytes(bytes);
  }
  return parts;
}

bool JsParsers::parse_xml(std::string_view xml, documents::Markup& markup,
                          documents::Progress& progress) {
  const JsValue steps =
      unless_refused(parsers_.call<JsValue>("parseXml", lend(xml), documents::kMaxDepth));
  if (steps.isNull()) return false;
  markup.add_steps(copy_of_bytes(steps), progress);
  return true;
}

void JsParsers::parse_html(std::string_view html, documents::Markup& markup,
                           documents::Progress& progress) {
  const auto steps =
      parsers_.call<JsValue>("parseHtml", lend(html), documents::kMaxDepth, documents::kMaxTags);
  markup.add_steps(copy_of_bytes(unless_refused(steps)), progress);
}

std::string JsParsers::markdown_to_html(std::string_view markdown,
                                        documents::Progress& /*progress*/) {
  return copy_of_bytes(unless_refused(parsers_.call<JsValue>(
      "markdownToHtml", lend(markdown), documents::kMaxDepth, documents::kMaxUnpackedBytes)));
}

documents::CsvCells JsParsers::parse_csv(std::string_view csv, char separator,
                                         documents::Progress& /*progress*/) {
  const auto parsed = parsers_.call<JsValue>("parseCsv", lend(csv), std::string(1, separator));
  return {copy_of_bytes(parsed["cells"]), parsed["isWellQuoted"].as<bool>()};
}

documents::Pdf JsParsers::parse_pdf(std::string_view /*bytes*/, documents::Progress& /*progress*/) {
  // pdf.js is asynchronous, so it has read the file already.
  const JsValue found = unless_refused(parsers_["pdf"]);
  documents::Pdf pdf{.title = found["title"].as<std::string>()};
  for (const JsValue& from : emscripten::vecFromJSArray<JsValue>(found["pages"])) {
    documents::PdfPage& page = pdf.pages.emplace_back();
    page.height = from["height"].as<double>();
    const auto text = from["text"].as<std::string>();
    const auto boxes = emscripten::convertJSArrayToNumberVector<double>(from["boxes"]);
    std::string_view rest = text;
    for (std::size_t at = 0; at + 3 < boxes.size(); at += 4) {
      page.lines.push_back({std::string(take_until(rest, '\n')), boxes[at], boxes[at + 1],
                            boxes[at + 2], boxes[at + 3]});
    }
  }
  return pdf;
}

}  // namespace broadside::web
