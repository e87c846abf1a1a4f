#include "desktop/cli/share_commands.h"

#include <filesystem>

#include "desktop/cli/console.h"
#include "desktop/os/built_page.h"
#include "profile/settings.h"
#include "replay/class/class_report.h"
#include "replay/share/challenge.h"
#include "replay/share/link.h"
#include "replay/share/saved_page.h"
#include "study/deck.h"

namespace broadside::desktop {
namespace {

void write_page(const std::string& path, const std::string& challenge, const Profile& profile) {
  const std::string built = find_built_page();
  if (built.empty()) {
    throw Error("--html needs broadside.html beside this program; `./play web` builds it");
  }
  const File page = profile.host.read_whole_file(built, kMaxBuiltPageBytes);
  profile.storage.replace(std::filesystem::absolute(path), page_with_challenge(page, challenge));
}

}  // namespace

void share_new_game(const Command& command, const Setup& setup, const Profile& profile) {
  const Match match(*command.kind, setup);
  const WrittenChallenge written = study::is_deck(*setup.content.text)
                                       ? write_deck_challenge(match, setup.content, profile.host)
                                       : write_challenge(match, false, profile.host);
  if (!command.html.empty()) return write_page(command.html, written.json, profile);
  const std::string base = command.base.empty() ? load_settings(profile).link_base : command.base;
  const std::optional<std::string> link = write_link(base, written.json, profile.host.compressor());
  if (!link) {
    throw Error(
        "{}: it is too long for a link of {} characters; --html FILE saves a page of any size",
        setup.content.title, with_commas(kMaxLinkLength));
  }
  print_line(*link);
}

void print_report(const Command& command, const Games& games, Host& host) {
  ClassResults results;
  for (const std::string& path : command.files) {
    try {
      results.add(games, read_recording_file(path, host));
    } catch (const Error& error) {
      results.add_unreadable(path, error.what());
    }
  }
  if (!command.prints_csv) {
    return print_line(command.prints_json ? report_json(results) : report_text(results));
  }
  std::string csv = report_csv(results);
  csv.pop_back();  // print_line ends the last row
  print_line(csv);
}

}  // namespace broadside::desktop
