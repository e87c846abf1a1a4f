#include "desktop/os/zlib_compressor.h"

#include <zlib.h>

#include <new>

namespace broadside::desktop {

std::string ZlibCompressor::pack(std::string_view plain) {
  uLongf size = compressBound(plain.size());
  std::string packed(size, '\0');
  if (compress2(reinterpret_cast<Bytef*>(packed.data()), &size,
                reinterpret_cast<const Bytef*>(plain.data()), plain.size(),
                Z_BEST_COMPRESSION) != Z_OK) {
    throw std::bad_alloc();
  }
  packed.resize(size);
  return packed;
}

std::optional<std::string> ZlibCompressor::unpack(std::string_view packed, std::size_t most) {
  std::string plain(most, '\0');
  uLongf size = most;
  uLong taken = packed.size();
  const int result = uncompress2(reinterpret_cast<Bytef*>(plain.data()), &size,
                                 reinterpret_cast<const Bytef*>(packed.data()), &taken);
  if (result != Z_OK || taken != packed.size()) return std::nullopt;
  return plain.substr(0, size);
}

}  // namespace broadside::desktop
