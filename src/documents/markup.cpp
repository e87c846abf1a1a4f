#include "documents/markup.h"

#include "core/text/strings.h"
#include "documents/limits.h"
#include "documents/refusal.h"

namespace broadside::documents {
namespace {

std::string_view without_prefix(std::string_view name) {
  return name.substr(name.rfind(':') + 1);
}

}  // namespace

void Markup::open(std::string_view name) {
  if (open_.size() == kMaxDepth) refuse(Refusal::too_deep);
  open_.push_back(entries_.size());
  append(Kind::element, name);
}

void Markup::add_attribute(std::string_view name, std::string_view value) {
  append(Kind::attribute, without_prefix(name));
  append(Kind::text, value);
}

void Markup::add_text(std::string_view text) {
  append(Kind::text, text);
}

void Markup::close() {
  entries_[open_.back()].end = entries_.size();
  open_.pop_back();
}

void Markup::add_steps(std::string_view steps, Progress& progress) {
  while (!steps.empty()) {
    progress.count_step();
    const std::string_view step = take_until(steps, '\0');
    if (step.starts_with('<')) open(step.substr(1));
    if (step.starts_with('=')) add_attribute(step.substr(1), take_until(steps, '\0').substr(1));
    if (step.starts_with('\'')) add_text(step.substr(1));
    if (step.starts_with('>')) close();
  }
}

Node Markup::root() const {
  return {this, 0};
}

void Markup::append(Kind kind, std::string_view string) {
  const auto end = static_cast<std::uint32_t>(entries_.size() + 1);
  entries_.push_back({kind, static_cast<std::uint32_t>(strings_.size()),
                      static_cast<std::uint32_t>(string.size()), end});
  entries_.front().end = end;
  strings_ += string;
}

std::string_view Markup::string_at(std::uint32_t index) const {
  return {strings_.data() + entries_[index].start, entries_[index].length};
}

bool Node::is_text() const {
  return *this && markup_->entries_[index_].kind == Markup::Kind::text;
}

std::string_view Node::name() const {
  return without_prefix(prefixed_name());
}

std::string_view Node::prefixed_name() const {
  return *this && !is_text() ? markup_->string_at(index_) : "";
}

std::string_view Node::text() const {
  return is_text() ? markup_->string_at(index_) : "";
}

std::string Node::inner_text() const {
  std::string all(text());
  for (const Node node : *this) {
    if (node.name() != "rt" && node.name() != "rp") all += node.inner_text();
  }
  return all;
}

std::optional<std::string_view> Node::find_attribute(std::string_view name) const {
  for (std::uint32_t at = index_ + 1; at < end_index(); at += 2) {
    if (markup_->entries_[at].kind != Markup::Kind::attribute) break;
    if (markup_->string_at(at) == name) return markup_->string_at(at + 1);
  }
  return std::nullopt;
}

Node::Iterator Node::begin() const {
  if (!*this) return end();
  std::uint32_t at = index_ + 1;
  while (at < end_index() && markup_->entries_[at].kind == Markup::Kind::attribute) at += 2;
  return {markup_, at};
}

Node Node::child(std::string_view name) const {
  for (const Node node : *this) {
    if (node.name() == name) return node;
  }
  return {};
}

Node Node::descendant(std::string_view name) const {
  for (const Node node : *this) {
    if (node.name() == name) return node;
    if (const Node found = node.descendant(name)) return found;
  }
  return {};
}

std::vector<Node> Node::descendants(std::string_view name) const {
  std::vector<Node> found;
  for (std::uint32_t at = index_ + 1; at < end_index(); ++at) {
    const Node node(markup_, at);
    if (markup_->entries_[at].kind != Markup::Kind::element || node.name() != name) continue;
    found.push_back(node);
    at = node.end_index() - 1;
  }
  return found;
}

}  // namespace broadside::documents
