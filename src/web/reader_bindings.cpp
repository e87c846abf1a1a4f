// What the reading worker calls. page/reader/types.d.ts gives the types.
#include <emscripten/bind.h>

#include "documents/read_document.h"
#include "web/bridge/intl_unicode.h"
#include "web/bridge/script_parsers.h"

namespace broadside::web {
namespace {

std::string string_or_empty(const JsValue& value) {
  return value.isString() ? value.as<std::string>() : "";
}

JsValue to_js(const documents::Document& document) {
  JsValue chapters = JsValue::array();
  for (const documents::Chapter& chapter : document.chapters) {
    JsValue entry = JsValue::object();
    entry.set("title", chapter.title);
    entry.set("start", chapter.start);
    chapters.call<void>("push", entry);
  }
  JsValue object = JsValue::object();
  object.set("format", std::string(name_of(document.format)));
  object.set("title", document.title);
  object.set("text", document.text);
  object.set("chapters", chapters);
  return object;
}

JsValue read_or_throw(const JsValue& request, const JsValue& tools) {
  ScriptParsers parsers(tools["parsers"]);
  IntlUnicode unicode(tools["unicode"]);
  const documents::ReadOptions options{
      .format = documents::format_named(string_or_empty(request["format"])),
      .encoding = string_or_empty(request["encoding"]),
      .progress = [&](double share) { tools.call<void>("progress", share); }};
  return to_js(documents::read_document(request["name"].as<std::string>(),
                                        request["bytes"].as<std::string>(), options, parsers,
                                        unicode));
}

JsValue read_file(const JsValue& request, const JsValue& tools) {
  JsValue outcome = JsValue::object();
  try {
    outcome.set("value", read_or_throw(request, tools));
  } catch (const Error& error) {
    outcome.set("failure", std::string(error.what()));
    outcome.set("isUndecodable",
                dynamic_cast<const documents::UndecodableText*>(&error) != nullptr);
  }
  return outcome;
}

}  // namespace

EMSCRIPTEN_BINDINGS(reader) {
  emscripten::function("readFile", &read_file);
}

}  // namespace broadside::web
