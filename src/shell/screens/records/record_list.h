// A list of what the player has played: it can be filtered by game, and deleted from.
#pragma once

#include <set>

#include "shell/screens/parts/list.h"

namespace broadside::shell {

class RecordList : public List {
 protected:
  struct Record {
    std::string id;  // it outlasts a refresh
    const GameKind* kind = nullptr;
    std::string table;     // the heading of the table that it stands in, if it does
    int table_number = 0;  // two tables may have the same heading
    std::string heading;
    std::string detail;
    std::string figure;
    std::string recording;  // its path
    bool can_continue = false;
    std::function<void()> rename;  // if it carries a name
  };

  RecordList(App& app, std::string when_empty)
      : List(app, 30), when_empty_(std::move(when_empty)) {}

  void show(std::vector<Record> records);
  // By their indices.
  virtual void remove(const std::vector<int>& records) = 0;
  // How many the latest remove() took, until they are restored.
  virtual std::size_t removed() const = 0;
  virtual void restore() = 0;
  virtual std::string say_removed() const = 0;
  Widget unfinished_filter(const Kit& kit);
  // Beside the filter by game.
  virtual Widget more_controls(const Kit& /*kit*/) { return {}; }

 private:
  void lay_out(ScreenLayout& screen) final;
  std::optional<std::string> words_of(int index) const final;
  Widget entry(const Kit& kit, int index) final;
  std::optional<ShownGame> shown_game() final;

  bool begins_a_table(int index) const;
  Widget record_card(const Kit& kit, int index);
  Widget game_filter(const Kit& kit);
  Widget footer(const Kit& kit);
  void remove_and_refresh(const std::vector<int>& records);

  std::string when_empty_;
  std::vector<Record> records_;
  std::set<std::string> selected_;
  bool is_only_unfinished_ = false;
  int game_ = 0;  // from 1, or 0 for all
  std::optional<Recording> to_share_;
  std::optional<Match> its_ending_;
};

}  // namespace broadside::shell
