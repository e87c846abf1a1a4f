#include "documents/markup_scan.h"

#include <algorithm>
#include <vector>

#include "core/text/strings.h"
#include "documents/limits.h"

namespace broadside::documents {
namespace {

// Leaves nothing if `marker` is not there.
void skip_past(std::string_view& text, std::string_view marker) {
  const std::size_t at = text.find(marker);
  text.remove_prefix(at == std::string_view::npos ? text.size() : at + marker.size());
}

std::string_view value_after(std::string_view tag, std::string_view key) {
  skip_past(tag, key);
  tag = trimmed(tag);
  if (!tag.starts_with('=')) return {};
  tag.remove_prefix(std::min(tag.find_first_not_of("= \"'"), tag.size()));
  return tag.substr(0, tag.find_first_of(" \"';/?\r\n"));
}

// Browsers take these names to mean the wider encodings that such files are really in.
std::string as_browsers_read(std::string_view label) {
  if (has_word("iso-8859-1 latin1 us-ascii ascii", label)) return "windows-1252";
  if (has_word("gb2312 gbk", label)) return "gb18030";
  if (label == "euc-kr") return "windows-949";
  // A declaration that could be read as ASCII is not in UTF-16.
  return has_word("utf-8 utf8 utf-16 unicode", label) ? "" : std::string(label);
}

}  // namespace

std::string declared_encoding(std::string_view bytes) {
  const std::string opening = ascii_lowercase(bytes.substr(0, 8192));
  std::string_view rest = opening;
  for (skip_past(rest, "<"); !rest.empty(); skip_past(rest, "<")) {
    if (rest.starts_with("!--")) {
      skip_past(rest, "-->");
      continue;
    }
    const std::string_view tag = take_until(rest, '>');
    std::string_view label;
    if (tag.starts_with("?xml")) label = value_after(tag, "encoding");
    if (tag.starts_with("meta")) label = value_after(tag, "charset");
    if (!label.empty()) return as_browsers_read(label);
  }
  return {};
}

bool is_plainly_too_deep(std::string_view html, Progress& progress) {
  constexpr std::string_view kEmpty = "br img hr meta link input wbr area col source param embed";
  constexpr std::string_view kEndedByTheNext = "p li a td tr th dd dt option rb rt rp";
  const std::string lowercase = ascii_lowercase(html);
  std::string_view rest = lowercase;
  std::vector<std::string_view> open;
  for (skip_past(rest, "<"); !rest.empty(); skip_past(rest, "<")) {
    progress.count_step();
    if (rest.starts_with("!--")) {
      skip_past(rest, "-->");
      continue;
    }
    const bool is_end = rest.starts_with('/');
    if (is_end) rest.remove_prefix(1);
    if (rest.empty() || rest.front() < 'a' || rest.front() > 'z') continue;
    const std::string_view tag = take_until(rest, '>');
    const std::string_view name = tag.substr(0, tag.find_first_of(" \t\r\n/"));
    if (is_end || has_word(kEndedByTheNext, name)) {
      const auto found = std::find(open.rbegin(), open.rend(), name);
      if (found != open.rend()) open.erase(found.base() - 1, open.end());
    }
    if (is_end || tag.ends_with('/') || has_word(kEmpty, name)) continue;
    if (has_word("script style textarea", name)) {
      skip_past(rest, "</" + std::string(name));
    } else {
      open.push_back(name);
    }
    if (open.size() > 2 * kMaxDepth) return true;
  }
  return false;
}

}  // namespace broadside::documents
