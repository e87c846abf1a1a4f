// What a front end lends to the code that finds and reads content. Rules never see it.
#pragma once

#include <cstddef>
#include <ctime>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/error.h"
#include "core/text/unicode.h"

namespace broadside {

struct File {
  std::string name;  // as the player gave it: for titles and messages
  std::string bytes;
};

// `limit` is a whole number of MiB.
[[noreturn]] inline void fail_as_over_limit(std::size_t limit) {
  throw Error("it is over the limit of {} MiB; use a smaller file", limit >> 20);
}

inline void require_within(std::size_t size, std::size_t limit) {
  if (size > limit) fail_as_over_limit(limit);
}

namespace documents {
class Parsers;  // documents/parsers.h
}  // namespace documents

// The libraries that reading a file needs. Each thread has its own.
class Decoders {
 public:
  virtual ~Decoders() = default;

  virtual Unicode& unicode() = 0;
  virtual documents::Parsers& parsers() = 0;
};

// The zlib format of RFC 1950.
class Compressor {
 public:
  virtual ~Compressor() = default;

  virtual std::string pack(std::string_view plain) = 0;
  // Nothing unless all of `packed` is one stream, true to its checksum, of at most `most` bytes.
  virtual std::optional<std::string> unpack(std::string_view packed, std::size_t most) = 0;
};

// The device's files and clock, for reading only. replay/storage.h writes.
class Host {
 public:
  virtual ~Host() = default;

  virtual Unicode& unicode() = 0;
  virtual Compressor& compressor() = 0;

  // At most `most` bytes of the file at `path`; "-" is standard input. Throws an Error that names
  // the file if it cannot be read.
  virtual File read_file(const std::string& path, std::size_t most) = 0;
  // All of it. One of over `limit` bytes is refused, if possible before it is read.
  File read_whole_file(const std::string& path, std::size_t limit) {
    at_place(path, [&] { require_within(size_of(path), limit); });
    File file = read_file(path, limit + 1);
    at_place(file.name, [&] { require_within(file.bytes.size(), limit); });
    return file;
  }
  // 0 if that cannot be known without reading it.
  virtual std::size_t size_of(const std::string& path) = 0;
  // Whether anything is at `path`.
  virtual bool exists(const std::string& path) = 0;
  // The names of the files and folders in `folder`, sorted; none if it is not there. A leading
  // "~/" is the player's home.
  virtual std::vector<std::string> list_folder(const std::string& folder) = 0;
  // Where the player keeps level sets and themes; empty where there is no such place.
  virtual std::string data_folder() = 0;

  virtual std::time_t now() { return std::time(nullptr); }
};

}  // namespace broadside
