// Files. The player's data follows the XDG base directories.
#pragma once

#include <functional>
#include <future>

#include "desktop/os/icu_unicode.h"
#include "desktop/os/zlib_compressor.h"
#include "desktop/parsers/native_parsers.h"
#include "replay/storage.h"

namespace broadside::desktop {

class Disk : public Host, public Storage, public Decoders {
 public:
  Unicode& unicode() override { return unicode_; }
  Compressor& compressor() override { return compressor_; }
  documents::Parsers& parsers() override { return parsers_; }
  File read_file(const std::string& path, std::size_t most) override;
  bool exists(const std::string& path) override;
  std::vector<std::string> list_folder(const std::string& folder) override;
  std::string data_folder() override;
  std::size_t size_of(const std::string& path) override;

  std::string config_folder() override;
  FileInfo info(const std::string& path) override;
  std::string read_part(const std::string& path, std::size_t offset, std::size_t most) override;
  std::unique_ptr<ClaimedFile> claim(const std::string& path) override;
  void append(const std::string& path, std::string_view bytes) override;
  void replace(const std::string& path, std::string_view bytes) override;
  void flush(const std::string& path) override;
  void rename(const std::string& from, const std::string& to) override;
  void remove(const std::string& path) override;

 private:
  // Off the caller's thread, after all that was given before. The destructor waits for it.
  void run_later(std::function<void()> work);
  // If new bytes are on their way to `path`, waits until they are there.
  void await_replacement(const std::string& path);

  IcuUnicode unicode_;
  ZlibCompressor compressor_;
  NativeParsers parsers_;
  std::future<void> background_;
  std::string being_replaced_;
};

}  // namespace broadside::desktop
