#include "editors/common/draft.h"

#include "core/hash.h"
#include "core/text/strings.h"

namespace broadside::editors {
namespace {

constexpr int kDraftFormat = 1;

}  // namespace

std::string Draft::digest() const {
  Hash hash;
  hash.add(name);
  for (const Page& page : pages) {
    hash.add(page.title);
    hash.add(page.text);
  }
  return hex_digits(hash.value());
}

void Draft::fields(Fields& json) {
  json.format(kDraftFormat);
  json.text("name", name);
  json.text("path", path);
  json.text("file_digest", file_digest);
  json.text("saved_name", saved_name);
  json.text("saved_digest", saved_digest);
  json.list("pages", pages, kMaxPages, [&](Page& page) {
    json.group("", [&] {
      json.text("title", page.title);
      json.text("text", page.text);
    });
  });
  json.require(!pages.empty(), "a draft has at least one page");
  json.integer("shown", shown, 0, static_cast<int>(pages.size()) - 1);
}

std::string digest_of_bytes(std::string_view bytes) {
  Hash hash;
  hash.add(bytes);
  return hex_digits(hash.value());
}

}  // namespace broadside::editors
