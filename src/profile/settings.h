// The player's settings.
#pragma once

#include <array>
#include <functional>
#include <string>
#include <vector>

#include "core/fields.h"
#include "profile/profile.h"

namespace broadside {

// What a key can be bound to.
enum class Control { left, right, up, down, action, pause };
inline constexpr std::array<std::string_view, 6> kControlNames{"left", "right",  "up",
                                                               "down", "action", "pause"};
// Each of two players at one keyboard has a key for these.
inline constexpr std::array kPairControls{Control::left, Control::right, Control::action};
inline constexpr std::array<std::string_view, 2 * kPairControls.size()> kPairKeyNames{
    "first_left", "first_right", "first_action", "second_left", "second_right", "second_action"};

// How a picker lists a catalog whose entries have ratings.
enum class CatalogOrder { name, shortest, longest, easiest, hardest };
inline constexpr std::array<std::string_view, 5> kCatalogOrderNames{"name", "shortest", "longest",
                                                                    "easiest", "hardest"};

inline constexpr std::string_view kDefaultTheme = "default";
inline constexpr int kLargestTextSize = 200;
inline constexpr std::size_t kMaxNameLength = 60;
inline constexpr std::size_t kMostPlayers = 8;  // who take turns
inline constexpr double kSlowestSpeed = 0.25;
inline constexpr double kFastestSpeed = 4;

struct Settings {
  int volume = 70;  // percent
  bool fullscreen = false;
  double speed = 1;
  std::string theme{kDefaultTheme};
  bool reduced_motion = false;
  bool high_contrast = false;
  // By Control. Keys are named by their place on a US keyboard, whatever the layout.
  std::array<std::string, kControlNames.size()> keys{"Left", "Right", "Up", "Down", "Space", "P"};
  std::array<std::string, kPairKeyNames.size()> pair_keys{"A", "D", "W", "Left", "Right", "Up"};
  bool motion_is_chosen = false;     // until it is, a system that asks for reduced motion gets it
  int text_size = 100;               // percent
  std::string player_name;           // it goes on best scores, and in the recording of a sitting
  std::string team_name;             // it goes on the best scores of two paddles
  std::vector<std::string> players;  // who last took turns, in order; a name may be empty
  std::string link_base;             // the address of a hosted page, which links then lead to
  CatalogOrder set_order = CatalogOrder::name;
  std::string language;  // its code; empty for the system's

  void fields(Fields& file);
  bool operator==(const Settings&) const = default;
};

std::string settings_path(const Profile& profile);

// A setting that is absent or bad has its default, and a bad or unknown one is reported. A file
// that is not a JSON object is kept aside and reported.
Settings load_settings(const Profile& profile);

// Applies `change` to what the file holds now, so that another running copy's changes stay, and
// so does any key that it does not change. A failure is reported, and a file that could not be read
// is never written over.
void store_settings(const Profile& profile, const std::function<void(Settings&)>& change);

}  // namespace broadside
