#include "study/reading/gap_fill.h"

#include <algorithm>

#include "core/text/sentence.h"
#include "core/text/utf.h"
#include "documents/progress.h"
#include "study/reading/card_list.h"
#include "study/reading/sentences.h"

namespace broadside::study {
namespace {

constexpr std::u16string_view kGapText = u"____";
// A Han letter, a kana or a Hangul syllable takes two. That is four lines on a phone.
constexpr int kWidestPrompt = 120;
constexpr std::size_t kFewestWords = 4;
constexpr int kLongestGapWord = 30;

struct CutSentence {
  Sentence sentence;
  std::vector<std::u16string_view> words;
};

class GapMaker {
 public:
  explicit GapMaker(SentenceCutter& cutter) : cutter_(cutter) {}

  void count_words(const CutSentence& cut) {
    for (const std::u16string_view word : cut.words) ++uses_[folded(word)].in_text;
  }

  // Nothing if no word is worth asking for.
  std::optional<Flashcard> card_of(const CutSentence& cut) {
    std::vector<std::u16string> spellings;
    spellings.reserve(cut.words.size());
    for (const std::u16string_view word : cut.words) spellings.push_back(folded(word));
    std::optional<std::size_t> best;
    std::pair<int, int> least;  // the cost, and then the longer word
    for (std::size_t index = 0; index < cut.words.size(); ++index) {
      const std::u16string_view word = cut.words[index];
      if (!can_be_gap(word)) continue;
      const std::pair cost(cost_of(word, uses_[spellings[index]]), -columns_of(word));
      if (best && cost >= least) continue;
      // A word that is there twice would give itself away.
      if (std::count(spellings.begin(), spellings.end(), spellings[index]) > 1) continue;
      best = index;
      least = cost;
    }
    if (!best) return std::nullopt;
    ++uses_[spellings[*best]].as_gap;
    return Flashcard{to_utf8(prompt_of(cut, *best)), to_utf8(cut.words[*best])};
  }

 private:
  struct Uses {
    int in_text = 0;
    int as_gap = 0;
  };

  std::u16string folded(std::u16string_view word) {
    std::u16string lower(word);
    for (char16_t& unit : lower) {
      const char32_t small = cutter_.classify(unit).lower;
      if (small != 0) unit = static_cast<char16_t>(small);
    }
    return lower;
  }

  int columns_of(std::u16string_view text) {
    int columns = 0;
    while (!text.empty()) columns += cutter_.classify(take_code_point(text)).wide ? 2 : 1;
    return columns;
  }

  // Letters alone, and enough of them. Arabic and Hebrew leave out their vowels.
  bool can_be_gap(std::u16string_view word) {
    const int columns = columns_of(word);
    if (columns < (cutter_.first_of(word).right_to_left ? 3 : 4) || columns > kLongestGapWord) {
      return false;
    }
    while (!word.empty()) {
      const Character::Kind kind = cutter_.classify(take_code_point(word)).kind;
      if (kind != Character::Kind::letter && kind != Character::Kind::mark) return false;
    }
    return true;
  }

  // A capital often means a name, and hiragana a piece of grammar.
  int cost_of(std::u16string_view word, const Uses& uses) {
    const bool is_hiragana = word.front() >= 0x3041 && word.front() <= 0x309f;
    const bool is_poor = is_hiragana || cutter_.first_of(word).lower != 0;
    return uses.in_text + 4 * uses.as_gap + (is_poor ? 3 : 0);
  }

  // A sentence that is too long loses words from whichever end is further from the gap.
  std::u16string prompt_of(const CutSentence& cut, std::size_t gap) {
    const std::u16string_view text = cut.sentence.text;
    const auto start_of = [&](std::size_t word) {
      return static_cast<std::size_t>(cut.words[word].data() - text.data());
    };
    const auto end_of = [&](std::size_t word) { return start_of(word) + cut.words[word].size(); };
    std::u16string_view before = text.substr(0, start_of(gap));
    std::u16string_view after = text.substr(end_of(gap));
    int before_columns = columns_of(before);
    int after_columns = columns_of(after);
    std::size_t first = 0;
    std::size_t last = cut.words.size() - 1;
    constexpr int kRoom = kWidestPrompt - static_cast<int>(kGapText.size()) - 2;
    while (before_columns + after_columns > kRoom && (first < gap || last > gap)) {
      if (last == gap || (first < gap && before_columns > after_columns)) {
        const std::size_t dropped = before.size() - (start_of(gap) - start_of(++first));
        before_columns -= columns_of(before.substr(0, dropped));
        before.remove_prefix(dropped);
      } else {
        const std::size_t kept = end_of(--last) - end_of(gap);
        after_columns -= columns_of(after.substr(kept));
        after = after.substr(0, kept);
      }
    }
    std::u16string prompt = first > 0 ? u"…" : u"";
    prompt.append(before).append(kGapText).append(after);
    return last + 1 < cut.words.size() ? prompt + u"…" : prompt;
  }

  SentenceCutter& cutter_;
  std::unordered_map<std::u16string, Uses> uses_;
};

// Takes up to kMaxCards off `text`.
std::vector<CutSentence> take_sentences(std::u16string_view& text, SentenceCutter& cutter,
                                        documents::Progress& progress) {
  std::vector<CutSentence> sentences;
  std::size_t closed = 0;
  while (!text.empty() && sentences.size() < kMaxCards) {
    progress.count_step();
    const Sentence sentence = cutter.take(text);
    if (sentence.text.empty() || sentence.text.find(u"__") != std::u16string_view::npos) continue;
    std::vector<std::u16string_view> words = cutter.words_of(sentence.text);
    if (words.size() < kFewestWords) continue;
    sentences.push_back({sentence, std::move(words)});
    if (sentence.is_closed) ++closed;
  }
  // In prose the rest are headings and captions. In verse they are most of it.
  if (closed * 4 >= sentences.size() * 3) {
    std::erase_if(sentences, [](const CutSentence& cut) { return !cut.sentence.is_closed; });
  }
  return sentences;
}

}  // namespace

Content gap_fill(std::u16string_view text, const Reading& reading, Unicode& unicode) {
  documents::Progress progress(reading.progress);
  progress.begin_stage(0.5);
  SentenceCutter cutter(unicode);
  const std::vector<CutSentence> sentences = take_sentences(text, cutter, progress);
  GapMaker maker(cutter);
  for (const CutSentence& sentence : sentences) maker.count_words(sentence);
  progress.begin_stage(1);
  CardList cards(unicode);
  for (const CutSentence& sentence : sentences) {
    progress.count_step();
    if (const auto card = maker.card_of(sentence)) cards.add(card->prompt, card->answer);
  }
  if (cards.size() == 0) {
    throw Error(
        "it has neither pairs nor sentences; bring two columns, lines like \"key = Schlüssel\", or "
        "a text, and if it holds a table, copy that and paste it");
  }
  Content content = content_of_deck(cards.finish(), reading);
  content.remark =
      text.find_first_not_of(u" \n") == std::u16string_view::npos
          ? tr("It is no list of pairs, so its sentences are asked with a word missing.")
          : tr("It is no list of pairs, so its first {count} sentences are asked with a word "
               "missing.",
               {{"count", std::int64_t{kMaxCards}}});
  return content;
}

}  // namespace broadside::study
