// Markdown, by md4c. It cannot be interrupted, and links that share one long address make its
// output quadratic, so it runs in a child process.
#include <md4c-html.h>
#include <unistd.h>

#include "desktop/parsers/child_process.h"
#include "desktop/parsers/native_parsers.h"
#include "documents/refusal.h"

namespace broadside::desktop {
namespace {

void append_capped(const char* piece, MD_SIZE size, void* html) {
  if (static_cast<std::string*>(html)->append(piece, size).size() > documents::kMaxUnpackedBytes) {
    _exit(1);
  }
}

std::string render_markdown(std::string_view markdown) {
  std::string html;
  if (md_html(markdown.data(), markdown.size(), append_capped, &html, MD_FLAG_TABLES, 0) != 0) {
    _exit(1);
  }
  return html;
}

}  // namespace

std::string NativeParsers::markdown_to_html(std::string_view markdown,
                                            documents::Progress& progress) {
  ChildResult result = run_forked([&] { return render_markdown(markdown); }, patience_, progress);
  if (result.exit_code != 0) refuse(documents::Refusal::too_intricate);
  return std::move(result.output);
}

}  // namespace broadside::desktop
