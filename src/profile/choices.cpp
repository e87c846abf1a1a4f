#include "profile/choices.h"

#include "profile/journal.h"

namespace broadside {
namespace {

constexpr int kChoiceFormat = 1;

struct ChoiceEntry {
  std::string game;
  std::string mode;
  std::string option;
  std::string value;

  void fields(Fields& entry) {
    entry.format(kChoiceFormat);
    entry.text("game", game);
    entry.text("rules", mode);
    entry.text("option", option);
    entry.text("value", value);
  }
};

Journal choices_journal(const Profile& profile) {
  return {profile, "choices.jsonl"};
}

}  // namespace

Options last_choices(const GameKind& kind, const Mode& mode, const Profile& profile) {
  Options choices;
  choices_journal(profile).read<ChoiceEntry>([&](const ChoiceEntry& entry) {
    if (entry.game != kind.name || entry.mode != mode.name) return;
    for (const Option& option : mode.options) {
      const bool is_allowed =
          std::count(option.values.begin(), option.values.end(), entry.value) > 0;
      if (option.name == entry.option && is_allowed) choices[entry.option] = entry.value;
    }
  });
  return choices;
}

void remember_choices(const Match& match, const Profile& profile) {
  Options before = last_choices(match.kind(), match.mode(), profile);
  Options now = match.setup_again().options;
  for (const Option& option : match.mode().options) {
    const std::string name(option.name);
    before.emplace(name, option.fallback);
    if (!option.is_remembered || !option.on_tall_screen.empty()) continue;
    if (now[name] == before[name]) continue;
    const ChoiceEntry entry{std::string(match.kind().name), match.setup().mode, name, now[name]};
    choices_journal(profile).append(entry);
  }
}

}  // namespace broadside
