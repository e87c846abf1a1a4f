// The zlib format, by page/share/zlib.js.
#pragma once

#include "game/host.h"
#include "web/bridge/js_value.h"

namespace broadside::web {

class JsCompressor final : public Compressor {
 public:
  explicit JsCompressor(JsValue zlib) : zlib_(std::move(zlib)) {}

  std::string pack(std::string_view plain) override {
    return zlib_.call<std::string>("pack", lend(plain));
  }
  std::optional<std::string> unpack(std::string_view packed, std::size_t most) override {
    const auto plain = zlib_.call<JsValue>("unpack", lend(packed), most);
    return plain.isNull() ? std::nullopt : std::optional(plain.as<std::string>());
  }

 private:
  JsValue zlib_;
};

}  // namespace broadside::web
