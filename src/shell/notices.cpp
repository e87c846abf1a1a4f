#include "shell/notices.h"

#include "core/text/strings.h"

namespace broadside::shell {
namespace {

constexpr std::size_t kMaxNoticeLength = 400;
constexpr std::size_t kMaxNotices = 4;

}  // namespace

void Notices::add(const std::string& message) {
  const std::string shown = printable(message, kMaxNoticeLength);
  std::erase_if(waiting_, [&](const Notice& notice) { return notice.message == shown; });
  if (waiting_.size() == kMaxNotices) waiting_.pop_front();
  // Long enough to read.
  waiting_.push_back({shown, 3 + static_cast<double>(shown.size()) / 30});
}

void Notices::add_refusal(const std::string& message) {
  add(message);
  waiting_.back().is_refusal = true;
}

void Notices::forget_refusals() {
  std::erase_if(waiting_, [](const Notice& notice) { return notice.is_refusal; });
}

void Notices::add_once(const std::string& message) {
  if (told_.insert(message).second) add(message);
}

void Notices::advance(double seconds) {
  if (!is_empty() && (waiting_.back().seconds_left -= std::min(seconds, 1.0)) <= 0) {
    waiting_.pop_back();
  }
}

void Notices::draw(DisplayList& list) const {
  constexpr double kLineHeight = 21;
  constexpr double kLettersInALine = 72;
  if (is_empty()) return;
  // It may start with the name of a file, in any script.
  const std::string message = isolated(newest());
  const double lines = std::ceil(static_cast<double>(message.size()) / kLettersInALine);
  const Rect card{90, 34, 620, 22 + kLineHeight * lines};
  list.add(Box{card, kPaper, 8, kLantern, 2});
  const Fit fit = lines > 1 ? Fit::wrap : Fit::shrink;
  list.add(Text{message, card.grown(-16, -10), 15, kInk, Align::center, false, fit});
}

}  // namespace broadside::shell
