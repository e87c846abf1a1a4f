// Unicode from the browser's own tables, by way of page/text/unicode.js.
#pragma once

#include <utility>

#include "core/text/unicode.h"
#include "web/bridge/js_value.h"

namespace broadside::web {

class IntlUnicode final : public Unicode {
 public:
  explicit IntlUnicode(JsValue tables) : tables_(std::move(tables)) {}

  std::u16string decode(std::string_view bytes, const std::string& encoding) override;
  std::u16string compose(std::u16string_view text) override;
  Character classify(char32_t code_point) override;
  std::vector<std::size_t> word_ends(std::u16string_view text) override;
  std::vector<std::size_t> cluster_ends(std::u16string_view text) override;

 private:
  std::vector<std::size_t> ends(const char* method, std::u16string_view text) const;

  JsValue tables_;
};

}  // namespace broadside::web
