// Measures text with page/paint/ruler.js, by which the page's painter also breaks its lines.
#pragma once

#include <utility>

#include "core/text/strings.h"
#include "draw/layout/ruler.h"
#include "web/bridge/js_value.h"

namespace broadside::web {

class JsRuler final : public Ruler {
 public:
  explicit JsRuler(JsValue ruler) : ruler_(std::move(ruler)) {}

  Vec measure(const std::string& text, bool is_bold, double width) override {
    return ruler_.call<Vec>("measure", printable(text), is_bold, width);
  }

 private:
  JsValue ruler_;
};

}  // namespace broadside::web
