// A maker's work in progress: a list of pages, each of which is a level or a night.
#pragma once

#include <string>
#include <vector>

#include "core/fields.h"

namespace broadside::editors {

struct Page {
  std::string title;
  std::string text;  // valid UTF-8, in a form of its editor's own. Drafts store it.

  bool operator==(const Page&) const = default;
};

using Pages = std::vector<Page>;

struct Draft {
  static constexpr std::size_t kMaxPages = 100'000;

  std::string id;  // names its file among the drafts; empty until it is first kept
  std::string name;
  Pages pages;    // at least one
  int shown = 0;  // the page in the editor

  // The file that Save writes. While it is empty, that is one in the maker's own folder.
  std::string path;
  // Of that file's bytes when they were last read or written; empty if it is not to be replaced
  // without asking.
  std::string file_digest;
  std::string saved_name;  // of the work at that time
  // Of the name and pages at that time.
  std::string saved_digest;

  std::string digest() const;
  bool is_saved() const { return !path.empty() && saved_digest == digest(); }

  // All but `id`.
  void fields(Fields& json);
};

std::string digest_of_bytes(std::string_view bytes);

}  // namespace broadside::editors
