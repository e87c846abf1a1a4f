#include "desktop/os/icu_unicode.h"

#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/ucnv.h>
#include <unicode/uscript.h>

#include <algorithm>
#include <array>

#include "core/error.h"
#include "core/text/strings.h"

namespace broadside::desktop {
namespace {

bool failed(UErrorCode status) {
  return U_FAILURE(status) != 0;
}

void check(UErrorCode status) {
  if (failed(status)) throw Error("ICU failed with {}", u_errorName(status));
}

bool is_of_script(UChar32 code_point, std::initializer_list<UScriptCode> scripts) {
  return std::any_of(scripts.begin(), scripts.end(), [&](UScriptCode script) {
    return uscript_hasScript(code_point, script) != 0;
  });
}

char plain_letter(UChar32 letter) {
  UErrorCode status = U_ZERO_ERROR;
  icu::UnicodeString parts;
  const bool has_parts =
      icu::Normalizer2::getNFDInstance(status)->getDecomposition(letter, parts) != 0;
  const UChar32 plain = u_tolower(has_parts ? parts.char32At(0) : letter);
  return plain >= 'a' && plain <= 'z' ? static_cast<char>(plain) : '\0';
}

Character::Sign sign_of(UChar32 point) {
  using Sign = Character::Sign;
  const std::uint32_t category = U_GET_GC_MASK(point);
  const auto has = [point](UProperty property) {
    return u_hasBinaryProperty(point, property) != 0;
  };
  if (has(UCHAR_WHITE_SPACE)) return Sign::space;
  if ((category & (U_GC_CF_MASK | U_GC_MN_MASK | U_GC_ME_MASK)) != 0) return Sign::zero_width;
  if ((category & (U_GC_PS_MASK | U_GC_PI_MASK)) != 0) return Sign::opening;
  if ((category & (U_GC_PE_MASK | U_GC_PF_MASK)) != 0) return Sign::closing;
  if (has(UCHAR_S_TERM)) return Sign::full_stop;
  if (has(UCHAR_TERMINAL_PUNCTUATION)) return Sign::comma;
  return has(UCHAR_EMOJI_PRESENTATION) ? Sign::emoji : Sign::other;
}

}  // namespace

std::u16string IcuUnicode::decode(std::string_view bytes, const std::string& encoding) {
  UErrorCode status = U_ZERO_ERROR;
  std::string name = encoding.empty() ? "UTF-8" : encoding;
  Owned<UConverter, ucnv_close> converter(ucnv_open(name.c_str(), &status));
  if (failed(status)) {
    throw Error("\"{}\" is no encoding known here; try --encoding latin1, windows-1252 or utf-16le",
                printable(name, 40));
  }
  std::int32_t mark_length = 0;
  const auto size = static_cast<std::int32_t>(bytes.size());
  if (const char* marked = ucnv_detectUnicodeSignature(bytes.data(), size, &mark_length, &status)) {
    name = marked;
    converter.reset(ucnv_open(marked, &status));
  }
  ucnv_setToUCallBack(converter.get(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr, &status);
  check(status);

  std::u16string text;
  text.reserve(bytes.size());
  std::array<char16_t, 4096> block{};
  const char* next = bytes.data() + mark_length;
  do {
    status = U_ZERO_ERROR;
    char16_t* end = block.data();
    ucnv_toUnicode(converter.get(), &end, block.data() + block.size(), &next, bytes.data() + size,
                   nullptr, 1, &status);
    text.append(block.data(), end);
  } while (status == U_BUFFER_OVERFLOW_ERROR);
  if (!failed(status)) return text;

  std::array<char, 32> bad{};
  auto bad_length = static_cast<std::int8_t>(bad.size());
  status = U_ZERO_ERROR;
  ucnv_getInvalidChars(converter.get(), bad.data(), &bad_length, &status);
  throw UndecodableText("the bytes at offset {} are not {}", next - bytes.data() - bad_length,
                        name);
}

std::u16string IcuUnicode::compose(std::u16string_view text) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::UnicodeString borrowed(0, text.data(), static_cast<std::int32_t>(text.size()));
  const icu::UnicodeString composed =
      icu::Normalizer2::getNFCInstance(status)->normalize(borrowed, status);
  check(status);
  return {composed.getBuffer(), static_cast<std::size_t>(composed.length())};
}

Character IcuUnicode::classify(char32_t code_point) {
  const auto point = static_cast<UChar32>(code_point);
  const std::uint32_t category = U_GET_GC_MASK(point);
  if ((category & U_GC_M_MASK) != 0) return {.kind = Character::Kind::mark, .sign = sign_of(point)};
  if ((category & U_GC_ND_MASK) != 0) return {Character::Kind::digit};
  if ((category & U_GC_L_MASK) == 0) return {.sign = sign_of(point)};

  const bool is_han_or_kana =
      is_of_script(point, {USCRIPT_HAN, USCRIPT_HIRAGANA, USCRIPT_KATAKANA});
  const UCharDirection direction = u_charDirection(point);
  UErrorCode status = U_ZERO_ERROR;
  const UScriptCode script = uscript_getScript(point, &status);
  return {.kind = Character::Kind::letter,
          .wide = is_han_or_kana || script == USCRIPT_HANGUL,
          .unspaced = is_han_or_kana || script == USCRIPT_THAI || script == USCRIPT_LAO ||
                      script == USCRIPT_KHMER || script == USCRIPT_MYANMAR,
          .right_to_left = direction == U_RIGHT_TO_LEFT || direction == U_RIGHT_TO_LEFT_ARABIC,
          .plain = plain_letter(point),
          .lower = u_tolower(point) == point ? 0 : static_cast<char32_t>(u_tolower(point)),
          .is_small = (category & U_GC_LL_MASK) != 0};
}

std::vector<std::size_t> IcuUnicode::word_ends(std::u16string_view text) {
  return ends(words_, UBRK_WORD, text);
}

std::vector<std::size_t> IcuUnicode::cluster_ends(std::u16string_view text) {
  return ends(clusters_, UBRK_CHARACTER, text);
}

std::vector<std::size_t> IcuUnicode::ends(Breaker& breaker, UBreakIteratorType type,
                                          std::u16string_view text) {
  UErrorCode status = U_ZERO_ERROR;
  // The root locale, so that the player's own changes nothing.
  if (!breaker) breaker.reset(ubrk_open(type, "", nullptr, 0, &status));
  check(status);
  ubrk_setText(breaker.get(), text.data(), static_cast<std::int32_t>(text.size()), &status);
  check(status);
  std::vector<std::size_t> found;
  found.reserve(text.size());
  for (int end = ubrk_next(breaker.get()); end != UBRK_DONE; end = ubrk_next(breaker.get())) {
    found.push_back(end);
  }
  return found;
}

}  // namespace broadside::desktop
