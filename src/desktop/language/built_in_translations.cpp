#include "desktop/language/built_in_translations.h"

#include <dlfcn.h>
#include <glib.h>
#include <unicode/udat.h>
#include <unicode/unum.h>
#include <unicode/upluralrules.h>

#include <array>
#include <chrono>

#include "core/error.h"
#include "core/text/utf.h"
#include "desktop/language/catalogue.h"

namespace broadside::desktop {
namespace {

// Loaded when first needed. Linked, this part of ICU would add to every start in English too.
template <class Function>
Function* from_icu(const char* name) {
  constexpr const char* kLibrary = "libicui18n.so." U_ICU_VERSION_SHORT;
  static void* const library = dlopen(kLibrary, RTLD_LAZY);
  void* function = library == nullptr ? nullptr : dlsym(library, name);
  if (function == nullptr) throw Error("other languages need {}, which is missing", kLibrary);
  return reinterpret_cast<Function*>(function);
}

// ICU's headers add its version to each name, so the name is expanded before it is quoted.
#define ICU_I18N(function) from_icu<decltype(function)>(G_STRINGIFY(function))

// Calls an ICU function whose last parameter is its status.
template <class Function, class... Arguments>
auto call_icu(Function* function, Arguments... arguments) {
  UErrorCode status = U_ZERO_ERROR;
  auto result = function(arguments..., &status);
  if (U_FAILURE(status) != 0) throw Error("ICU failed with {}", u_errorName(status));
  return result;
}

// `write` takes a buffer and its size, and returns the length.
template <class Write>
std::string text_from(Write write) {
  std::array<UChar, 100> buffer{};
  const std::size_t length = write(buffer.data(), static_cast<int>(buffer.size()));
  return to_utf8(std::u16string_view(buffer.data(), length));
}

std::shared_ptr<UPluralRules> open_plurals(const std::string& id) {
  return {call_icu(ICU_I18N(uplrules_open), id.c_str()), ICU_I18N(uplrules_close)};
}

std::shared_ptr<UNumberFormat> open_numbers(const std::string& id) {
  return {call_icu(ICU_I18N(unum_open), UNUM_DECIMAL, nullptr, 0, id.c_str(), nullptr),
          ICU_I18N(unum_close)};
}

// In UTC, since what it is given is local already.
std::shared_ptr<UDateFormat> open_dates(const std::string& id, UDateFormatStyle time,
                                        UDateFormatStyle date) {
  return {call_icu(ICU_I18N(udat_open), time, date, id.c_str(), u"UTC", -1, nullptr, 0),
          ICU_I18N(udat_close)};
}

std::string moment_text(const UDateFormat* format, std::chrono::milliseconds since_1970) {
  return text_from([&](UChar* to, int room) {
    return call_icu(ICU_I18N(udat_format), format, static_cast<UDate>(since_1970.count()), to, room,
                    nullptr);
  });
}

class IcuLocale final : public Locale {
 public:
  // The field, the keys and the clocks have Western digits, so every language keeps to them.
  IcuLocale(const std::string& code, std::string_view catalogue)
      : id_(code + "@numbers=latn"), catalogue_(catalogue) {}

  std::string translation(std::string_view key) const override {
    return std::string(catalogue_.find(key));
  }

  std::string plural_category(std::int64_t count) const override {
    return text_from([&](UChar* to, int room) {
      return call_icu(ICU_I18N(uplrules_select), plurals_.get(), static_cast<double>(count), to,
                      room);
    });
  }

  std::string number(double value) const override {
    return text_from([&](UChar* to, int room) {
      return call_icu(ICU_I18N(unum_formatDouble), numbers_.get(), value, to, room, nullptr);
    });
  }

  std::string date(int day) const override {
    if (!dates_) dates_ = open_dates(id_, UDAT_NONE, UDAT_MEDIUM);
    const std::chrono::sys_days days =
        std::chrono::year(day / 10'000) / (day / 100 % 100) / (day % 100);
    return moment_text(dates_.get(), days.time_since_epoch());
  }

  std::string time_of_day(int hour, int minute) const override {
    if (!times_) times_ = open_dates(id_, UDAT_SHORT, UDAT_NONE);
    return moment_text(times_.get(), std::chrono::minutes(60 * hour + minute));
  }

 private:
  std::string id_;
  Catalogue catalogue_;
  std::shared_ptr<UPluralRules> plurals_ = open_plurals(id_);
  std::shared_ptr<UNumberFormat> numbers_ = open_numbers(id_);
  // These are slow to open, and only screens use them.
  mutable std::shared_ptr<UDateFormat> dates_;
  mutable std::shared_ptr<UDateFormat> times_;
};

}  // namespace

std::vector<std::string> BuiltInTranslations::codes() const {
  std::vector<std::string> all;
  for (const Asset& asset : assets().in("languages")) {
    all.emplace_back(asset.name.substr(0, asset.name.rfind('.')));
  }
  return all;
}

std::unique_ptr<Locale> BuiltInTranslations::open(const std::string& code) const {
  return std::make_unique<IcuLocale>(code, assets().at("languages/" + code + ".mo"));
}

std::vector<std::string> BuiltInTranslations::preferred() const {
  std::vector<std::string> names;
  for (const char* const* name = g_get_language_names(); *name != nullptr; ++name) {
    names.emplace_back(*name);
  }
  return names;
}

}  // namespace broadside::desktop
