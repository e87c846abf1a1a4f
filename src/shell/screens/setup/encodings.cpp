// Choosing the encoding of a text that is not UTF-8, by a line of it in each. Nothing is guessed.
#include <array>

#include "core/text/strings.h"
#include "core/text/utf.h"
#include "shell/screens/parts/menu.h"
#include "shell/screens/setup/open_content.h"

namespace broadside::shell {
namespace {

struct Encoding {
  const char* name;  // both ICU and the browsers know it
  std::string_view used_for;
};

constexpr std::array<Encoding, 2> kWideEncodings{
    {{"UTF-16LE", tr_later("Unicode, from Windows")},
     {"UTF-16BE", tr_later("Unicode, from other systems")}}};
constexpr std::array<Encoding, 14> kByteEncodings{
    {{"windows-1252", tr_later("Western European")},
     {"windows-1250", tr_later("Central European")},
     {"windows-1251", tr_later("Cyrillic")},
     {"gb18030", tr_later("Simplified Chinese")},
     {"Big5", tr_later("Traditional Chinese")},
     {"Shift_JIS", tr_later("Japanese")},
     {"windows-949", tr_later("Korean")},
     {"windows-1256", tr_later("Arabic")},
     {"windows-1255", tr_later("Hebrew")},
     {"windows-1253", tr_later("Greek")},
     {"windows-1254", tr_later("Turkish")},
     {"windows-874", tr_later("Thai")},
     {"KOI8-R", tr_later("Russian, from Unix")},
     {"macintosh", tr_later("Western European, from old Macs")}}};
constexpr std::size_t kSampleBytes = 160;

bool is_beyond_ascii(char byte) {
  return (byte & 0x80) != 0;
}

// From a line near the start with many of the bytes that the encodings differ on. The first such
// byte is often a lone dash or quotation mark, which reads the same in half of them.
std::string_view from_telling_line(std::string_view bytes) {
  constexpr std::size_t kBytesSearched = 65'536;
  constexpr std::ptrdiff_t kEnough = 6;
  const std::size_t first =
      std::find_if(bytes.begin(), bytes.end(), is_beyond_ascii) - bytes.begin();
  const std::size_t end = std::min(bytes.size(), first + kBytesSearched);
  std::size_t best = 0;
  std::ptrdiff_t most = 0;
  for (std::size_t at = first; at < end && most < kEnough;) {
    const std::size_t line_end = std::min(bytes.find_first_of("\r\n", at), bytes.size());
    const std::string_view line = bytes.substr(at, line_end - at);
    if (const auto count = std::count_if(line.begin(), line.end(), is_beyond_ascii); count > most) {
      best = at == first ? 0 : at;
      most = count;
    }
    at = line_end + 1;
  }
  return bytes.substr(best);
}

// From a word or two before the first byte that the encodings differ on.
std::string_view sample_of(std::string_view bytes) {
  constexpr std::size_t kLead = 24;
  const std::size_t first =
      std::find_if(bytes.begin(), bytes.end(), is_beyond_ascii) - bytes.begin();
  std::size_t start = first - std::min(first, kLead);
  const std::size_t line_end = bytes.substr(start, first - start).find_last_of("\r\n>");
  const std::size_t space = bytes.substr(start, first - start).find(' ');
  if (line_end != std::string_view::npos) {
    start += line_end + 1;
  } else if (start > 0 && space != std::string_view::npos) {
    start += space + 1;
  }
  return bytes.substr(start, kSampleBytes);
}

// Nothing if it does not decode. Its last character may be cut in two.
std::optional<std::string> preview_of(std::string_view sample, const char* encoding,
                                      Unicode& unicode) {
  for (std::size_t cut = 0; cut < std::min<std::size_t>(4, sample.size()); ++cut) {
    try {
      const std::u16string text = unicode.decode(sample.substr(0, sample.size() - cut), encoding);
      return std::string(trimmed(printable(to_utf8(text))));
    } catch (const UndecodableText&) {
      continue;
    }
  }
  return std::nullopt;
}

class Encodings final : public Menu {
 public:
  Encodings(App& app, const File& file, std::function<void(std::string)> choose)
      : Menu(app), choose_(std::move(choose)) {
    const auto offer = [&](const auto& encodings, std::string_view sample) {
      for (const Encoding& encoding : encodings) {
        const auto preview = preview_of(sample, encoding.name, app.profile().host.unicode());
        if (preview) offers_.push_back({encoding, *preview});
      }
    };
    // Only UTF-16 has NUL bytes.
    if (file.bytes.find('\0') != std::string::npos) {
      offer(kWideEncodings, std::string_view(file.bytes).substr(0, kSampleBytes));
    } else {
      offer(kByteEncodings, sample_of(from_telling_line(file.bytes)));
    }
  }

  std::string title() const override { return tr("Which line reads right?"); }
  bool is_opening_a_file() const override { return true; }

 private:
  struct Offer {
    Encoding encoding;
    std::string preview;
  };

  void lay_out(ScreenLayout& screen) override {
    const Kit& kit = screen.kit();
    Widget rows =
        column_of(8, kit.note(offers_.empty()
                                  ? tr("No common encoding reads this file, so it may not be text.")
                                  : tr("This file is not UTF-8.")));
    for (const Offer& offer : offers_) {
      const std::string name =
          fmt::format("{} ({})", tr(offer.encoding.used_for), offer.encoding.name);
      const auto choose = [this, encoding = offer.encoding.name] {
        app().pop();
        choose_(encoding);
      };
      rows.add(kit.pressable(
          column_of(0, kit.strong(offer.preview).cut_after(2), kit.note(name)),
          {.role = Target::Role::button, .label = name, .value = offer.preview, .choose = choose}));
    }
    screen.add_page({header(kit), std::move(rows), {}, kWidePage});
  }

  std::vector<Offer> offers_;
  std::function<void(std::string)> choose_;
};

}  // namespace

std::unique_ptr<Screen> encodings_screen(App& app, const File& file,
                                         std::function<void(std::string)> choose) {
  return std::make_unique<Encodings>(app, file, std::move(choose));
}

}  // namespace broadside::shell
