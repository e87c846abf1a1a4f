#include "games/pirates/kind.h"

#include "core/assets.h"
#include "core/date.h"
#include "core/fields_json.h"
#include "core/utf.h"
#include "games/pirates/rules/ghost_pirates.h"

namespace broadside::pirates {
namespace {

Content content_of(std::string title, Route route, std::string_view scene) {
  return {std::move(title), std::make_shared<const std::string>(content_text(route, scene))};
}

CatalogEntry built_in(const char* name, const std::string& title, const char* note, Route route) {
  const char* asset = route == Route::scene ? "scenes/classic.json" : "scenes/shipyard.json";
  return {name, title, note, [=] { return content_of(title, route, assets().at(asset)); }};
}

std::vector<CatalogEntry> catalog(Rules rules, Host& host) {
  if (rules == Rules::classic) {
    return {built_in("classic", "Three Ships", "Nine ghosts in top hats", Route::scene)};
  }
  const int today = host.today();
  CatalogEntry daily = built_in("daily", "Daily " + date_text(today),
                                "One fleet, the same for everyone today", Route::daily);
  daily.seed = today;
  return {built_in("voyage", "The Voyage", "Twelve nights, three stars each", Route::voyage),
          built_in("open-sea", "Open Sea", "Twelve fleets, new every time", Route::open_sea),
          daily};
}

bool recognises(const File& file) {
  std::string start = file.bytes.substr(0, 4096);
  std::erase(start, '\0');  // which lets UTF-16 through
  const std::size_t brace = start.find_first_not_of(" \t\r\n\xef\xbb\xbf\xff\xfe");
  return brace != std::string::npos && start[brace] == '{' &&
         start.find("\"ships\"") != std::string::npos;
}

Content read(const File& file, const std::string& encoding, Host& host) {
  const std::string text = to_utf8(host.unicode().decode(file.bytes, encoding));
  return content_of(read_scene(text).name, Route::scene, text);
}

// Of a voyage, it describes the first night.
std::string inspect(const Content& content) {
  const Night night = Voyage(*content.text, 0).night(1);
  std::string name = content.title;
  int ships = static_cast<int>(night.fleet.size());
  int heads = count_heads(night.fleet);
  int par = night.par();
  return print_fields([&](Fields& report) {
    report.text("name", name);
    report.integer("ships", ships);
    report.integer("heads", heads);
    report.integer("par", par);
  });
}

std::unique_ptr<Game> start(const Setup& setup) {
  return std::make_unique<GhostPirates>(setup);
}

}  // namespace

GameKind kind() {
  return {.name = "pirates",
          .title = "Ghost Pirates",
          .tagline = "Sink the moonlit fleet in the fewest clicks.",
          .how_to_play = {"Click every ghost's head to sink its ship. Each click counts, hit or "
                          "miss. Or aim with the arrow keys and press Space.",
                          "One click hits every head under it. Wait for heads to cross, take them "
                          "together, and make par for three stars."},
          .level_word = "Night",
          .fewest_wins = true,
          .is_pointed_at = true,
          .source = {.noun = "scene",
                     .flag = "--scene",
                     .label = "Fleet",
                     .help = "A scene file to play, or voyage, open-sea or daily",
                     .advice = "Drop a scene file here to play ships of your own.",
                     .max_bytes = kMaxSceneBytes,
                     .catalog = catalog,
                     .recognises = recognises,
                     .read = read,
                     .inspect = inspect},
          .start = start};
}

}  // namespace broadside::pirates
