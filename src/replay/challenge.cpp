#include "replay/challenge.h"

#include "core/json/fields_json.h"
#include "core/text/strings.h"
#include "game/find_content.h"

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

// Empty if the content is the player's own.
std::string entry_holding(const Match& match, Host& host) {
  const Setup& setup = match.setup();
  for (const CatalogEntry& entry : catalog_of(match.kind(), setup.mode, host)) {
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
              ascii_lowercase(kind.source.label));
}

}  // namespace

WrittenChallenge write_challenge(const Match& match, bool is_assisted, Host& host) {
  const Match fresh(match.kind(), match.setup_again());
  const Setup& setup = fresh.setup();
  const Options options = fresh.stored_options();
  Link link{
      .game = std::string(match.kind().name),
      .rules = setup.mode,
      .rules_version = setup.rules_version,
      .seed = setup.seed,
      .level = setup.level,
      .options = {options.begin(), options.end()},
      .title = printable(setup.content.title, kMaxTitleLength),
      .entry = entry_holding(fresh, host),
      .digest = digest_of(setup.content),
  };
  if (setup.challenge && match.has_kept_its_options()) link.challenge = *setup.challenge;
  if (link.entry.empty()) link.content = *setup.content.text;
  if (match.result() && !is_assisted) link.challenge.to_beat = match.result();
  return {print_fields([&](Fields& json) { link.fields(json); }), !link.content.empty(),
          link.challenge.to_beat};
}

Session read_challenge(const Games& games, std::string_view text, Host& host) {
  Link link;
  parse_fields(text, [&](Fields& json) { link.fields(json); });
  const GameKind* kind = find_game(games, link.game);
  if (kind == nullptr)
    throw Error("this Broadside has no game called \"{}\"", printable(link.game, 20));
  const Options options(link.options.begin(), link.options.end());
  return {*kind,
          {link.rules, link.rules_version, link.seed, link.level, options,
           content_of(link, *kind, options, host), link.challenge}};
}

}  // namespace broadside
