// The ways out for a game or a deck: a link, its QR code, a web page, and the recording.
#include "replay/share/link.h"
#include "replay/share/saved_page.h"
#include "shell/screens/parts/menu.h"
#include "shell/screens/screens.h"
#include "shell/sharing.h"

namespace broadside::shell {
namespace {

// The header and the page's margins.
constexpr double kHeightAroundQrCode = 120;
constexpr double kUsualQrSide = 380;

// It fills the screen, for a class to scan from a projector.
class LargeQrCode final : public Menu {
 public:
  LargeQrCode(App& app, QrCode code) : Menu(app), code_(std::move(code)) {}

  std::string title() const override { return tr("Scan to play"); }

 private:
  void lay_out(ScreenLayout& screen) override {
    const ScreenShape& shape = screen.shape();
    const double side =
        std::min(screen.page_width(kWidePage), shape.safe.height - kHeightAroundQrCode);
    screen.add_page({header(screen.kit()),
                     column_of(0, qr_code_widget(code_, side, shape.scale)),
                     {},
                     kWidePage,
                     true});
  }

  QrCode code_;
};

class Share final : public Menu {
 public:
  Share(App& app, ShownGame shown)
      : Menu(app),
        shown_(std::move(shown)),
        details_(share_details(shown_, app.settings().link_base, app.profile().host)),
        page_path_(app.device().built_page()) {
    if (details_.has_qr_code) code_ = app.device().qr_code(details_.link);
  }

  std::string title() const override { return tr("Share"); }

 private:
  bool leads_with_page() const { return !details_.link_opens_anywhere && !page_path_.empty(); }

  void lay_out(ScreenLayout& screen) override {
    const Kit& kit = screen.kit();
    Widget ways = column_of(10, kit.strong(details_.name, 18).cut_after(5));
    if (!details_.privacy.empty()) ways.add(kit.card(column_of(0, kit.text(details_.privacy))));
    if (!details_.is_for_teacher) {
      ways.add(leads_with_page() ? page_part(kit) : link_part(kit));
      ways.add(leads_with_page() ? link_part(kit) : page_part(kit));
    }
    ways.add(recording_part(kit));
    Widget body = row_of(20, std::move(ways).at_top().growing(kit.room(300)), qr_part(screen));
    screen.add_page({header(kit),
                     std::move(body).aligned(Align::center),
                     {},
                     code_.side > 0 ? kWidePage : kNarrowPage});
  }

  Widget link_part(const Kit& kit) {
    const auto copy = [this] {
      app().device().copy_to_clipboard(details_.link,
                                       [&app = app()] { app.notify(tr("The link is copied.")); });
    };
    if (details_.link.empty()) return kit.text(details_.link_note);
    Widget part = column_of(6,
                            leads_with_page() ? kit.button(tr("Copy the link"), copy)
                                              : kit.chief_button(tr("Copy the link"), copy),
                            kit.note(details_.link_note));
    if (!is_hosted_address(app().settings().link_base)) {
      part.add(
          kit.note(tr("If you host the page, put its address in settings.json as link_base.")));
    }
    if (!details_.qr_note.empty()) part.add(kit.text(details_.qr_note));
    return part;
  }

  Widget page_part(const Kit& kit) {
    if (page_path_.empty()) {
      return kit.note(
          tr("Saving a web page needs broadside.html beside this program. In the source folder, "
             "./play web builds it."));
    }
    const auto save = [this] {
      const File page = app().profile().host.read_whole_file(page_path_, kMaxBuiltPageBytes);
      app().device().save_file({details_.page_name, page_with_challenge(page, details_.challenge)});
    };
    return column_of(
        6,
        leads_with_page() ? kit.chief_button(tr("Save as a web page"), save)
                          : kit.button(tr("Save as a web page"), save),
        kit.note(tr("One file to send, which opens straight into this in a browser.")));
  }

  Widget recording_part(const Kit& kit) {
    if (!shown_.recording) return {};
    const auto save = [this] { app().device().save_file(recording_to_share(shown_)); };
    if (!details_.is_for_teacher) return kit.button(tr("Save the recording"), save);
    return column_of(6, kit.chief_button(tr("Save the recording"), save),
                     kit.note(tr("That is the file to send to your teacher.")));
  }

  Widget qr_part(const ScreenLayout& screen) {
    if (code_.side == 0) return {};
    const double side = std::min(kUsualQrSide, screen.page_width(kWidePage));
    Widget code = qr_code_widget(code_, side, screen.shape().scale);
    code.target = {.role = Target::Role::text, .label = tr("The link as a QR code")};
    const auto enlarge = [this] { app().push(std::make_unique<LargeQrCode>(app(), code_)); };
    Widget part = column_of(8, std::move(code), screen.kit().button(tr("Show it large"), enlarge));
    part.width = side;
    return std::move(part).at_top();
  }

  ShownGame shown_;  // of the screen beneath, which outlives this one
  ShareDetails details_;
  std::string page_path_;
  QrCode code_;
};

}  // namespace

std::unique_ptr<Screen> share_screen(App& app, ShownGame shown) {
  return std::make_unique<Share>(app, std::move(shown));
}

}  // namespace broadside::shell
