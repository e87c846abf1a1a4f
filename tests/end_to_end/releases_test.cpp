// The program still answers every call in each release's transcripts as that release did.
#include <filesystem>
#include <fstream>
#include <nlohmann/json.hpp>

#include "core/json/json.h"
#include "core/text/strings.h"
#include "end_to_end/process.h"

namespace broadside {
namespace {

namespace fs = std::filesystem;

// `now` may have more keys than `released`, at any depth.
void expect_all_of(const Json& released, const Json& now, const std::string& place) {
  if (released.is_object() && now.is_object()) {
    for (const auto& item : released.items()) {
      expect_all_of(item.value(), now.value(item.key(), Json()), place + '.' + item.key());
    }
  } else if (released.is_array() && now.is_array() && released.size() == now.size()) {
    for (std::size_t at = 0; at < now.size(); ++at) expect_all_of(released[at], now[at], place);
  } else if (place.ends_with(".recording") && now.is_string()) {
    // The data folder has moved since, and a score's path follows it.
    EXPECT_EQ(file_name(now.get<std::string>()), file_name(released.get<std::string>()));
  } else {
    EXPECT_EQ(now, released) << place;
  }
}

void repeat_call(const Json& call, const fs::path& release) {
  const Scratch scratch;
  fs::copy(release, scratch.path(""), fs::copy_options::recursive);
  fs::copy(release / "profile", scratch.path(""), fs::copy_options::recursive);
  fs::current_path(scratch.path(""));
  const Finished run = run_broadside(call["arguments"].get<Arguments>(),
                                     scratch.write("input", call["input"].get<std::string>()));
  fs::current_path(release);

  Json output = Json::array();
  for (std::string_view rest = run.out; !rest.empty();) {
    output.push_back(parse_json(take_until(rest, '\n')));
  }
  EXPECT_EQ(run.status, call["status"]) << call["arguments"] << run.err;
  expect_all_of(call["output"], output, print_json(call["arguments"]));
}

// Each is a file in a release's folder of transcripts.
class Transcripts : public testing::TestWithParam<const char*> {};

TEST_P(Transcripts, AreStillTrue) {
  const fs::path path = released(GetParam());
  std::ifstream transcript(path);
  int calls = 0;
  for (std::string line; std::getline(transcript, line); ++calls) {
    repeat_call(parse_json(line), path.parent_path().parent_path());
  }
  EXPECT_GT(calls, 0);
}

INSTANTIATE_TEST_SUITE_P(
    Released, Transcripts,
    testing::Values("1.0/transcripts/commands.jsonl", "1.0/transcripts/recordings.jsonl",
                    "1.0/transcripts/bots.jsonl", "2.0/transcripts/commands.jsonl",
                    "2.0/transcripts/recordings.jsonl", "2.0/transcripts/bots.jsonl",
                    "2.0/transcripts/links.jsonl"));

}  // namespace
}  // namespace broadside
