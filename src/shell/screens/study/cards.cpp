// Every card of a deck with its standing, and the choice of the columns that make them.
#include "core/text/date.h"
#include "core/text/strings.h"
#include "profile/results/reviews.h"
#include "shell/screens/parts/list.h"
#include "shell/screens/screens.h"
#include "shell/screens/study/deck_panel.h"

namespace broadside::shell {
namespace {

class Cards final : public List {
 public:
  Cards(App& app, const GameKind& kind, Origin origin, Content content, UseContent use)
      : List(app, 40),
        kind_(kind),
        use_(std::move(use)),
        reviews_(read_reviews(app.profile())),
        schedule_(schedule_of(reviews_)) {
    show(std::move(origin), std::move(content));
  }

  std::string title() const override { return tr("Cards"); }

 private:
  void show(Origin origin, Content content) {
    origin_ = std::move(origin);
    content_ = std::move(content);
    deck_ = study::read_deck(*content_.text);
    // From 0, and before any swap.
    std::string_view used = content_.shaped_by["columns"];
    columns_ = {parse_whole<int>(take_until(used, ',')).value_or(1) - 1,
                parse_whole<int>(used).value_or(2) - 1};
    list_entries(static_cast<int>(deck_.size()));
  }

  // Nothing changes unless the deck can then be played.
  void read_again(const std::function<void(Reading&)>& change) {
    Origin origin = origin_;
    change(origin.reading);
    open_content(app(), kind_, std::move(origin), [this](Origin opened, Content content) {
      use_(opened, content);
      show(std::move(opened), std::move(content));
    });
  }

  // It steps from the last one tried, so that a column that makes no deck does not block the rest.
  Widget column_stepper(const Kit& kit, std::string label, int side) {
    const auto adjust = [this, side](int by) {
      const int next = cycled(tried_[side].value_or(columns_[side]), by,
                              static_cast<int>(content_.columns.size()));
      tried_[side] = next;
      std::array<int, 2> columns = columns_;
      if (next == columns[1 - side]) columns[1 - side] = columns[side];
      columns[side] = next;
      read_again([&](Reading& reading) {
        reading.columns = fmt::format("{},{}", columns[0] + 1, columns[1] + 1);
      });
    };
    const std::string name =
        columns_[side] < std::ssize(content_.columns) ? content_.columns[columns_[side]] : "";
    return kit.stepper(std::move(label),
                       fmt::format("{}. {}", columns_[side] + 1, isolated(printable(name, 24))),
                       adjust, false);
  }

  Widget controls(const Kit& kit) {
    const bool is_reversed = origin_.reading.is_reversed;
    Widget all = grid_of(8);
    if (content_.columns.size() > 2) {
      all.add(column_stepper(kit, tr("Prompt"), is_reversed ? 1 : 0));
      all.add(column_stepper(kit, tr("Answer"), is_reversed ? 0 : 1));
    }
    all.add(kit.toggle(tr("Swap the two sides"), is_reversed, [this, is_reversed] {
      read_again([&](Reading& reading) { reading.is_reversed = !is_reversed; });
    }));
    if (origin_.file && !content_.columns.empty()) {
      const bool has_heading = content_.shaped_by["heading"] == "yes";
      all.add(kit.toggle(tr("The first row is a heading"), has_heading, [this, has_heading] {
        read_again([&](Reading& reading) { reading.has_heading = !has_heading; });
      }));
    }
    for (Widget& control : all.children) control.width = kit.room(330);
    return all;
  }

  std::optional<std::string> words_of(int index) const override {
    return deck_[index].prompt + ' ' + deck_[index].answer;
  }

  Widget entry(const Kit& kit, int index) override {
    const study::Flashcard& card = deck_[index];
    const int today = local_day(app().profile().host.now());
    const study::CardStatus status = schedule_.status_of(card, today);
    Widget note;
    if (status == study::CardStatus::due) note = kit.note(tr("Due")).coloured(kLantern);
    if (status == study::CardStatus::known) {
      note = kit.note(tr_count("Known; asked again in {count} day",
                               "Known; asked again in {count} days",
                               schedule_.memory_of(card)->due_day() - today))
                 .coloured(kSeaGreen);
    }
    return kit.card(column_of(2, card_sides(kit, card), std::move(note)));
  }

  void lay_out(ScreenLayout& screen) override {
    const Kit& kit = screen.kit();
    const auto save = [this] {
      app().device().save_file({tr("Reviews") + ".csv", reviews_as_csv(reviews_)});
    };
    Widget body = column_of(8, controls(kit), kit.note(content_.remark), search_box(kit),
                            entries(kit, column_of(6)));
    screen.add_page({header(kit), std::move(body),
                     reviews_.empty()
                         ? Widget{}
                         : row_of(0, kit.button(tr("Export all reviews"), save).growing()),
                     720});
    grow_to_fill(screen);
  }

  const GameKind& kind_;
  UseContent use_;
  std::vector<Review> reviews_;
  study::Schedule schedule_;
  Origin origin_;
  Content content_;
  study::Deck deck_;
  std::array<int, 2> columns_{};
  std::array<std::optional<int>, 2> tried_;
};

}  // namespace

std::unique_ptr<Screen> cards_screen(App& app, const GameKind& kind, Origin origin, Content deck,
                                     UseContent use) {
  return std::make_unique<Cards>(app, kind, std::move(origin), std::move(deck), std::move(use));
}

}  // namespace broadside::shell
