#include "editors/fleet/night_page.h"

#include <utility>

#include "core/error.h"
#include "core/text/sentence.h"
#include "core/text/strings.h"
#include "editors/fleet/model/fault.h"

namespace broadside::editors {

Page page_of_night(pirates::SceneNight night) {
  std::string title = std::exchange(night.name, "");
  return {std::move(title), pirates::write_scene({"", {std::move(night)}})};
}

pirates::SceneNight night_on(const Page& page) {
  pirates::Scene scene = pirates::read_scene(page.text, pirates::SceneSource::draft);
  scene.nights.front().name = printable(trimmed(page.title), pirates::kMaxNameLength);
  return std::move(scene.nights.front());
}

std::string write_fleet(const std::string& name, const Pages& pages) {
  if (std::ssize(pages) > pirates::kMaxNights) {
    throw Error("{}", tr("A fleet has at most {count} nights. Delete some.",
                         {{"count", pirates::kMaxNights}}));
  }
  pirates::Scene scene{printable(trimmed(name), pirates::kMaxNameLength)};
  for (const Page& page : pages) {
    const pirates::SceneNight& night = scene.nights.emplace_back(night_on(page));
    const std::optional<NightFault> fault = fault_in(night, night.fleet());
    if (!fault) continue;
    const NamedValue number("number", std::ssize(scene.nights));
    throw Error("{}", pages.size() == 1
                          ? fault->words
                          : tr("Night {number}: {cause}", {number, {"cause", fault->words}}));
  }
  std::string file = pirates::write_scene(scene);
  // Nights that are each within the limits may not be so together.
  pirates::read_scene(file);
  return file;
}

}  // namespace broadside::editors
