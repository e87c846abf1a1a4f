#include "editors/fleet/kind.h"

#include "core/json/strict_json.h"
#include "editors/fleet/fleet_editor.h"
#include "editors/fleet/night_page.h"
#include "editors/fleet/view/sea_view.h"
#include "games/pirates/voyage/voyage.h"

namespace broadside::editors {
namespace {

Pages night_pages(const Content& content) {
  Pages pages;
  for (pirates::SceneNight& night :
       pirates::Voyage(*content.text, content.seed.value_or(0)).scene_nights()) {
    pages.push_back(page_of_night(std::move(night)));
  }
  return pages;
}

Content fleet_content(const std::string& name, const Pages& pages) {
  const std::string text = content_text(pirates::Route::scene, write_fleet(name, pages));
  return {name, std::make_shared<const std::string>(text)};
}

void draw_night(DisplayList& list, const Rect& box, const Page& page, DrawingCache& drawings) {
  const std::string name = "page " + digest_of_bytes(page.text);
  const auto picture = drawings.drawing(name, [&](DisplayList& sketch) {
    NightDraft draft;
    draft.load(night_on(page));
    sketch = SeaView(name).picture(draft, kShownSea, {}, drawings);
  });
  const Viewport fit = Viewport::fitting(kShownSea, box);
  list.add_scaled(*picture, fit.scale, fit.offset, box);
}

// The writer keeps no comments.
bool has_no_comments(const Content& content) {
  std::string_view json = *content.text;
  json.remove_prefix(json.find('\n') + 1);
  return strict_json(json, true) == json;
}

}  // namespace

EditorKind fleet_editor_kind() {
  return {
      .game = "pirates",
      .mode = "arcade",
      .folder = "scenes",
      .extension = ".json",
      .words = {.new_work = tr_later("New fleet"),
                .about = tr_later("Launch ships for Ghost Pirates, and time their meetings."),
                .first_name = tr_later("My fleet"),
                .pages = tr_later("Nights"),
                .add_page = tr_later("Add a night"),
                .any_page = tr_later("Any night")},
      .page_aspect = kSeaAspect,
      .blank_page = [] { return page_of_night({}); },
      .pages_of = night_pages,
      .write_file = write_fleet,
      .content_of = fleet_content,
      .check_page = [](const Page& page) { night_on(page); },
      .is_empty = [](const Page& page) { return night_on(page).fleet().empty(); },
      .draw_page = draw_night,
      .open = fleet_editor_screen,
      .can_write_all = has_no_comments,
  };
}

}  // namespace broadside::editors
