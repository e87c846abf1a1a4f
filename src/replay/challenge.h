// What a challenge link carries, before page/link.js compresses it: all that a friend needs to
// start the same game. docs/browser.md describes the format.
#pragma once

#include <string>
#include <string_view>

#include "replay/session.h"

namespace broadside {

// One line of JSON.
std::string write_challenge(const GameKind& kind, const Setup& setup, Host& host);

// Throws an Error for one that is damaged, or that would not be the same game here.
Session read_challenge(const Games& games, std::string_view json, Host& host);

}  // namespace broadside
