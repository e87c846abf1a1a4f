// The panel beside the sea: the six rigs, and what can be done to the chosen ship or its crew.
#pragma once

#include <functional>
#include <string_view>

#include "draw/layout/kit.h"
#include "draw/view.h"
#include "editors/fleet/model/night_draft.h"

namespace broadside::editors {

// What the tools ask of their screen.
class ToolUser {
 public:
  using Edit = std::function<void(NightDraft&)>;

  virtual ~ToolUser() = default;

  // As a step to undo. Work::change_page() explains `merging`.
  virtual void change(const Edit& edit, std::string_view merging) = 0;
  virtual void launch(pirates::Rig rig) = 0;
  virtual void copy_ship() = 0;
  virtual void work_on_crew(bool is_on) = 0;
};

struct FleetTools {
  const Kit& kit;
  double width = 0;
  bool is_roomy = false;  // in height
  Hand hand;
  // These three must outlive the layout.
  const NightDraft& draft;
  ToolUser& user;
  DrawingCache& drawings;

  Widget for_ships() const;
  Widget for_crew() const;

 private:
  Widget rigs() const;
  Widget ship_buttons() const;
  Widget stepper(const std::string& label, std::string value, void (*edit)(NightDraft&, int),
                 bool is_number) const;
};

}  // namespace broadside::editors
