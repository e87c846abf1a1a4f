#include "web/bridge/intl_unicode.h"

#include "core/error.h"

namespace broadside::web {

std::u16string IntlUnicode::decode(std::string_view bytes, const std::string& encoding) {
  std::string name = encoding.empty() ? "UTF-8" : encoding;
  if (bytes.starts_with("\xef\xbb\xbf")) name = "UTF-8";
  if (bytes.starts_with("\xff\xfe")) name = "UTF-16LE";
  if (bytes.starts_with("\xfe\xff")) name = "UTF-16BE";
  const auto text = tables_.call<JsValue>("decode", lend(bytes), name);
  if (text.isNull()) throw UndecodableText("it is not {}", name);
  return text.as<std::u16string>();
}

std::u16string IntlUnicode::compose(std::u16string_view text) {
  return tables_.call<std::u16string>("compose", std::u16string(text));
}

Character IntlUnicode::classify(char32_t code_point) {
  const auto found = tables_.call<JsValue>("classify", static_cast<int>(code_point));
  return {.kind = static_cast<Character::Kind>(found["kind"].as<int>()),
          .wide = found["wide"].isTrue(),
          .unspaced = found["unspaced"].isTrue(),
          .right_to_left = found["rightToLeft"].isTrue(),
          .plain = found["plain"].as<char>(),
          .sign = static_cast<Character::Sign>(found["sign"].as<int>()),
          .lower = found["lower"].as<unsigned>(),
          .is_small = found["isSmall"].isTrue()};
}

std::vector<std::size_t> IntlUnicode::word_ends(std::u16string_view text) {
  return ends("wordEnds", text);
}

std::vector<std::size_t> IntlUnicode::cluster_ends(std::u16string_view text) {
  return ends("clusterEnds", text);
}

std::vector<std::size_t> IntlUnicode::ends(const char* method, std::u16string_view text) const {
  return emscripten::convertJSArrayToNumberVector<std::size_t>(
      tables_.call<JsValue>(method, std::u16string(text)));
}

}  // namespace broadside::web
