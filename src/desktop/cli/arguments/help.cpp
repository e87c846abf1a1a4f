#include "desktop/cli/arguments/help.h"

#include <fmt/format.h>

#include <map>
#include <memory>

#include "core/text/strings.h"
#include "desktop/cli/arguments/combinations.h"

namespace broadside::desktop {
namespace {

// In characters.
constexpr std::size_t kHelpWidth = 80;
constexpr std::size_t kNameColumnWidth = 28;

// A command shows the lines that name it.
constexpr std::string_view kExamples = R"(
  broadside words notes.txt                  break the words of a file
  broadside words novel.epub --rules arcade  play a book, word for word
  broadside words unit4.xlsx --rules study   learn a word list
  fortune | broadside words - --rules arcade
  broadside words --autoplay --headless --seed 7 --record game.broadside
  broadside brickout --daily                 the run that everyone plays today
  broadside brickout --theme 1981
  broadside brickout --levels Broadside --difficulty hard
  broadside pirates --rules arcade           the voyage of twelve nights
  broadside resume                           go on with the latest game
  broadside replay game.broadside --speed 2
  broadside verify game.broadside
  broadside link words list.csv --rules study
  broadside report *.broadside               results by pupil and by card
  broadside edit levels MySet                paint a level set
  broadside edit fleet trip.json             lay out ships of your own
  broadside inspect deck list.csv            see which cards a list gives
  broadside inspect levels                   list the level sets
)";

// With a new line in place of each space where a line would grow longer than `width`.
std::string wrapped(std::string_view text, std::size_t width) {
  std::string lines(take_until(text, ' '));
  for (std::size_t length = lines.size(); !text.empty();) {
    const std::string_view word = take_until(text, ' ');
    const bool fits = length + 1 + word.size() <= width;
    lines.append(1, fits ? ' ' : '\n').append(word);
    length = fits ? length + 1 + word.size() : word.size();
  }
  return lines;
}

class HelpFormatter final : public CLI::Formatter {
 public:
  HelpFormatter() {
    column_width(kNameColumnWidth);
    label("Positionals", "Arguments");
    label("SUBCOMMAND", "COMMAND");
  }

  // Only an option's value. The usage line shows what is required.
  std::string make_option_opts(const CLI::Option* option) const override {
    const bool shows_value = option->nonpositional() && option->get_type_size() != 0;
    return shows_value ? ' ' + option->get_type_name() : "";
  }

  std::string make_option_desc(const CLI::Option* option) const override {
    return wrapped(option->get_description(), kHelpWidth - kNameColumnWidth);
  }

  std::string make_subcommand(const CLI::App* command) const override {
    return fmt::format("  {:<10}{}\n", command->get_name(), command->get_description());
  }
};

// `typed` is the command as it is typed, such as "broadside edit". Returns its examples, which
// include those of the commands under it.
std::string lay_out_command(CLI::App& app, const std::string& typed) {
  app.formatter(std::make_shared<HelpFormatter>());
  app.group("Commands");
  const std::vector<CLI::App*> commands =
      app.get_subcommands([](CLI::App* /*any*/) { return true; });
  std::string examples;
  for (CLI::App* command : commands) {
    examples += lay_out_command(*command, fmt::format("{} {}", typed, command->get_name()));
  }
  for (std::string_view rest = kExamples; commands.empty() && !rest.empty();) {
    const std::string_view line = take_until(rest, '\n');
    if (line.find(typed + ' ') != std::string_view::npos) examples.append("\n").append(line);
  }
  std::vector<std::string> paragraphs;
  if (!commands.empty()) {
    paragraphs.push_back(fmt::format("`{} COMMAND --help` lists a command's options.", typed));
  }
  if (!examples.empty()) paragraphs.push_back("Examples:" + examples);
  app.footer(fmt::format("{}", fmt::join(paragraphs, "\n\n")));
  return examples;
}

}  // namespace

std::string leading_name(std::string_view name) {
  if (name == "scene") return "fleet";
  return name == "--scene" ? "--fleet" : std::string(name);
}

std::string in_words(const std::vector<std::string_view>& names, std::string_view last_joint) {
  if (names.size() == 1) return std::string(names.front());
  return fmt::format("{} {} {}", fmt::join(names.begin(), names.end() - 1, ", "), last_joint,
                     names.back());
}

bool is_a_range(const Option& option) {
  return option.values.size() > 8;
}

std::string help_for(const Option& option, std::span<const Mode> modes) {
  std::vector<std::string_view> taken_under;
  std::map<std::string_view, std::vector<std::string_view>> other_defaults;  // with their rules
  for (const Mode& mode : modes) {
    const Option* own = mode.find_option(option.name);
    if (own == nullptr) continue;
    taken_under.push_back(mode.name);
    if (own->fallback != option.fallback) other_defaults[own->fallback].push_back(mode.name);
  }
  std::string help(option.help);
  if (is_a_range(option)) {
    help += fmt::format(", from {} to {}", option.values.front(), option.values.back());
  }
  help += " (";
  if (taken_under.size() < modes.size()) help += in_words(taken_under, "and") + " rules only; ";
  help += fmt::format("default: {}", option.fallback);
  for (const auto& [value, rules] : other_defaults) {
    help += fmt::format(", but {} under {} rules", value, in_words(rules, "and"));
  }
  return help + ')';
}

void lay_out_help(CLI::App& app) {
  lay_out_command(app, app.get_name());
}

}  // namespace broadside::desktop
