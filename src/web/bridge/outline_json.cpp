#include "web/bridge/outline_json.h"

#include <array>
#include <nlohmann/json.hpp>

#include "core/json/json.h"
#include "core/text/strings.h"

namespace broadside::web {
namespace {

Json box_json(const Rect& box) {
  return {{"left", box.left}, {"top", box.top}, {"width", box.width}, {"height", box.height}};
}

Json node_json(const Layout::Node& node, const Layout::ScrollArea& area) {
  constexpr std::array kRoles{"none",   "heading", "text",   "button",
                              "toggle", "stepper", "slider", "textBox"};  // by Role
  const Target& target = node.target;
  // A list counts even while it is too short to scroll, so that its nodes never change their
  // parent.
  const bool is_listed = node.scrolls || (area.most == 0 && area.box.grown(1).encloses(node.box));
  return {{"role", kRoles[static_cast<int>(target.role)]},
          {"id", target.id},
          {"label", printable(target.label)},
          {"value", printable(target.value)},
          {"isOn", target.is_on},
          {"isPart", target.is_part},
          {"isListed", is_listed},
          {"box", box_json(is_listed ? node.box.moved(Vec{0, area.offset} - area.box.top_left())
                                     : node.box)}};
}

}  // namespace

std::string outline_json(const shell::App& app) {
  Json all{{"title", app.title()},
           {"notice", app.notice()},
           {"textScale", app.kit().text_scale},
           {"highContrast", app.settings().high_contrast},
           {"nodes", Json::array()}};
  const shell::Outline outline = app.outline();
  const Layout::ScrollArea& area = outline.layout.scroll_area();
  all["focused"] = outline.focused;
  all["list"] = {{"box", box_json(area.box)}, {"offset", area.offset}, {"most", area.most}};
  for (const Layout::Node& node : outline.layout.nodes()) {
    all["nodes"].push_back(node_json(node, area));
  }
  return print_json(all);
}

}  // namespace broadside::web
