#include "shell/screens/records/record_list.h"

#include <algorithm>

#include "shell/screens/parts/captions.h"
#include "shell/screens/screens.h"

namespace broadside::shell {

void RecordList::show(std::vector<Record> records) {
  records_ = std::move(records);
  list_entries(static_cast<int>(records_.size()));
}

std::optional<std::string> RecordList::words_of(int index) const {
  const Record& record = records_[index];
  if (game_ != 0 && record.kind != &app().games()[game_ - 1]) return std::nullopt;
  if (is_only_unfinished_ && !record.can_continue) return std::nullopt;
  return record.table + ' ' + record.heading + ' ' + record.detail;
}

std::optional<ShownGame> RecordList::shown_game() {
  if (!to_share_) return std::nullopt;
  return ending_of(*to_share_, its_ending_);
}

void RecordList::lay_out(ScreenLayout& screen) {
  const Kit& kit = screen.kit();
  Widget controls = row_of(8);
  if (!records_.empty()) {
    controls.add(search_box(kit).growing(kit.room(200)));
    controls.add(game_filter(kit).growing(kit.room(260)));
  }
  controls.add(more_controls(kit));
  Widget body = column_of(10, std::move(controls), entries(kit, column_of(8)));
  if (found().empty()) {
    body.add(kit.text(records_.empty() ? when_empty_ : tr("Nothing matches."), 18)
                 .aligned(Align::center));
  }
  screen.add_page({header(kit), std::move(body), footer(kit), kWidePage});
  grow_to_fill(screen);
}

Widget RecordList::game_filter(const Kit& kit) {
  const Games& games = app().games();
  const auto adjust = [this, &games](int by) {
    game_ = cycled(game_, by, static_cast<int>(games.size()) + 1);
    list_entries(static_cast<int>(records_.size()));
  };
  return kit.stepper(tr("Game"), game_ == 0 ? tr("All") : tr(games[game_ - 1].title), adjust,
                     false);
}

Widget RecordList::unfinished_filter(const Kit& kit) {
  if (records_.empty()) return {};
  const auto toggle = [this] {
    is_only_unfinished_ = !is_only_unfinished_;
    list_entries(static_cast<int>(records_.size()));
  };
  return kit.tab(tr("Unfinished"), is_only_unfinished_, toggle).growing();
}

// Among the records that show.
bool RecordList::begins_a_table(int index) const {
  if (records_[index].table.empty()) return false;
  const auto at = std::lower_bound(found().begin(), found().end(), index);
  return at == found().begin() || records_[*(at - 1)].table_number != records_[index].table_number;
}

Widget RecordList::entry(const Kit& kit, int index) {
  if (!begins_a_table(index)) return record_card(kit, index);
  Widget heading = column_of(0, kit.heading(records_[index].table, 17));
  heading.padding.y = 6;
  return column_of(0, std::move(heading), record_card(kit, index));
}

Widget RecordList::record_card(const Kit& kit, int index) {
  const Record& record = records_[index];
  const std::string& path = record.recording;
  // A screen reader hears which record each button is for.
  const auto for_record = [&](Widget button) {
    if (!button.is_empty()) button.target.value = dotted({record.table, record.heading});
    return button;
  };
  const auto id = [&](std::string_view action) { return fmt::format("{} {}", action, record.id); };
  Widget buttons = row_of(6).aligned(Align::right);
  if (record.can_continue) {
    buttons.add(for_record(kit.button(
        tr("Continue"), [this, path] { continue_game(app(), path); }, id("continue"))));
  }
  if (app().profile().host.size_of(path) > 0) {
    buttons.add(for_record(kit.button(
        tr("Watch"), [this, path] { app().replay(open_recording(app(), path)); }, id("watch"))));
    buttons.add(for_record(share_button(
        kit, [this, path] { to_share_ = open_recording(app(), path); }, id("share"))));
  }
  if (record.rename) {
    buttons.add(for_record(kit.icon_button(Icon::pen, tr("Name"), record.rename, id("name"))));
  }
  buttons.add(for_record(kit.icon_button(
      Icon::bin, tr("Delete"), [this, index] { remove_and_refresh({index}); }, id("delete"))));

  for (Widget& button : buttons.children) button.padding.x = 8;

  const auto select = [this, key = record.id] {
    if (selected_.erase(key) == 0) selected_.insert(key);
  };
  Widget words = column_of(0,
                           row_of(8, kit.strong(record.heading).cut_after(2).growing(kit.room(120)),
                                  kit.strong(record.figure).coloured(kLantern)),
                           kit.note(record.detail));
  Widget named = row_of(
      4,
      for_record(kit.check_box(tr("Select"), selected_.contains(record.id), select, id("select"))),
      std::move(words).growing(1));
  return kit.card(
      row_of(10, std::move(named).growing(kit.room(380)), column_of(0, std::move(buttons)))
          .aligned(Align::right));
}

// Only what shows is deleted, whatever was selected before a search.
Widget RecordList::footer(const Kit& kit) {
  std::vector<int> chosen;
  for (const int index : found()) {
    if (!selected_.empty() && selected_.contains(records_[index].id)) chosen.push_back(index);
  }
  if (!chosen.empty()) {
    const bool has_all = chosen.size() == found().size();
    const auto select = [this, has_all] {
      if (has_all) return selected_.clear();
      for (const int index : found()) selected_.insert(records_[index].id);
    };
    return row_of(
        8,
        kit.button(has_all ? tr("Select none") : tr("Select all"), select, "select all").growing(),
        kit.chief_button(
               tr("Delete {count}", {{"count", std::ssize(chosen)}}),
               [this, chosen] { remove_and_refresh(chosen); }, "delete chosen")
            .growing());
  }
  if (removed() == 0) return {};
  const auto undo = [this] {
    restore();
    refresh();
    app().ignore_double_click();
  };
  return row_of(8, kit.text(say_removed()).growing(kit.room(140)),
                kit.chief_button(tr("Undo"), undo));
}

void RecordList::remove_and_refresh(const std::vector<int>& records) {
  app().ignore_double_click();
  try {
    remove(records);
  } catch (const Error& error) {
    app().notify(error.what());
  }
  selected_.clear();
  refresh();
  if (removed() > 0) set_focus(tr("Undo"));
}

}  // namespace broadside::shell
