// What each leg of the tour uses to get about and to make its stops.
#pragma once

#include <functional>
#include <string>

#include "support/test_app.h"

namespace broadside {

class TourGuide {
 public:
  TourGuide(TestApp& shell, bool by_touch, std::function<void(const std::string&)> visit)
      : test_app_(shell), by_touch_(by_touch), visit_(std::move(visit)) {}

  TestApp& shell() const { return test_app_; }

  // A press outside the window puts the device in hand, and does nothing else in a menu.
  void stop(const std::string& name) const {
    shell::App& app = test_app_.app;
    if (app.session() == nullptr) {
      app.handle({shell::Gesture::Kind::press, "", {-9, -9}, by_touch_});
      app.handle({shell::Gesture::Kind::release, "", {-9, -9}, by_touch_});
      for (int frame = 0; frame < 5; ++frame) {
        test_app_.text();
        app.advance(0.001);
      }
    }
    visit_(name);
  }

  void side_trip(const char* label, const std::string& name) const {
    test_app_.choose(label);
    stop(name);
    test_app_.choose("Back");
  }

  // One tick of the game in play, with no frame.
  void step(const Input& input) const { test_app_.app.session()->step(input); }

 private:
  TestApp& test_app_;
  bool by_touch_;
  std::function<void(const std::string&)> visit_;
};

}  // namespace broadside
