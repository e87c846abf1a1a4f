// What Share offers of a game, and says of it. The desktop's screen and the page's dialog show
// this.
#pragma once

#include <string>

#include "shell/screens/screen.h"

namespace broadside::shell {

struct ShareDetails {
  std::string challenge;  // as JSON
  std::string name;       // "Word Breaker · notes.txt · classic rules"
  std::string privacy;    // empty unless what is shared holds the player's own words or name
  std::string link;       // empty if it would be too long
  std::string link_note;
  std::string qr_note;  // why a link has no QR code; empty if it has one
  bool has_qr_code = false;
  bool link_opens_anywhere = false;  // it fits, and has a web address; if not, the page goes first
  bool is_for_teacher = false;       // it is a sitting, of which only the recording is offered
  std::string page_name;             // of the file that holds the page and the challenge
};

// `base` is the address of a hosted page, if there is one.
ShareDetails share_details(const ShownGame& shown, std::string_view base, Host& host);

// A sitting's is named after its pupil and its deck. The game must have a recording.
File recording_to_share(const ShownGame& shown);

}  // namespace broadside::shell
