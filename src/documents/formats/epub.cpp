// EPUB 2 and 3: the pages of the spine, with chapters from the book's table of contents.
#include <algorithm>

#include "core/text/strings.h"
#include "documents/formats/formats.h"
#include "documents/formats/html.h"
#include "documents/refusal.h"

namespace broadside::documents {
namespace {

struct Package {
  std::string title;
  std::vector<std::string> spine;
  std::string navigation;  // EPUB 3's table of contents
  std::string ncx;         // EPUB 2's
};

struct ContentsEntry {
  std::string title;
  std::string anchor;
  int level = 1;
};

// By the page that they point into.
using Contents = std::map<std::string, std::vector<ContentsEntry>>;

std::string percent_decoded(std::string_view text) {
  std::string decoded;
  while (!text.empty()) {
    const auto byte = text[0] == '%' && text.size() > 2
                          ? parse_whole<unsigned char>(text.substr(1, 2), 16)
                          : std::nullopt;
    decoded += byte ? static_cast<char>(*byte) : text[0];
    text.remove_prefix(byte ? 3 : 1);
  }
  return decoded;
}

// The part that `address` means when it is written in the part `base`.
std::string resolve(std::string_view base, std::string_view address) {
  const std::string relative = percent_decoded(take_until(address, '#'));
  if (relative.empty()) return std::string(base);
  std::string path(base.substr(0, relative[0] == '/' ? 0 : base.rfind('/') + 1));
  for (std::string_view rest = relative; !rest.empty();) {
    const std::string_view step = take_until(rest, '/');
    if (step == "..") {
      if (!path.empty()) path.erase(path.rfind('/', path.size() - 2) + 1);
    } else if (!step.empty() && step != ".") {
      path.append(step) += '/';
    }
  }
  return path.substr(0, path.size() - 1);
}

Package read_package(SourceFile& source, const std::string& path) {
  const Markup markup = source.unzip_xml(path);
  const Node root = markup.root().child("package");
  if (!root) refuse(Refusal::damaged_part);
  Package package{.title = root.child("metadata").descendant("title").inner_text()};
  std::map<std::string_view, std::string> pages;
  for (const Node item : root.child("manifest")) {
    const std::string_view type = item.attribute("media-type");
    const std::string part = resolve(path, item.attribute("href"));
    if (has_word(item.attribute("properties"), "nav")) {
      package.navigation = part;
    } else if (type == "application/x-dtbncx+xml") {
      package.ncx = part;
    } else if (item.name() == "item" && !type.starts_with("image/")) {
      pages[item.attribute("id")] = part;
    }
  }
  std::set<std::string> seen;
  for (const Node reference : root.child("spine")) {
    const auto page = pages.find(reference.attribute("idref"));
    if (page != pages.end() && seen.insert(page->second).second) {
      package.spine.push_back(page->second);
    }
  }
  return package;
}

// Books without DRM list their obfuscated fonts here too.
void refuse_encrypted_pages(const Markup& encryption, const std::set<std::string>& pages) {
  for (const Node reference : encryption.root().descendants("CipherReference")) {
    if (pages.contains(resolve("", reference.attribute("URI")))) refuse(Refusal::drm);
  }
}

// Takes EPUB 3's nested lists of links and EPUB 2's nested points alike.
void collect_entries(Node parent, const std::string& base, int level, Contents& contents) {
  const auto add = [&](Node label, std::string_view address, int at_level) {
    const std::string page = resolve(base, take_until(address, '#'));
    contents[page].push_back({label.inner_text(), percent_decoded(address), at_level});
  };
  for (const Node node : parent) {
    if (node.name() == "a") add(node, node.attribute("href"), level);
    if (node.name() == "navPoint") {
      add(node.child("navLabel"), node.child("content").attribute("src"), level + 1);
    }
    const bool is_entry = node.name() == "li" || node.name() == "navPoint";
    collect_entries(node, base, is_entry ? level + 1 : level, contents);
  }
}

Contents read_contents(SourceFile& source, const Package& package, Parts& parts) {
  Contents contents;
  const Markup navigation = source.parse_xhtml(parts[package.navigation]);
  for (const Node list : navigation.root().descendants("nav")) {
    if (has_word(list.attribute("type"), "toc")) {
      collect_entries(list, package.navigation, 0, contents);
    }
  }
  if (!contents.empty()) return contents;
  // Leniently, since a book can be read without it.
  const Markup ncx = source.parse_xhtml(parts[package.ncx]);
  collect_entries(ncx.root().descendant("navMap"), package.ncx, 0, contents);
  return contents;
}

// EPUB 2 books carry a second table of contents as an ordinary page.
bool is_mostly_links(Node body) {
  const auto ink = [](Node node) {
    const std::string text = node.inner_text();
    return std::count_if(text.begin(), text.end(), [](unsigned char c) { return c > ' '; });
  };
  std::vector<Node> links = body.descendants("a");
  std::erase_if(links, [](Node link) { return link.attribute("href").empty(); });
  std::ptrdiff_t linked = 0;
  for (const Node link : links) linked += ink(link);
  return links.size() > 1 && linked > ink(body) * 2 / 3;
}

void write_page(Node body, const std::vector<ContentsEntry>& entries, TextWriter& writer) {
  if (is_mostly_links(body)) return;
  const TextWriter::Place top = writer.begin_heading();
  HtmlWriter page{writer};
  page.write(body);
  for (const auto& [title, anchor, level] : entries) {
    const auto found = page.anchors.find(anchor);
    writer.add_contents_entry(title, found == page.anchors.end() ? top : found->second, level);
  }
}

}  // namespace

Document read_epub(SourceFile& source) {
  Parts meta = source.unzip({"META-INF/container.xml", "META-INF/encryption.xml"});
  const Markup container = source.parse_xml(meta["META-INF/container.xml"]);
  const Package package = read_package(
      source, resolve("", container.root().descendant("rootfile").attribute("full-path")));
  std::set<std::string> names(package.spine.begin(), package.spine.end());
  refuse_encrypted_pages(source.parse_xml(meta["META-INF/encryption.xml"]), names);
  names.insert({package.navigation, package.ncx});
  Parts parts = source.unzip(names);
  Contents contents = read_contents(source, package, parts);

  TextWriter writer(source.progress());
  double pages_begun = 0;
  for (const std::string& name : package.spine) {
    source.progress().begin_stage(0.1 + 0.9 * (++pages_begun / package.spine.size()));
    // A sample of a book often lists pages that it lacks. They are read as empty.
    const Markup page = source.parse_xhtml(parts[name]);
    write_page(page.root().descendant("body"), contents[name], writer);
  }
  return writer.finish(package.title);
}

}  // namespace broadside::documents
