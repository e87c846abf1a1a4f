// A menu of rows with buttons, a page at a time.
#pragma once

#include <string>
#include <vector>

#include "shell/screens/parts/menu.h"

namespace broadside::shell {

class List : public Menu {
 protected:
  struct Row {
    std::string heading;
    std::string detail;
    std::string figure;
    std::vector<Choice> buttons;  // without boxes
  };

  List(App& app, std::string when_empty) : Menu(app), when_empty_(std::move(when_empty)) {}

  void show(std::vector<Row> rows);
  Choice watch_button(const std::string& path);
  void draw_behind(DisplayList& list) override;

 private:
  void turn_page(int by) final;
  std::vector<Choice> choices() final;

  std::string when_empty_;
  std::vector<Row> rows_;
  Pager pager_{.per_page = 7};
};

}  // namespace broadside::shell
