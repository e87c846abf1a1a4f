#include "study/reading/sentences.h"

#include <algorithm>

#include "core/text/strings.h"
#include "core/text/utf.h"

namespace broadside::study {
namespace {

// In UTF-16 units. Thai has no full stops, and dictionaries are slow on a long run.
constexpr std::size_t kLongestSentence = 600;

}  // namespace

const Character& SentenceCutter::classify(char32_t code_point) {
  const auto [found, is_new] = known_.try_emplace(code_point);
  if (is_new) found->second = unicode_.classify(code_point);
  return found->second;
}

const Character& SentenceCutter::first_of(std::u16string_view text) {
  return classify(take_code_point(text));
}

// Whether `before`, which a full stop follows, ends in an initial or in a title such as "Dr".
bool SentenceCutter::is_abbreviation(std::u16string_view before) {
  const std::u16string_view word = before.substr(before.find_last_of(u" .(“\"") + 1);
  if (word.size() == 1) return classify(word.front()).lower != 0 && word != u"I";
  return word.size() < 5 &&
         has_word("Mr Mrs Ms Dr Prof St Mt Sr Sra Jr Mme Mlle Hr Fr Nr Capt vs ca bzw",
                  to_utf8(word));
}

// Where the sentence ends if the stop at `at` ends it, and otherwise 0.
std::size_t SentenceCutter::end_of_stop(std::u16string_view line, std::size_t at) {
  std::size_t end = at + 1;
  const auto trails = [&](char16_t unit) {
    const Character::Sign sign = classify(unit).sign;
    return sign == Character::Sign::full_stop || sign == Character::Sign::closing || unit == u'"' ||
           unit == u'\'' || (line[at] < 0x3000 && (unit == u'“' || unit == u'«'));
  };
  while (end < line.size() && trails(line[end])) ++end;
  if (end == line.size() || line[at] >= 0x3000) return end;
  if (line[end] != u' ' || (line[at] == u'.' && is_abbreviation(line.substr(0, at)))) return 0;
  return end + 1 < line.size() && classify(line[end + 1]).is_small ? 0 : end;
}

Sentence SentenceCutter::take(std::u16string_view& text) {
  text.remove_prefix(std::min(text.find_first_not_of(u" \n\u3000"), text.size()));
  std::u16string_view line = text.substr(0, kLongestSentence);
  line = line.substr(0, line.find(u'\n'));
  std::size_t end = 0;
  for (std::size_t at = 0; at < line.size() && end == 0; ++at) {
    if (classify(line[at]).sign == Character::Sign::full_stop) end = end_of_stop(line, at);
  }
  const bool is_closed = end > 0;
  if (!is_closed) end = line.size();
  if (!is_closed && end == kLongestSentence) {
    const bool splits_pair = line.back() >= 0xd800 && line.back() < 0xdc00;
    end = std::min(line.rfind(u' '), splits_pair ? end - 1 : end);
  }
  text.remove_prefix(end);
  return {line.substr(0, end), is_closed};
}

std::vector<std::u16string_view> SentenceCutter::words_of(std::u16string_view sentence) {
  std::vector<std::u16string_view> words;
  std::size_t start = 0;
  for (const std::size_t end : unicode_.word_ends(sentence)) {
    const std::u16string_view word = sentence.substr(start, end - start);
    const Character::Kind kind = first_of(word).kind;
    if (kind == Character::Kind::letter || kind == Character::Kind::digit) words.push_back(word);
    start = end;
  }
  return words;
}

}  // namespace broadside::study
