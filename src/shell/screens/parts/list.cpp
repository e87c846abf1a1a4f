#include "shell/screens/parts/list.h"

#include "shell/screens/screens.h"

namespace broadside::shell {
namespace {

constexpr double kButtonPitch = 104;
constexpr int kFooterButtons = 3;  // Back, Previous and Next

Rect list_row_box(int slot) {
  return {36, 90 + slot * 63.0, 728, 56};
}

double left_of_buttons(const Rect& row, std::size_t buttons) {
  return row.right() - kButtonPitch * static_cast<double>(buttons);
}

}  // namespace

void List::show(std::vector<Row> rows) {
  rows_ = std::move(rows);
  pager_.entries = static_cast<int>(rows_.size());
  pager_.page = std::min(pager_.page, pager_.pages() - 1);
}

Choice List::watch_button(const std::string& path) {
  return Choice::button({}, "Watch", [this, path] { app().replay(open_recording(app(), path)); });
}

// The focus stays on a button of the footer, and otherwise goes to the top.
void List::turn_page(int by) {
  const int from_end = static_cast<int>(choices().size()) - focus();
  pager_.turn(by);
  set_focus(from_end <= kFooterButtons ? static_cast<int>(choices().size()) - from_end : 0);
}

std::vector<Choice> List::choices() {
  std::vector<Choice> all;
  for (int slot = 0; slot < pager_.shown(); ++slot) {
    const Row& row = rows_[pager_.entry_in(slot)];
    const Rect box = list_row_box(slot);
    double left = left_of_buttons(box, row.buttons.size());
    for (Choice button : row.buttons) {
      button.box = {left, box.top + 8, kButtonPitch - 8, 40};
      button.value = row.heading + ", " + (row.figure.empty() ? row.detail : row.figure);
      left += kButtonPitch;
      all.push_back(std::move(button));
    }
  }
  all.push_back(back_button());
  add_page_buttons(all, pager_);
  return all;
}

void List::draw_behind(DisplayList& list) {
  Menu::draw_behind(list);
  if (rows_.empty()) list.add(Text{when_empty_, {36, 270, 728, 40}, 19, quiet_colour()});
  for (int slot = 0; slot < pager_.shown(); ++slot) {
    const Row& row = rows_[pager_.entry_in(slot)];
    const Rect box = list_row_box(slot);
    const double right = left_of_buttons(box, row.buttons.size()) - 14;
    const double figure_width = row.figure.empty() ? 0 : 98;
    const Rect figure{right - figure_width, box.top + 4, figure_width, 26};
    const Rect heading{box.left + 14, figure.top, figure.left - box.left - 20, 26};
    const Rect detail{heading.left, heading.top + 22, right - heading.left, 26};
    list.add(Box{box, kSlate.faded(0.6), 7});
    list.add(Text{row.heading, heading, 16, kPaper, Align::left, true, Fit::cut});
    list.add(Text{row.detail, detail, 14, quiet_colour(), Align::left, false, Fit::cut});
    list.add(Text{row.figure, figure, 19, kLantern, Align::right, true});
  }
  draw_page_number(list, pager_);
}

}  // namespace broadside::shell
