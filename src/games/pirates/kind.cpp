#include "games/pirates/kind.h"

#include "core/json/strict_json.h"
#include "core/text/date.h"
#include "core/text/strings.h"
#include "core/text/utf.h"
#include "games/pirates/content/scene_file/looks_like_scene.h"
#include "games/pirates/content/shipyard.h"
#include "games/pirates/look/pirates_look.h"

namespace broadside::pirates {
namespace {

Content content_of(std::string title, Route route, std::string_view scene) {
  return {std::move(title), std::make_shared<const std::string>(content_text(route, scene))};
}

CatalogEntry built_in(const char* name, const std::string& title, const std::string& note,
                      Route route) {
  const char* asset = route == Route::scene ? "scenes/classic.json" : "scenes/shipyard.json";
  return {name, title, note,
          [=](const Reading& /*reading*/) { return content_of(title, route, assets().at(asset)); }};
}

CatalogEntry daily_fleet(int date) {
  CatalogEntry daily = built_in("daily", "Daily " + date_text(date),
                                tr("One fleet for all, new at 0:00 UTC"), Route::daily);
  daily.open = [date, open = daily.open](const Reading& reading) {
    Content content = open(reading);
    content.seed = date;
    return content;
  };
  return daily;
}

Content scene_content(const File& file, const Reading& reading, Unicode& unicode) {
  const std::string text = reading.encoding.empty()
                               ? decode_json(file.bytes, unicode)
                               : to_utf8(unicode.decode(file.bytes, reading.encoding));
  return content_of(read_scene(text).name, Route::scene, text);
}

std::vector<CatalogEntry> own_scenes(Host& host) {
  constexpr std::string_view kEnding = ".json";
  std::vector<CatalogEntry> scenes;
  if (host.data_folder().empty()) return scenes;
  const std::string folder = host.data_folder() + "/scenes";
  for (const std::string& file : host.list_folder(folder)) {
    if (file.starts_with('.') || !file.ends_with(kEnding)) continue;
    const std::string name = file.substr(0, file.size() - kEnding.size());
    const auto open = [&host, path = fmt::format("{}/{}", folder, file)](const Reading& reading) {
      const File whole = host.read_whole_file(path, kMaxSceneBytes);
      return at_place(path, [&] { return scene_content(whole, reading, host.unicode()); });
    };
    scenes.push_back({name, printable(name), tr("Yours"), open, true});
  }
  return scenes;
}

// The player's own scenes come straight after the default.
std::vector<CatalogEntry> catalog(std::string_view mode, Host& host) {
  std::vector<CatalogEntry> fleets = own_scenes(host);
  if (mode == "classic") {
    fleets.insert(fleets.begin(),
                  built_in("classic", "Three Ships", tr("Nine ghosts in top hats"), Route::scene));
    return fleets;
  }
  fleets.insert(fleets.begin(), built_in("voyage", "The Voyage",
                                         tr("Twelve nights, three stars each"), Route::voyage));
  fleets.push_back(
      built_in("open-sea", "Open Sea", tr("Twelve fleets, new every time"), Route::open_sea));
  fleets.push_back(daily_fleet(utc_date(host.now())));
  return fleets;
}

bool recognises(const File& file) {
  return looks_like_scene(file.bytes);
}

Content read(const File& file, const Reading& reading, Decoders& decoders) {
  return scene_content(file, reading, decoders.unicode());
}

// Of a built-in voyage, it describes the first night.
void inspect(const Content& content, JsonWriter& out) {
  struct Figures {
    std::string name;
    std::int64_t ships = 0;
    std::int64_t heads = 0;
    std::int64_t par = 0;
  };
  const Voyage voyage(*content.text, 0);
  const int last = voyage.route() == Route::scene ? voyage.last_night(1) : 1;
  std::vector<Figures> nights;
  Figures all{content.title};
  for (int number = 1; number <= last; ++number) {
    const Night night = voyage.night(number);
    nights.push_back({night.title, std::ssize(night.fleet), count_heads(night.fleet), night.par()});
    all.ships += nights.back().ships;
    all.heads += nights.back().heads;
    all.par += nights.back().par;
  }
  const auto write = [&](const Figures& figures) {
    out.text("name", figures.name);
    out.whole("ships", figures.ships);
    out.whole("heads", figures.heads);
    out.whole("par", figures.par);
  };
  write(all);
  out.list("nights", nights, write);
}

std::vector<Mode> modes() {
  const auto start = start_with_look<GhostPirates, PiratesLook>;
  return {{.name = "classic",
           .how_to_play =
               tr_later("Hit every ghost's head to sink its ship. Each click counts, hit or miss."),
           .start = start},
          {.name = "arcade",
           .how_to_play =
               tr_later("One click hits every head under it. Wait for heads to cross, take them "
                        "together, and make par for three stars."),
           .start = start}};
}

}  // namespace

GameKind kind() {
  return {.name = "pirates",
          .title = tr_later("Ghost Pirates"),
          .tagline = tr_later("Sink the moonlit fleet in the fewest clicks."),
          .level_words = {.name = tr_later("Night"),
                          .numbered = tr_later("Night {number}"),
                          .among = tr_later("Night {number} of {count}"),
                          .count = CountedSentence("{count} night", "{count} nights"),
                          .cleared = tr_later("{cleared} of {count} nights won"),
                          .choose = tr_later("Choose a night"),
                          .retry = tr_later("Retry night {number}")},
          .ranked_tally = "clicks",
          .fewest_wins = true,
          .is_pointed_at = true,
          .modes = modes(),
          .suggested_mode = "arcade",
          .source = {.noun = "scene",
                     .flag = "--scene",
                     .label = tr_later("Fleet"),
                     .choose = tr_later("Choose a fleet"),
                     .help = "A fleet's file to play, or voyage, open-sea or daily",
                     .advice = tr_later("Drop a fleet's file here to play ships of your own."),
                     .max_bytes = kMaxSceneBytes,
                     .catalog = catalog,
                     .recognises = recognises,
                     .read = read,
                     .inspect = inspect}};
}

}  // namespace broadside::pirates
