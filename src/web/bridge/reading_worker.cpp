#include "web/bridge/reading_worker.h"

#include "core/json/fields_json.h"
#include "games/all_games.h"
#include "web/bridge/intl_translations.h"
#include "web/bridge/intl_unicode.h"
#include "web/bridge/js_parsers.h"

namespace broadside::web {
namespace {

// All that crosses between the two is JSON, but for the file's bytes and the content's text.
void option_fields(Fields& json, std::string_view name, Options& options) {
  std::vector<std::pair<std::string, std::string>> pairs(options.begin(), options.end());
  json.list(name, pairs, Fields::kMaxCount, [&](auto& option) {
    json.group("", [&] {
      json.text("name", option.first);
      json.text("value", option.second);
    });
  });
  options = {pairs.begin(), pairs.end()};
}

void reading_fields(Fields& json, Reading& reading) {
  option_fields(json, "options", reading.options);
  json.text("encoding", reading.encoding);
  json.text("format", reading.format);
  json.text("mode", reading.mode);
  json.text("columns", reading.columns);
  json.flag("reversed", reading.is_reversed);
  json.optional("heading", reading.has_heading, [&](bool& value) { json.flag("heading", value); });
  json.flag("stored", reading.is_stored);
}

void result_fields(Fields& json, ReadResult& result) {
  Content& content = result.content;
  json.text("failure", result.failure);
  json.flag("undecodable", result.is_undecodable);
  json.text("title", content.title);
  json.text("remark", content.remark);
  json.text("format", content.format);
  json.list("columns", content.columns, Fields::kMaxCount,
            [&](std::string& column) { json.text("", column); });
  option_fields(json, "shaped_by", content.shaped_by);
  json.list("warnings", content.warnings, Fields::kMaxCount,
            [&](std::string& warning) { json.text("", warning); });
}

JsValue request_for(const GameKind& kind, const File& file, Reading reading) {
  JsValue request = JsValue::object();
  request.set("game", std::string(kind.name));
  request.set("name", file.name);
  request.set("bytes", lend(file.bytes).call<JsValue>("slice"));
  request.set("reading", print_fields([&](Fields& out) { reading_fields(out, reading); }));
  return request;
}

class WorkerDecoders final : public Decoders {
 public:
  explicit WorkerDecoders(const JsValue& tools)
      : unicode_(tools["unicode"]), parsers_(tools["parsers"]) {}

  Unicode& unicode() override { return unicode_; }
  documents::Parsers& parsers() override { return parsers_; }

 private:
  IntlUnicode unicode_;
  JsParsers parsers_;
};

}  // namespace

ReadingWorker::ReadingWorker(const JsValue& browser, const GameKind& kind, const File& file,
                             const Reading& reading)
    : name_(file.name),
      job_(browser.call<JsValue>("startReading", request_for(kind, file, reading))) {}

std::optional<ReadResult> ReadingWorker::take_result() {
  const JsValue outcome = job_["outcome"];
  if (outcome.isUndefined()) return std::nullopt;
  job_.set("outcome", JsValue::undefined());
  ReadResult result;
  if (outcome["failure"].isString()) {
    const auto cause = outcome["failure"].as<std::string>();
    result.failure = fmt::format("{}: {}", name_, tr(cause));
    return result;
  }
  parse_fields(outcome["result"].as<std::string>(), [&](Fields& in) { result_fields(in, result); });
  result.content.text = std::make_shared<const std::string>(outcome["text"].as<std::string>());
  return result;
}

JsValue read_file(const JsValue& request, const JsValue& tools) {
  Reading reading{.progress = [&](double share) { tools.call<void>("progress", share); }};
  parse_fields(request["reading"].as<std::string>(),
               [&](Fields& in) { reading_fields(in, reading); });
  const Language players(tools["language"].as<std::string>(),
                         std::make_unique<IntlLocale>(tools["locale"]));
  const LanguageScope scope(players.code() == kEnglish ? Language::english() : players);
  const Games games = all_games();
  WorkerDecoders decoders(tools);
  ReadResult result = try_reading(
      *find_game(games, request["game"].as<std::string>()),
      {request["name"].as<std::string>(), request["bytes"].as<std::string>()}, reading, decoders);

  JsValue outcome = JsValue::object();
  outcome.set("result", print_fields([&](Fields& out) { result_fields(out, result); }));
  outcome.set("text", lend(*result.content.text).call<JsValue>("slice"));
  return outcome;
}

}  // namespace broadside::web
