#include "desktop/cli/queries.h"

#include <unistd.h>

#include "core/json/fields_json.h"
#include "core/text/date.h"
#include "desktop/cli/console.h"
#include "game/find_content.h"
#include "profile/results/reviews.h"
#include "profile/saved/saved_games.h"
#include "replay/verify.h"

namespace broadside::desktop {
namespace {

// An entry that cannot be read is still listed.
void write_rating(const Source& source, const CatalogEntry& entry, JsonWriter& out) {
  try {
    source.rate(open_entry(entry, {})).write(out);
  } catch (const Error& error) {
    out.text("error", error.what());
  }
}

void print_catalog(const GameKind& kind, Host& host) {
  print_line(print_object([&](JsonWriter& out) {
    out.list(kind.source.listed_as, catalog_of(kind, kind.mode_for_new_player().name, host),
             [&](const CatalogEntry& entry) {
               out.text("name", entry.name);
               out.text("from", entry.note);
               if (kind.source.rate != nullptr) write_rating(kind.source, entry, out);
             });
  }));
}

// A game's own sounds are no part of a theme.
void write_parts(std::string_view key,
                 const std::map<std::string, shell::Theme::Part, std::less<>>& parts,
                 JsonWriter& out) {
  out.list(
      key, parts,
      [&](const auto& part) {
        out.text("name", part.first);
        out.text("file", part.second.file_name);
        out.flag("own", part.second.is_users());
      },
      [](const auto& part) { return part.first.find('/') == std::string::npos; });
}

void write_colours(const shell::ThemeColours& colours, JsonWriter& out) {
  const PageDress page = colours.dress.value_or(shell::usual_page_dress());
  const auto write = [&](std::string_view name, Colour colour) {
    out.text(name, shell::colour_text(colour));
  };
  out.open_object("colours");
  write("text", colours.text.text);
  write("label", colours.text.label);
  write("paper", page.paper);
  write("ink", page.ink);
  write("heading", page.heading);
  write("slug", page.slugs[0].metal);
  write("second_slug", page.slugs[1].metal);
  write("type", page.slugs[0].type);
  out.close();
}

}  // namespace

void print_inspection(const Command& command, Disk& disk) {
  const GameKind& kind = *command.kind;
  if (command.source.empty()) return print_catalog(kind, disk);
  const Source& source = command.content_source();
  const std::string_view mode =
      command.mode.empty() ? kind.mode_for_new_player().name : command.mode;
  const auto entry = find_entry(kind, mode, command.source, 0, disk);
  const Content content =
      entry ? open_entry(*entry, command.reading())
            : read_content(kind, disk.read_whole_file(command.source, source.max_bytes),
                           command.reading(), disk);
  const std::string inspection = at_place(command.source, [&] {
    return print_object([&](JsonWriter& out) { source.inspect(content, out); });
  });
  for (const std::string& warning : content.warnings) complain("warning: " + warning);
  if (command.editor != nullptr && command.editor->review != nullptr) {
    for (const std::string& flaw : command.editor->review(content)) {
      complain(fmt::format("warning: {}: {}", command.source, flaw));
    }
  }
  print_remark(command, content.remark);
  print_line(inspection);
}

void print_perks(const Mode& run) {
  print_line(print_object([&](JsonWriter& out) {
    out.list("perks", run.perks(), [&](const PerkInfo& perk) {
      out.text("name", perk.name);
      out.text("help", perk.help.front());
      out.whole("levels", std::ssize(perk.help));
      out.text("title", perk.title);
      out.text("feat", perk.feat);
      out.open_list("help_by_level");
      for (const std::string& help : perk.help) out.text("", help);
      out.close();
    });
  }));
}

void print_theme(const std::string& name, const shell::Theme& theme) {
  print_line(print_object([&](JsonWriter& out) {
    out.text("name", name);
    out.flag("dresses_words", theme.colours.dress.has_value());
    write_colours(theme.colours, out);
    write_parts("images", theme.images, out);
    write_parts("sounds", theme.sounds, out);
    out.open_list("warnings");
    for (const std::string& warning : theme.warnings) out.text("", warning);
    out.close();
  }));
}

void print_remark(const Command& command, const std::string& remark) {
  if (remark.empty() || !command.content_source().has_columns) return;
  complain(fmt::format("note: {}: {}", command.source, remark));
}

void print_reviews(const Command& command, const Profile& profile) {
  const std::vector<Review> reviews = read_reviews(profile);
  if (command.prints_json) return print_line(reviews_as_json(reviews));
  std::string csv = reviews_as_csv(reviews);
  csv.pop_back();
  print_line(csv);
}

void print_scores(const Command& command, const Profile& profile) {
  std::vector<Score> scores = Scores(profile).all();
  for (Score& score : scores) score.recording = recording_of(score, profile);
  if (command.prints_json) {
    return print_line(print_fields([&](Fields& out) {
      out.list("scores", scores, scores.size(),
               [&](Score& score) { out.group("", [&] { score.fields(out); }); });
    }));
  }
  if (scores.empty()) print_line("No scores yet. Finish a game to earn one.");
  for (std::size_t index = 0; index < scores.size(); ++index) {
    const Score& score = scores[index];
    if (index == 0 || !score.is_rival_of(scores[index - 1])) {
      std::string heading = score.key.game + ", " + score.key.mode;
      for (const std::string& part : {score.title, score.variant}) {
        if (!part.empty()) heading += ", " + part;
      }
      print_line(printable(heading));
    }
    print_line(
        printable(fmt::format("  {} {:>9}  {}  {}{}", score.unit, with_commas(score.result),
                              date_text(local_date_of(score, profile)),
                              score.name.empty() ? "" : score.name + "  ", score.recording)));
  }
}

void print_verification(const Recording& recording) {
  const Verdict verdict = verify(recording);
  print_line(verdict.json);
  if (verdict.failure) throw Error("{}", *verdict.failure);
  // For a person, not for a script.
  if (isatty(STDERR_FILENO) != 0) complain(verdict.words);
}

}  // namespace broadside::desktop
