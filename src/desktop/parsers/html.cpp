// HTML, by gumbo. It cannot be interrupted, and some misnested tags fail its assertions, so it runs
// in a child process.
#include <gumbo.h>
#include <malloc.h>
#include <unistd.h>

#include <cstdlib>
#include <span>

#include "core/text/strings.h"
#include "desktop/parsers/child_process.h"
#include "desktop/parsers/native_parsers.h"
#include "documents/refusal.h"

namespace broadside::desktop {
namespace {

constexpr int kExitTooDeep = 2;
constexpr int kExitTooLarge = 3;

// `in_use` counts gumbo's bytes. A limit on the process would count its parent's too.
void* allocate_capped(void* in_use, std::size_t size) {
  void* memory = std::malloc(size);
  if ((*static_cast<std::size_t*>(in_use) += malloc_usable_size(memory)) > kMaxChildMemory) {
    _exit(kExitTooLarge);
  }
  return memory;
}

void free_capped(void* in_use, void* memory) {
  *static_cast<std::size_t*>(in_use) -= malloc_usable_size(memory);
  std::free(memory);
}

std::string tag_name(const GumboElement& element) {
  if (element.tag != GUMBO_TAG_UNKNOWN) return gumbo_normalized_tagname(element.tag);
  std::string_view tag(element.original_tag.data, element.original_tag.length);
  take_until(tag, '<');
  return ascii_lowercase(tag.substr(0, tag.find_first_of(std::string_view(" \t\r\n\f/>\0", 8))));
}

template <class Item>
std::span<Item* const> items_of(const GumboVector& vector) {
  return {reinterpret_cast<Item* const*>(vector.data), vector.length};
}

// Flattens the tree into the steps that Markup::add_steps takes.
void write_steps(const GumboNode& node, std::size_t depth, std::string& steps) {
  const auto add = [&](char sign, std::string_view string) {
    if (steps.size() > kMaxChildOutput) _exit(kExitTooLarge);
    (steps += sign).append(string) += '\0';
  };
  if (node.type == GUMBO_NODE_COMMENT || node.type == GUMBO_NODE_TEMPLATE) return;
  if (node.type != GUMBO_NODE_ELEMENT) return add('\'', node.v.text.text);
  if (depth == documents::kMaxDepth) _exit(kExitTooDeep);
  add('<', tag_name(node.v.element));
  for (const auto* attribute : items_of<GumboAttribute>(node.v.element.attributes)) {
    add('=', attribute->name);
    add('\'', attribute->value);
  }
  for (const auto* child : items_of<GumboNode>(node.v.element.children)) {
    write_steps(*child, depth + 1, steps);
  }
  add('>', "");
}

std::string steps_of(std::string_view html) {
  std::size_t in_use = 0;
  GumboOptions options = kGumboDefaultOptions;
  options.allocator = allocate_capped;
  options.deallocator = free_capped;
  options.userdata = &in_use;
  options.max_errors = 0;
  std::string steps;
  // The tree is freed with the process.
  write_steps(*gumbo_parse_with_options(&options, html.data(), html.size())->root, 0, steps);
  return steps;
}

}  // namespace

void NativeParsers::parse_html(std::string_view html, documents::Markup& markup,
                               documents::Progress& progress) {
  const ChildResult result = run_forked([&] { return steps_of(html); }, patience_, progress);
  if (result.exit_code == kExitTooDeep) refuse(documents::Refusal::too_deep);
  if (result.exit_code != 0) refuse(documents::Refusal::too_intricate);
  markup.add_steps(result.output, progress);
}

}  // namespace broadside::desktop
