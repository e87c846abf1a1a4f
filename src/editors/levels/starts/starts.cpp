#include "editors/levels/starts/starts.h"

#include "core/text/strings.h"
#include "editors/levels/level_view.h"
#include "editors/levels/starts/lettering.h"
#include "editors/levels/starts/mosaic.h"
#include "shell/screens/parts/menu.h"

namespace broadside::editors {
namespace {

class WordScreen final : public shell::Menu {
 public:
  WordScreen(shell::App& app, UsePages use) : Menu(app), use_(std::move(use)) {
    set_focus(tr("Word"));
  }

  std::string title() const override { return tr("A word in bricks"); }

  void handle(const shell::Gesture& gesture) override {
    const bool is_return =
        gesture.kind == shell::Gesture::Kind::key_down && gesture.text == "Return";
    return is_return && typing_area() ? finish() : Menu::handle(gesture);
  }

 private:
  void finish() {
    if (levels_.empty()) throw Error("{}", tr("Type a word first."));
    Pages pages;
    for (const Level& level : levels_) pages.push_back(page_of(level));
    app().pop();
    use_(std::move(pages));
  }

  void spell(std::string words) {
    words_ = std::move(words);
    levels_ = levels_spelling(words_, app().profile().host.unicode(), app().device());
  }

  void lay_out(shell::ScreenLayout& screen) override {
    const Kit& kit = screen.kit();
    Widget previews = grid_of(8);
    for (const Level& level : levels_) {
      const auto paint = [&level](DisplayList& list, const Rect& box) {
        LevelView{box}.draw_thumbnail(list, level);
      };
      previews.add({.paint = paint,
                    .width = levels_.size() == 1 ? 300.0 : 140.0,
                    .aspect = LevelView::kAspect});
    }
    Widget box = kit.text_box(Icon::pen, tr("Word"), words_,
                              [this](std::string words) { spell(std::move(words)); });
    screen.add_page(
        {header(kit), column_of(10,
                                row_of(8, std::move(box).growing(kit.room(180)),
                                       kit.chief_button(tr("Done"), [this] { finish(); })),
                                std::move(previews),
                                kit.note(tr("What one level cannot hold goes on in the next.")))});
  }

  UsePages use_;
  std::string words_;
  std::vector<Level> levels_;
};

// It stays open until the picture is read, so that whoever waits for it is still there.
class PictureWait final : public shell::Menu {
 public:
  PictureWait(shell::App& app, const File& file, UsePages use)
      : Menu(app), name_(file_name(file.name)), use_(std::move(use)) {
    app.device().read_picture(
        file, [read = read_](shell::PictureResult result) { *read = std::move(result); });
  }

  std::string title() const override {
    return tr("Reading {name}", {{"name", isolated(printable(name_, 80))}});
  }
  bool is_opening_a_file() const override { return true; }

 private:
  bool is_animated() const override { return true; }

  void animate(double /*seconds*/) override {
    if (!*read_) return;
    app().pop();
    const shell::PictureResult& picture = **read_;
    if (!picture) {
      throw Error("{}", tr("{name} is not a readable picture. Save it again.",
                           {{"name", isolated(printable(name_, 80))}}));
    }
    Level level = mosaic_of(*picture);
    level.title = brickout::tidy_heading(name_.substr(0, name_.rfind('.')));
    use_({page_of(level)});
  }

  void lay_out(shell::ScreenLayout& screen) override { screen.add_page({header(screen.kit())}); }

  std::string name_;
  UsePages use_;
  std::shared_ptr<std::optional<shell::PictureResult>> read_ =
      std::make_shared<std::optional<shell::PictureResult>>();
};

bool begins_like_picture(std::string_view bytes) {
  return bytes.starts_with("\x89PNG") || bytes.starts_with("\xff\xd8\xff") ||
         bytes.starts_with("GIF8");
}

}  // namespace

void start_from_word(shell::App& app, const UsePages& use) {
  app.push(std::make_unique<WordScreen>(app, use));
}

bool start_from_picture(shell::App& app, const File& file, UsePages use) {
  if (!begins_like_picture(file.bytes)) return false;
  app.push(std::make_unique<PictureWait>(app, file, std::move(use)));
  return true;
}

}  // namespace broadside::editors
