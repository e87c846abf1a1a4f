// The bot protocol: a line of JSON in, an observation out.
#pragma once

#include <string>
#include <string_view>

#include "replay/session.h"

namespace broadside {

class Bot {
 public:
  static constexpr std::size_t kMaxLineBytes = 4096;

  explicit Bot(Session session);

  // All of it, as a bot is first shown.
  std::string observation();
  // A bad line gets {"error":"..."} and changes nothing. Throws an Error if a game that is
  // left for another cannot be recorded.
  std::string answer(std::string_view line);

  Session& session() { return session_; }
  // It clicked QUIT.
  bool has_quit() const { return has_quit_; }

 private:
  void play_again();
  void start(Setup setup);
  std::string changes();

  Session session_;
  JsonWriter shown_;  // the latest observation
  bool has_quit_ = false;
};

}  // namespace broadside
