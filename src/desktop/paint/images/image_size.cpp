#include "desktop/paint/images/image_size.h"

#include <gif_lib.h>
#include <png.h>

#include <algorithm>

#include "desktop/os/owned.h"

namespace broadside::desktop {
namespace {

int read_gif_bytes(GifFileType* gif, GifByteType* into, int most) {
  auto& rest = *static_cast<std::string_view*>(gif->UserData);
  const std::size_t count = rest.copy(reinterpret_cast<char*>(into), most);
  rest.remove_prefix(count);
  return static_cast<int>(count);
}

void close_gif(GifFileType* gif) {
  DGifCloseFile(gif, nullptr);
}

bool skip_extension(GifFileType* gif) {
  int code = 0;
  GifByteType* block = nullptr;
  bool is_sound = DGifGetExtension(gif, &code, &block) == GIF_OK;
  while (is_sound && block != nullptr) is_sound = DGifGetExtensionNext(gif, &block) == GIF_OK;
  return is_sound;
}

}  // namespace

std::optional<Size> png_size(std::string_view bytes) {
  png_image image{.version = PNG_IMAGE_VERSION};
  if (png_image_begin_read_from_memory(&image, bytes.data(), bytes.size()) == 0) {
    return std::nullopt;
  }
  const Size size{static_cast<int>(image.width), static_cast<int>(image.height)};
  png_image_free(&image);
  return size;
}

// Each segment is 0xff, a marker and its length. Markers 0xc0 to 0xc2 begin a frame.
std::optional<Size> jpeg_size(std::string_view bytes) {
  const auto byte = [&](std::size_t at) { return static_cast<unsigned char>(bytes[at]); };
  const auto pair = [&](std::size_t at) { return byte(at) * 256 + byte(at + 1); };
  if (!bytes.starts_with("\xff\xd8")) return std::nullopt;
  for (std::size_t at = 2; at + 9 <= bytes.size() && byte(at) == 0xff; at += 2 + pair(at + 2)) {
    if (byte(at + 1) >= 0xc0 && byte(at + 1) <= 0xc2) return Size{pair(at + 7), pair(at + 5)};
  }
  return std::nullopt;
}

std::optional<Size> gif_size(std::string_view bytes) {
  const Owned<GifFileType, close_gif> gif(DGifOpen(&bytes, read_gif_bytes, nullptr));
  if (!gif) return std::nullopt;
  GifRecordType record = UNDEFINED_RECORD_TYPE;
  // The decoder passes over stray bytes between records, so this does too.
  while (record != IMAGE_DESC_RECORD_TYPE) {
    if (bytes.empty() || record == TERMINATE_RECORD_TYPE) return std::nullopt;
    DGifGetRecordType(gif.get(), &record);
    if (record == EXTENSION_RECORD_TYPE && !skip_extension(gif.get())) return std::nullopt;
  }
  if (DGifGetImageDesc(gif.get()) != GIF_OK) return std::nullopt;
  return Size{std::max(gif->SWidth, gif->Image.Width), std::max(gif->SHeight, gif->Image.Height)};
}

}  // namespace broadside::desktop
