#include "replay/challenge.h"

#include "core/fields_json.h"
#include "core/strings.h"
#include "game/find_content.h"

namespace broadside {
namespace {

constexpr int kFormat = 1;
constexpr std::size_t kMaxOptions = 16;

struct Challenge {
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

  void fields(Fields& link) {
    link.format(kFormat);
    link.text("game", game);
    link.text("rules", rules);
    link.integer("rules_version", rules_version, 1);
    link.bits("seed", seed);
    link.integer("level", level, 1);
    link.list("options", options, kMaxOptions, [&](auto& option) {
      link.group("", [&] {
        link.text("name", option.first);
        link.text("value", option.second);
      });
    });
    link.text("title", title);
    link.text("offer", entry);
    link.text("content", content);
    link.text("digest", digest);
  }
};

// Empty if no offer is sure to give the same content: one with a seed may change from day to day.
std::string offer_giving(const GameKind& kind, const Setup& setup, Host& host) {
  for (const CatalogEntry& entry : catalog_of(kind, setup.mode, host)) {
    if (*entry.open({setup.options}).text == *setup.content.text) return entry.name;
  }
  return "";
}

Content content_of(const Challenge& challenge, const GameKind& kind, Host& host) {
  const Reading reading{{challenge.options.begin(), challenge.options.end()}};
  Content content{printable(challenge.title, kMaxTitleLength),
                  std::make_shared<const std::string>(challenge.content)};
  for (const CatalogEntry& entry : catalog_of(kind, challenge.rules, host)) {
    if (entry.name == challenge.entry) content.text = entry.open(reading).text;
  }
  if (digest_of(content) != challenge.digest) {
    throw Error("its {} is not the one that this Broadside has; ask for a new link",
                ascii_lowercase(kind.source.label));
  }
  return content;
}

}  // namespace

std::string write_challenge(const GameKind& kind, const Setup& setup, Host& host) {
  Challenge challenge{.game = std::string(kind.name),
                      .rules = std::string(setup.mode),
                      .rules_version = setup.rules_version,
                      .seed = setup.seed,
                      .level = setup.level,
                      .options = {setup.options.begin(), setup.options.end()},
                      .title = printable(setup.content.title, kMaxTitleLength),
                      .entry = offer_giving(kind, setup, host),
                      .digest = digest_of(setup.content)};
  if (challenge.entry.empty()) challenge.content = *setup.content.text;
  return print_fields([&](Fields& link) { challenge.fields(link); });
}

Session read_challenge(const Games& games, std::string_view json, Host& host) {
  Challenge challenge;
  parse_fields(json, [&](Fields& link) { challenge.fields(link); });
  const GameKind* kind = find_game(games, challenge.game);
  if (kind == nullptr)
    throw Error("this Broadside has no game called \"{}\"", printable(challenge.game, 20));
  return {*kind,
          {challenge.rules, challenge.rules_version, challenge.seed, challenge.level,
           Options(challenge.options.begin(), challenge.options.end()),
           content_of(challenge, *kind, host)}};
}

}  // namespace broadside
