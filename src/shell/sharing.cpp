#include "shell/sharing.h"

#include <algorithm>

#include "core/text/sentence.h"
#include "core/text/strings.h"
#include "game/daily.h"
#include "replay/share/challenge.h"
#include "replay/share/link.h"
#include "shell/screens/parts/captions.h"
#include "study/sitting.h"

namespace broadside::shell {
namespace {

const study::Sitting* sitting_in(const Match& match) {
  const auto* quiz = dynamic_cast<const study::Quiz*>(&match.game());
  return quiz != nullptr ? &quiz->sitting() : nullptr;
}

// As a short turn is. What it has scored is no mark for a whole game.
bool is_cut_short(const ShownGame& shown) {
  return shown.match.tick() > 0 && !shown.match.is_over() && sitting_in(shown.match) == nullptr;
}

// Part of a file's name that every system takes. Two of them stay within 255 bytes.
std::string file_name_part(std::string_view text) {
  constexpr std::size_t kMostLetters = 28;
  constexpr std::string_view kForbidden = R"(/\:*?"<>|)";
  std::string part = printable(text, kMostLetters);
  std::replace_if(
      part.begin(), part.end(),
      [&](char byte) { return kForbidden.find(byte) != std::string_view::npos; }, '_');
  part.erase(0, part.find_first_not_of(" .-"));
  return part.erase(part.find_last_not_of(" .") + 1);
}

// A title that is a file's name loses its ending, since a mail filter distrusts a name with two.
std::string file_name_for(const Match& match) {
  constexpr std::size_t kLongestEnding = 5;
  std::string_view title = match.setup().content.title;
  const std::size_t dot = title.rfind('.');
  if (dot != std::string_view::npos && title.size() - dot <= kLongestEnding &&
      title.find(' ', dot) == std::string_view::npos) {
    title = title.substr(0, dot);
  }
  const std::string name = file_name_part(title);
  return name.empty() ? file_name_part(match.kind().title) : name;
}

// As "2026-12-25"; empty unless it is a daily run.
std::string day_of_run(const Match& match) {
  if (!is_daily_run(match.setup().options)) return "";
  return std::string(value_in_variant(match.game().summary().variant, "daily"));
}

// The player's own title says what it is, but a built-in one needs its game's.
std::string page_name_for(const Match& match, const WrittenChallenge& written) {
  const std::string game = file_name_part(match.kind().title);
  const std::string day = day_of_run(match);
  if (!day.empty())
    return fmt::format("{} - {} {}.html", game, file_name_part(tr("Daily run")), day);
  const std::string title = file_name_for(match);
  if (written.holds_own_content || title == game) return title + ".html";
  return fmt::format("{} - {}.html", game, title);
}

std::string name_of_shared(const ShownGame& shown, std::optional<std::int64_t> to_beat) {
  const Match& match = shown.match;
  const std::string& title = (shown.deck ? *shown.deck : match.setup().content).title;
  const std::string day = day_of_run(match);
  return dotted(
      {tr(match.kind().title), day.empty() ? "" : describe_variant(match.kind(), "daily " + day),
       title.empty() ? "" : isolated(describe_title(title)),
       day.empty() ? tr("{mode} rules", {{"mode", tr_in("rules", match.setup().mode)}}) : "",
       to_beat ? tr("{result} to beat", {{"result", *to_beat}}) : shown.remark});
}

// A link would hold no result, and a teacher who was sent one would be dealt the pupil's cards.
ShareDetails details_for_teacher(const ShownGame& shown, const study::Sitting& sitting) {
  return {.name = name_of_shared(shown, std::nullopt),
          .privacy = sitting.pupil.empty() ? tr("The recording holds your answers, but no name.")
                                           : tr("The recording holds your name and your answers."),
          .is_for_teacher = true};
}

std::string privacy_note(const ShownGame& shown, const WrittenChallenge& written) {
  if (!written.holds_own_content) return "";
  const Source& source = shown.match.kind().source_for(shown.match.setup().mode);
  const NamedValue content{"content", source.noun_in_sentence()};
  return shown.recording
             ? tr("The link and the recording hold your {content} and its name. Whoever has either "
                  "can read it.",
                  {content})
             : tr("The link holds your {content} and its name. Whoever has it can read it.",
                  {content});
}

std::string note_on_link(const ShownGame& shown, bool fits, bool is_hosted) {
  if (!fits) return tr("This is too long for a link. Save it as a web page, and send that file.");
  if (!is_hosted) {
    return tr(
        "This link has no web address, so whoever gets it must paste it into their own Broadside. "
        "A saved web page needs nothing else.");
  }
  return shown.deck ? tr("Whoever opens it gets the whole deck.")
                    : tr("Whoever opens it gets the same game, from the same start.");
}

}  // namespace

ShareDetails share_details(const ShownGame& shown, std::string_view base, Host& host) {
  const study::Sitting* sitting = sitting_in(shown.match);
  if (shown.recording && sitting != nullptr) return details_for_teacher(shown, *sitting);
  WrittenChallenge written = shown.deck ? write_deck_challenge(shown.match, *shown.deck, host)
                                        : write_challenge(shown.match, shown.is_assisted, host);
  const std::optional<std::string> link = write_link(base, written.json, host.compressor());
  const bool opens_anywhere = link && is_hosted_address(base);
  ShareDetails details{
      .name = name_of_shared(shown, written.to_beat),
      .privacy = privacy_note(shown, written),
      .link = link.value_or(""),
      .link_note = note_on_link(shown, link.has_value(), is_hosted_address(base)),
      .has_qr_code = opens_anywhere && link->size() <= kMaxQrBytes,
      .link_opens_anywhere = opens_anywhere,
      .page_name = page_name_for(shown.match, written),
  };
  if (link && is_cut_short(shown) && !written.to_beat) {
    const std::string whole = tr("The link starts the whole game, with no result to beat.");
    details.link_note = tr("{first} {second}", {{"first", whole}, {"second", details.link_note}});
  }
  if (opens_anywhere && !details.has_qr_code) {
    details.qr_note =
        tr("This link is too long for a QR code. Send the link or the web page, or share less.");
  }
  details.challenge = std::move(written.json);
  return details;
}

File recording_to_share(const ShownGame& shown) {
  File file = shown.recording();
  file.name = std::string(file_name(file.name));
  const study::Sitting* sitting = sitting_in(shown.match);
  const std::string pupil = sitting != nullptr ? file_name_part(sitting->pupil) : "";
  if (!pupil.empty()) {
    file.name = fmt::format("{} - {}{}", pupil, file_name_for(shown.match), kRecordingEnding);
  }
  return file;
}

}  // namespace broadside::shell
