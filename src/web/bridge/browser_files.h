// The player's data, in the files that page/storage/files.js keeps. A write shows at once and
// reaches IndexedDB a moment later, so the page reports a failure to save rather than this throwing
// it.
#pragma once

#include "replay/storage.h"
#include "web/bridge/intl_unicode.h"
#include "web/bridge/js_compressor.h"

namespace broadside::web {

class BrowserFiles final : public Host, public Storage {
 public:
  BrowserFiles(JsValue files, JsValue unicode, JsValue zlib)
      : files_(std::move(files)), unicode_(std::move(unicode)), compressor_(std::move(zlib)) {}

  Unicode& unicode() override { return unicode_; }
  Compressor& compressor() override { return compressor_; }
  File read_file(const std::string& path, std::size_t most) override;
  bool exists(const std::string& path) override;
  std::vector<std::string> list_folder(const std::string& folder) override;
  std::string data_folder() override { return "/data"; }
  std::size_t size_of(const std::string& path) override {
    return exists(path) ? info(path).size : 0;
  }

  std::string config_folder() override { return "/config"; }
  FileInfo info(const std::string& path) override;
  std::string read_part(const std::string& path, std::size_t offset, std::size_t most) override;
  // Never null. A tab left open should not lock a game, so of two that claim a file, the first to
  // write keeps it and the other's appends throw.
  std::unique_ptr<ClaimedFile> claim(const std::string& path) override;
  void append(const std::string& path, std::string_view bytes) override;
  void replace(const std::string& path, std::string_view bytes) override;
  // IndexedDB decides when.
  void flush(const std::string& /*path*/) override {}
  void rename(const std::string& from, const std::string& to) override;
  void remove(const std::string& path) override;

  // Whether a tab has saved to it since it was last replaced or renamed.
  bool has_been_played(const std::string& path) const {
    return files_.call<int>("latestTurn", path) > 0;
  }

 private:
  JsValue find(const std::string& path) const;

  JsValue files_;
  IntlUnicode unicode_;
  JsCompressor compressor_;
};

}  // namespace broadside::web
