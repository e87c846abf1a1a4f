// Printing JSON.
#include <gtest/gtest.h>

#include <cmath>
#include <nlohmann/json.hpp>

#include "core/json/fields_json.h"
#include "core/json/json_writer.h"

namespace broadside {
namespace {

TEST(JsonWriter, PrintsWhatTheLibraryWould) {
  const std::string awkward = "a \"quote\", a \\, a\nbreak, \x7f, caf\xc3\xa9 and \xff";
  const std::string printed = print_object([&](JsonWriter& out) {
    out.box("box", {-0.0, 22.5, 3e9, -1.7976931348623157e308});
    out.open_list("list");
    for (const double number : {50.0, -2.0, 0.1, 1e-7, HUGE_VAL}) out.number("", number);
    out.open_object("");
    out.close();
    out.text("", "[");
    out.whole("", INT64_MIN);
    out.close();
    out.text(awkward, awkward);
  });
  const Json same{{"box", {-0.0, 22.5, 3e9, -1.7976931348623157e308}},
                  {"list", {50.0, -2.0, 0.1, 1e-7, HUGE_VAL, Json::object(), "[", INT64_MIN}},
                  {awkward, awkward}};
  EXPECT_EQ(printed, print_json(same));
}

TEST(UsersText, HasItsControlsEscapedInJsonAndReadsBackTheSame) {
  std::string text = std::string("é\x1b\x7f\u009b\u2028…") + std::string{'\xe2', '\x80', '\xae'};
  const std::string json = print_fields([&](Fields& out) { out.text("text", text); });
  EXPECT_EQ(json, R"({"text":"é\u001b\u007f\u009b\u2028…\u202e"})");
  std::string read;
  parse_fields(json, [&](Fields& in) { in.text("text", read); });
  EXPECT_EQ(read, text);
}

}  // namespace
}  // namespace broadside
