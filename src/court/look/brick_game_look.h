// The sounds and effects of the brick games' events. Each game draws its own field.
#pragma once

#include "draw/look.h"

namespace broadside::court {

class BrickGameLook : public Look {
 public:
  void show(const Event& event, Effects& effects) const override;
  std::string_view sound(const Event& event) const override;

 private:
  // Of what flies from the brick that has just broken.
  virtual Colour colour_of_broken(const Event& event) const;
};

}  // namespace broadside::court
