#include "core/json/strict_json.h"

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>
#include <set>
#include <vector>

#include "core/error.h"
#include "core/json/json.h"
#include "core/text/strings.h"
#include "core/text/utf.h"

namespace broadside {
namespace {

constexpr std::string_view kJsonSpace = " \t\r\n";

struct Mistake {
  std::string_view start;
  std::string_view cause;
};

constexpr std::string_view kCurlyQuote =
    tr_later("a curly quote, as word processors type them; JSON needs the straight \"");
constexpr std::string_view kFence =
    tr_later("a Markdown fence; remove it, and keep only the JSON inside");

// None of these can stand outside a string.
constexpr std::array<Mistake, 13> kMistakes{{
    {"“", kCurlyQuote},
    {"”", kCurlyQuote},
    {"„", kCurlyQuote},
    {"‘", kCurlyQuote},
    {"’", kCurlyQuote},
    {"«", kCurlyQuote},
    {"'", tr_later("a single quote; JSON needs the double \"")},
    {"```", kFence},
    {"~~~", kFence},
    {"#", tr_later("a # outside quotes; a colour needs them, and a comment starts with //")},
    {"\u00a0", tr_later("a no-break space; type an ordinary one")},
    {"\u2212", tr_later("a typographic minus; type the plain -")},
    {"\u2013", tr_later("a dash; type the plain - for a minus")},
}};

class JsonProofreader {
 public:
  JsonProofreader(std::string_view text, bool may_repeat_keys)
      : text_(text), may_repeat_keys_(may_repeat_keys) {}

  std::string read() && {
    // The parser stops at a null, too.
    while (skip_to_token() && text_[at_] != '\0' && objects_.size() <= kMaxOpenObjects) {
      take_token();
    }
    return std::move(text_);
  }

 private:
  // The parser refuses a file long before either.
  static constexpr std::size_t kMaxOpenObjects = 1000;
  static constexpr std::size_t kMaxKeys = 1000;

  std::string_view rest() const { return std::string_view(text_).substr(at_); }

  [[noreturn]] void fail(std::size_t at, std::string_view cause) const {
    std::string_view before = std::string_view(text_).substr(0, at);
    const auto line = 1 + std::count(before.begin(), before.end(), '\n');
    before.remove_prefix(before.rfind('\n') + 1);
    int column = 1;
    for (; !before.empty(); ++column) take_code_point(before);
    throw Error("line {}, column {}: {}", line, column, cause);
  }

  // False at the end of the text.
  bool skip_to_token() {
    while ((at_ = text_.find_first_not_of(kJsonSpace, at_)) != std::string::npos) {
      std::size_t end = 0;
      if (rest().starts_with("//")) {
        end = std::min(text_.find_first_of("\r\n", at_), text_.size());
      } else if (rest().starts_with("/*")) {
        end = text_.find("*/", at_ + 2);
        if (end == std::string::npos) fail(at_, tr("this comment has no */ to end it"));
        end += 2;
      } else {
        return true;
      }
      for (; at_ < end; ++at_) text_[at_] = text_[at_] == '\n' ? '\n' : ' ';
    }
    return false;
  }

  void take_token() {
    const char token = text_[at_];
    if (token == '"') return take_string();
    for (const Mistake& mistake : kMistakes) {
      if (token == mistake.start.front() && rest().starts_with(mistake.start))
        fail(at_, tr(mistake.cause));
    }
    if (token == '{') objects_.emplace_back();
    if (token == '}' && !objects_.empty()) objects_.pop_back();
    const std::size_t start = at_++;
    if (token == ',' && is_next("]}")) {
      fail(start, tr_format("a trailing comma before {}; remove it", text_[at_]));
    }
  }

  bool is_next(std::string_view tokens) {
    return skip_to_token() && tokens.find(text_[at_]) != std::string_view::npos;
  }

  void take_string() {
    const std::size_t start = at_++;
    while (at_ < text_.size() && text_[at_] != '"' && text_[at_] != '\n') {
      at_ += text_[at_] == '\\' ? 2 : 1;
    }
    const bool is_closed = at_ < text_.size() && text_[at_] == '"';
    const std::string_view literal = std::string_view(text_).substr(start, ++at_ - start);
    if (is_closed && is_next(":")) return take_key(literal, start);
    if (is_closed && is_next(",]}")) return;
    // It has run on past its end, perhaps because that was curly.
    const std::size_t curly = std::min(literal.find("”"), literal.find("“"));
    if (curly != std::string_view::npos) fail(start + curly, kCurlyQuote);
  }

  void take_key(std::string_view literal, std::size_t start) {
    if (may_repeat_keys_ || objects_.empty() || objects_.back().size() == kMaxKeys) return;
    std::string key(literal.substr(1, literal.size() - 2));
    if (key.find('\\') != std::string::npos) {
      const Json unescaped = Json::parse(literal, nullptr, false);
      if (unescaped.is_string()) key = unescaped;
    }
    if (!objects_.back().insert(key).second) {
      fail(start, tr_format("\"{}\" is given twice in one {{ }}; remove one, or give each its own",
                            printable(key, 24)));
    }
  }

  std::string text_;
  bool may_repeat_keys_;
  std::size_t at_ = 0;
  std::vector<std::set<std::string>> objects_;  // the keys of each that is open
};

}  // namespace

std::string decode_json(const std::string& bytes, Unicode& unicode) {
  try {
    return to_utf8(unicode.decode(bytes, ""));
  } catch (const UndecodableText& error) {
    throw Error("{}; save it as UTF-8, as JSON must be", error.what());
  }
}

std::string strict_json(std::string_view text, bool may_repeat_keys) {
  if (trimmed(text).empty()) throw Error("it is empty");
  return JsonProofreader(text, may_repeat_keys).read();
}

}  // namespace broadside
