#include "shell/notices.h"

#include "core/text/strings.h"
#include "draw/layout/layout.h"

namespace broadside::shell {
namespace {

constexpr std::size_t kMaxNoticeLength = 400;
constexpr std::size_t kMaxNotices = 4;

}  // namespace

void Notices::add(const std::string& message) {
  const std::string shown = printable(message, kMaxNoticeLength);
  std::erase_if(waiting_, [&](const Notice& notice) {
    return notice.message == shown || (notice.has_shown && !notice.is_told_once);
  });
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
  if (!told_.insert(message).second) return;
  add(message);
  waiting_.back().is_told_once = true;
}

void Notices::advance(double seconds) {
  if (is_empty()) return;
  Notice& showing = waiting_.back();
  showing.has_shown = true;
  showing.seconds_left -= std::min(seconds, 1.0);
  if (showing.seconds_left <= 0) waiting_.pop_back();
}

void Notices::draw(DisplayList& list, const Kit& kit, Ruler& ruler, const Rect& room) {
  // Under the row that has Back, or Pause.
  constexpr double kBelowTop = 60;
  shown_at_.reset();
  if (is_empty()) return;
  // It may start with the name of a file, in any script.
  Widget card = kit.text(isolated(newest()), 15).coloured(kInk).aligned(Align::center);
  card.padding = {14, 10};
  card.paint = [](DisplayList& to, const Rect& box) { to.add(Box{box, kPaper, 8, kLantern, 2}); };
  Layout layout(ruler);
  const double width = std::min({layout.natural_width(card), kit.room(620), room.width - 24});
  const double height = layout.height_of(card, width);
  const double top = room.top + std::clamp(room.height - height, 0.0, kBelowTop);
  shown_at_ = Rect{room.center().x - width / 2, top, width, height};
  layout.add(std::move(card), *shown_at_);
  layout.draw(list);
}

bool Notices::dismiss_at(Vec point) {
  if (is_empty() || !shown_at_ || !shown_at_->contains(point)) return false;
  waiting_.pop_back();
  shown_at_.reset();
  return true;
}

}  // namespace broadside::shell
