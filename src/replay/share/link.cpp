#include "replay/share/link.h"

#include <nlohmann/json.hpp>

#include "core/text/sentence.h"
#include "core/text/strings.h"

namespace broadside {
namespace {

constexpr std::string_view kLinkMark = "#challenge=";
// In place of an address. A shell would take a link that began with its mark for a comment.
constexpr std::string_view kAnyCopy = "broadside";
constexpr std::size_t kMaxChallengeBytes = std::size_t{256} << 10;
// A link may end in - or _, but so may the emphasis or the dash that someone wrote after it.
constexpr int kMostStraySigns = 3;
// With more bytes than this around a damaged link, it is a text that happens to quote one.
constexpr std::size_t kLongestMessage = 1000;

// RFC 4648, section 5.
constexpr std::string_view kBase64Url =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

std::string to_base64url(std::string_view bytes) {
  std::string text;
  unsigned bits = 0;
  int count = 0;
  for (const char byte : bytes) {
    bits = bits << 8U | static_cast<unsigned char>(byte);
    for (count += 8; count >= 6; count -= 6) text += kBase64Url[bits >> (count - 6) & 63U];
  }
  if (count > 0) text += kBase64Url[bits << (6 - count) & 63U];
  return text;
}

// `text` has only the alphabet's characters.
std::string from_base64url(std::string_view text) {
  std::string bytes;
  unsigned bits = 0;
  int count = 0;
  for (const char character : text) {
    bits = bits << 6U | static_cast<unsigned>(kBase64Url.find(character));
    for (count += 6; count >= 8; count -= 8) bytes += static_cast<char>(bits >> (count - 8) & 255U);
  }
  return bytes;
}

std::optional<std::string> unpack_challenge(std::string_view packed, Compressor& compressor) {
  if (packed.size() > kMaxLinkLength) return std::nullopt;
  for (int stray = 0; stray <= kMostStraySigns; ++stray) {
    auto challenge = compressor.unpack(from_base64url(packed), kMaxChallengeBytes);
    if (challenge && nlohmann::ordered_json::accept(*challenge)) return challenge;
    if (!packed.ends_with('-') && !packed.ends_with('_')) break;
    packed.remove_suffix(1);
  }
  return std::nullopt;
}

}  // namespace

bool is_hosted_address(std::string_view address) {
  const std::string lower = ascii_lowercase(take_until(address, '#'));
  const bool is_one_word = lower.find(' ') == std::string::npos && printable(lower) == lower;
  const auto has_host_after = [&](std::string_view scheme) {
    return lower.starts_with(scheme) && lower.size() > scheme.size() && lower[scheme.size()] != '/';
  };
  return is_one_word && (has_host_after("https://") || has_host_after("http://"));
}

std::optional<std::string> write_link(std::string_view base, std::string_view challenge,
                                      Compressor& compressor) {
  if (challenge.size() > kMaxChallengeBytes) return std::nullopt;
  std::string link(is_hosted_address(base) ? take_until(base, '#') : kAnyCopy);
  link.append(kLinkMark).append(to_base64url(compressor.pack(challenge)));
  if (link.size() > kMaxLinkLength) return std::nullopt;
  return link;
}

bool holds_link(std::string_view text) {
  return text.find(kLinkMark) != std::string_view::npos;
}

std::optional<std::string> read_link(std::string_view text, Compressor& compressor) {
  if (!holds_link(text)) return std::nullopt;
  std::string_view packed = text.substr(text.find(kLinkMark) + kLinkMark.size());
  packed = packed.substr(0, packed.find_first_not_of(kBase64Url));
  std::optional<std::string> challenge = unpack_challenge(packed, compressor);
  if (!challenge && text.size() - packed.size() < kLongestMessage) {
    throw Error("{}", tr("This challenge link is damaged or cut short. Ask for all of it again."));
  }
  return challenge;
}

}  // namespace broadside
