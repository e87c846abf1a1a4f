#include "replay/share/challenge.h"

#include "core/json/fields_json.h"
#include "core/text/strings.h"
#include "game/find_content.h"
#include "study/sitting.h"

namespace broadside {
namespace {

constexpr int kLinkFormat = 1;
constexpr std::size_t kMaxOptions = 16;

struct Link {
  std::string game;
  std::string rules;
  int rules_version = 0;
  std::uint64_t seed = 0;
  int level = 1;
  std::vector<std::pair<std::string, std::string>> options;
  std::string title;
  std::string entry;    // the name of built-in content,
  std::string content;  // or else the content itself
  std::string digest;
  Challenge challenge;

  void fields(Fields& json) {
    json.format(kLinkFormat);
    json.text("game", game);
    json.text("rules", rules);
    json.integer("rules_version", rules_version, 1);
    json.bits("seed", seed);
    json.integer("level", level, 1);
    json.list("options", options, kMaxOptions, [&](auto& option) {
      json.group("", [&] {
        json.text("name", option.first);
        json.text("value", option.second);
      });
    });
    json.text("title", title);
    json.text("offer", entry);
    json.text("content", content);
    json.text("digest", digest);
    challenge_fields(json, challenge);
  }
};

// Stands for the device that a link is opened on, which has none of this one's files.
class HostWithoutFiles final : public Host {
 public:
  explicit HostWithoutFiles(Host& lender) : lender_(lender) {}

  Unicode& unicode() override { return lender_.unicode(); }
  Compressor& compressor() override { return lender_.compressor(); }
  File read_file(const std::string& path, std::size_t /*most*/) override {
    throw Error("{}: there is no such file", path);
  }
  std::size_t size_of(const std::string& /*path*/) override { return 0; }
  bool exists(const std::string& /*path*/) override { return false; }
  std::vector<std::string> list_folder(const std::string& /*folder*/) override { return {}; }
  std::string data_folder() override { return ""; }
  std::time_t now() override { return lender_.now(); }

 private:
  Host& lender_;
};

// Empty unless the content is built in.
std::string entry_holding(const GameKind& kind, const Setup& setup, Host& host) {
  HostWithoutFiles elsewhere(host);
  for (const CatalogEntry& entry : catalog_of(kind, setup.mode, elsewhere)) {
    if (*entry.open({setup.options}).text == *setup.content.text) return entry.name;
  }
  return "";
}

// Built-in content is found by its digest, so it may be renamed or moved among the others.
Content content_of(const Link& link, const GameKind& kind, const Options& options, Host& host) {
  Content content{printable(link.title, kMaxTitleLength),
                  std::make_shared<const std::string>(link.content)};
  if (digest_of(content) == link.digest) return content;
  for (const CatalogEntry& entry : catalog_of(kind, link.rules, host)) {
    content.text = entry.open({options}).text;
    if (digest_of(content) == link.digest) return content;
  }
  throw Error("its {} is not the one that this Broadside has; ask for a new link",
              kind.source_for(link.rules).noun_in_sentence());
}

Setup setup_without_pupil(const Match& match) {
  Setup setup = match.setup_again();
  if (const auto* quiz = dynamic_cast<const study::Quiz*>(&match.game())) {
    setup.content.text = std::make_shared<const std::string>(
        study::write_sitting({.questions = quiz->sitting().questions}));
  }
  return setup;
}

// `options` are those of `setup` that go in the link.
WrittenChallenge written_challenge(const GameKind& kind, const Setup& setup, const Options& options,
                                   const Challenge& challenge, Host& host) {
  Link link{
      .game = std::string(kind.name),
      .rules = setup.mode,
      .rules_version = setup.rules_version,
      .seed = setup.seed,
      .level = setup.level,
      .options = {options.begin(), options.end()},
      .title = printable(setup.content.title, kMaxTitleLength),
      .entry = entry_holding(kind, setup, host),
      .digest = digest_of(setup.content),
      .challenge = challenge,
  };
  if (link.entry.empty()) link.content = *setup.content.text;
  return {print_fields([&](Fields& json) { link.fields(json); }), !link.content.empty(),
          challenge.to_beat};
}

}  // namespace

WrittenChallenge write_challenge(const Match& match, bool is_assisted, Host& host) {
  const Match fresh(match.kind(), setup_without_pupil(match));
  const Setup& setup = fresh.setup();
  Challenge challenge;
  if (setup.challenge && match.has_kept_its_options()) challenge = *setup.challenge;
  if (match.result() && !is_assisted) challenge.to_beat = match.result();
  return written_challenge(match.kind(), setup, fresh.stored_options(), challenge, host);
}

WrittenChallenge write_deck_challenge(const Match& dealt, const Content& deck, Host& host) {
  Setup setup = dealt.setup();
  setup.content = deck;
  Options options = setup.options;
  for (const Option& option : dealt.mode().options) {
    if (!option.on_tall_screen.empty()) options.erase(std::string(option.name));
  }
  return written_challenge(dealt.kind(), setup, options, {}, host);
}

bool SharedGame::is_deck() const {
  const Mode* mode = kind.find_mode(setup.mode);
  return mode != nullptr && mode->prepare != nullptr && study::is_deck(*setup.content.text);
}

SharedGame read_challenge(const Games& games, std::string_view text, Host& host) {
  Link link;
  parse_fields(text, [&](Fields& json) { link.fields(json); });
  const GameKind& kind = game_called(games, link.game);
  const Options options(link.options.begin(), link.options.end());
  SharedGame shared{kind,
                    {link.rules, link.rules_version, link.seed, link.level, options,
                     content_of(link, kind, options, host), link.challenge}};
  if (shared.is_deck()) {
    // Each player is dealt a sitting of their own, so there is no game to keep the same.
    shared.setup.rules_version = Setup::kNewGame;
    shared.setup.challenge.reset();
  }
  // Starting it throws if the rules cannot play it.
  const Match trial(kind, shared.setup);
  return shared;
}

}  // namespace broadside
