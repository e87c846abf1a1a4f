#include "replay/share/saved_page.h"

namespace broadside {
namespace {

// As src/web/page/index.html has them.
constexpr std::string_view kPageStart = "<!doctype html>";
constexpr std::string_view kSlotStart =
    R"(<script id="broadside-challenge" type="application/json">)";
constexpr std::string_view kSlotEnd = "</script>";

// The part of `page` that is its challenge.
std::optional<std::string_view> challenge_slot(std::string_view page) {
  if (!page.starts_with(kPageStart)) return std::nullopt;
  const std::size_t start = page.find(kSlotStart);
  const std::size_t end = page.find(kSlotEnd, start);
  if (end == std::string_view::npos) return std::nullopt;
  return page.substr(0, end).substr(start + kSlotStart.size());
}

}  // namespace

std::string page_with_challenge(const File& page, std::string_view challenge) {
  const std::optional<std::string_view> slot = challenge_slot(page.bytes);
  if (!slot) throw Error("{}: it is not this Broadside's page; build the page again", page.name);
  const auto start = static_cast<std::size_t>(slot->data() - page.bytes.data());
  std::string saved = page.bytes.substr(0, start);
  // JSON has a < only inside a string. Without one, no text can end the block or open a comment.
  for (const char byte : challenge) {
    if (byte == '<') {
      saved += "\\u003c";
    } else {
      saved += byte;
    }
  }
  return saved.append(page.bytes, start + slot->size());
}

std::optional<std::string> challenge_in_page(std::string_view bytes) {
  const std::optional<std::string_view> slot = challenge_slot(bytes);
  if (!slot || slot->empty()) return std::nullopt;
  return std::string(*slot);
}

}  // namespace broadside
