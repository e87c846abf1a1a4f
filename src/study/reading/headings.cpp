#include "study/reading/headings.h"

#include <algorithm>
#include <array>
#include <optional>
#include <set>

#include "core/text/strings.h"

namespace broadside::study {
namespace {

constexpr std::string_view kBookkeeping = "# № id guid no nr number index tags tag";

// The words of each entry mean the same. Only ASCII letters are matched in either case.
constexpr auto kHeadingWords = std::to_array<std::string_view>({
    "word words wort wörter mot mots palabra palabras parola palavra woord słowo слово Слово 単語 "
    "单词 단어",
    "term terms begriff terme término termine термин Термин",
    "vocabulary vocab vokabel vokabeln vocabulaire vocabulario",
    "expression phrase phrases ausdruck frase",
    "meaning meanings bedeutung sens signification significado significato значение Значение 意味 "
    "意思 뜻",
    "definition definitions définition definición definizione definição",
    "translation translations übersetzung Übersetzung traduction traducción traduzione tradução "
    "vertaling tłumaczenie перевод Перевод 翻译 訳",
    "front vorderseite recto anverso",
    "back rückseite verso reverso",
    "question questions q frage pregunta domanda pergunta вопрос Вопрос 問題",
    "answer answers antwort réponse respuesta risposta resposta ответ Ответ 答え",
    "prompt",
    "source",
    "target",
    "foreign",
    "native",
    "description",
    "reading pronunciation aussprache 読み",
    "example examples beispiel exemple ejemplo",
    "notes note comment",
    "kanji hanzi 漢字 汉字",
    "kana hiragana",
    "romaji",
    "pinyin 拼音",
    "country land pays país",
    "capital hauptstadt capitale",
    "english en englisch anglais inglés inglese inglês engels angielski английский Английский 英語 "
    "英语 英文 영어",
    "german de deutsch allemand alemán tedesco alemão duits niemiecki немецкий Немецкий",
    "french fr français französisch francés francese francês frans французский Французский",
    "spanish es español castellano spanisch espagnol spagnolo espanhol spaans испанский Испанский",
    "italian italiano italienisch italien",
    "portuguese português portugiesisch portugais portugués",
    "dutch nederlands niederländisch néerlandais",
    "russian русский Русский russisch russe ruso",
    "ukrainian українська Українська ukrainisch",
    "polish polski polnisch polonais",
    "japanese 日本語 japanisch japonais japonés",
    "chinese mandarin 中文 汉语 chinesisch chinois chino",
    "korean 한국어 koreanisch",
    "arabic العربية arabisch arabe árabe",
    "hebrew עברית",
    "hindi हिन्दी हिंदी",
    "turkish türkçe türkisch",
    "greek ελληνικά Ελληνικά griechisch",
    "latin latein latín",
    "swedish svenska",
    "norwegian norsk",
    "danish dansk",
    "finnish suomi",
    "czech čeština Čeština",
    "hungarian magyar",
    "romanian română",
    "welsh cymraeg",
    "irish gaeilge",
    "catalan català",
    "persian farsi فارسی",
    "thai ไทย",
    "vietnamese",
    "indonesian",
    "swahili kiswahili",
    "urdu اردو",
    "bengali বাংলা",
});

std::string plain_heading(std::string_view cell) {
  std::string heading = ascii_lowercase(trimmed(cell.substr(0, cell.find_first_of("(:."))));
  std::replace(heading.begin(), heading.end(), '_', ' ');
  return heading;
}

// Its entry in kHeadingWords. "English word" has that of its first word.
std::optional<std::size_t> meaning_of_heading(std::string_view cell) {
  constexpr std::size_t kLongestHeading = 60;
  if (cell.size() > kLongestHeading) return std::nullopt;
  const std::string heading = plain_heading(cell);
  std::optional<std::size_t> first;
  for (std::string_view rest = heading; !rest.empty();) {
    const std::string_view word = take_until(rest, ' ');
    const auto has_it = [&](std::string_view words) { return has_word(words, word); };
    const auto* found = std::find_if(kHeadingWords.begin(), kHeadingWords.end(), has_it);
    if (found == kHeadingWords.end()) return std::nullopt;
    if (!first) first = found - kHeadingWords.begin();
  }
  return first;
}

}  // namespace

bool is_heading_row(const documents::TableRow& row) {
  std::set<std::size_t> meanings;
  for (const std::string& cell : row.cells) {
    if (const auto meaning = meaning_of_heading(cell)) meanings.insert(*meaning);
  }
  return meanings.size() > 1;
}

bool heads_bookkeeping(std::string_view heading) {
  return has_word(kBookkeeping, plain_heading(heading));
}

}  // namespace broadside::study
