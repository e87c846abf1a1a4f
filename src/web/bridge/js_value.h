// Handing values to the page's JavaScript.
#pragma once

#include <emscripten/val.h>

#include <string_view>

namespace broadside::web {

// Any JavaScript value.
using JsValue = emscripten::val;

// A Uint8Array over `bytes`, which JavaScript must copy before it calls back or returns.
inline JsValue lend(std::string_view bytes) {
  return JsValue(emscripten::typed_memory_view(
      bytes.size(), reinterpret_cast<const unsigned char*>(bytes.data())));
}

}  // namespace broadside::web
