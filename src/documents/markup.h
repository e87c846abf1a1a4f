// A parsed XML or HTML document, the same whichever library parsed it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "documents/progress.h"

namespace broadside::documents {

class Node;

// A parser fills it in document order.
class Markup {
 public:
  // Refuses an element deeper than kMaxDepth, so readers may recurse.
  void open(std::string_view name);
  // Before any child of the element.
  void add_attribute(std::string_view name, std::string_view value);
  void add_text(std::string_view text);
  void close();
  // The same steps in one piece, from a child process or JavaScript. Each is a sign, a string and a
  // NUL: "<name", "=name" and then "'value", "'text", or ">".
  void add_steps(std::string_view steps, Progress& progress);

  // The parent of the outermost element. Nodes last until the markup changes or moves.
  Node root() const;

 private:
  friend class Node;

  enum class Kind : char { element, attribute, text };

  // An element is followed by its attributes, each with a text, and then by its children.
  struct Entry {
    Kind kind;
    std::uint32_t start;  // in strings_
    std::uint32_t length;
    std::uint32_t end;  // the first entry that is not inside this one
  };

  void append(Kind kind, std::string_view string);
  std::string_view string_at(std::uint32_t index) const;

  std::vector<Entry> entries_{{Kind::element, 0, 0, 1}};
  std::vector<std::uint32_t> open_;
  std::string strings_;
};

// An element, a text, or nothing. Nothing has no name, attributes or children, so look-ups chain.
// Names are matched without their namespace's prefix.
class Node {
 public:
  class Iterator {
   public:
    Iterator(const Markup* markup, std::uint32_t index) : markup_(markup), index_(index) {}
    Node operator*() const { return {markup_, index_}; }
    void operator++() { index_ = markup_->entries_[index_].end; }
    bool operator==(const Iterator&) const = default;

   private:
    const Markup* markup_;
    std::uint32_t index_;
  };

  Node() = default;
  Node(const Markup* markup, std::uint32_t index) : markup_(markup), index_(index) {}

  explicit operator bool() const { return markup_ != nullptr; }
  bool is_text() const;
  std::string_view name() const;
  std::string_view prefixed_name() const;
  // Empty for an element.
  std::string_view text() const;
  // Without ruby readings.
  std::string inner_text() const;

  std::optional<std::string_view> find_attribute(std::string_view name) const;
  std::string_view attribute(std::string_view name) const {
    return find_attribute(name).value_or("");
  }

  // The children.
  Iterator begin() const;
  Iterator end() const { return {markup_, end_index()}; }
  // The first of that name.
  Node child(std::string_view name) const;
  Node descendant(std::string_view name) const;
  // All of that name, but for those inside one another.
  std::vector<Node> descendants(std::string_view name) const;

 private:
  std::uint32_t end_index() const { return *this ? markup_->entries_[index_].end : 0; }

  const Markup* markup_ = nullptr;
  std::uint32_t index_ = 0;
};

}  // namespace broadside::documents
