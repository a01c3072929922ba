#include "platform/kept_settings.hpp"

#include "game/volumes.hpp"
#include "input/buttons.hpp"
#include "platform/data_folder.hpp"

#include <algorithm>

namespace antipode {

bool KeptSettings::LazyFile::exists() const {
    std::error_code missing;
    const std::filesystem::path folder = chosen_data_folder();
    return !folder.empty() && std::filesystem::exists(folder / (name + ".json"), missing);
}

KeptSettings::KeptSettings(Game& game, const std::string& title) {
    PlayerSettings& settings = game.settings;
    const std::string name = settings.name.empty() ? data_name_from(title) : settings.name;
    check_data_name("settings.name", name);
    keys_file_.name = name + "-keys";
    settings_file_.name = name + "-player-settings";
    if (keys_file_.exists()) {
        for (const auto& [action, label] : settings.controls) {
            const std::optional<Button> button = button_named(keys_file_.opened().text(action).value_or(""));
            if (button && game.input.has(action)) settings.choose_key(game.input, action, *button);
        }
    }
    for (const VolumeSetting& setting : volume_settings) {
        double& volume = settings.*setting.member;
        if (settings_file_.exists()) {
            volume = std::clamp(settings_file_.opened().number(setting.key).value_or(volume), 0.0, 1.0);
        }
        volumes_[setting.key] = volume;
    }
    keys_ = settings.keys();
}

void KeptSettings::keep(Game& game) {
    const PlayerSettings& settings = game.settings;
    for (const auto& [action, button] : keys_) {
        if (!settings.keys().contains(action)) keys_file_.opened().set(action, "");
    }
    for (const auto& [action, button] : settings.keys()) {
        const auto kept = keys_.find(action);
        if (kept == keys_.end() || kept->second != button) {
            keys_file_.opened().set(action, button_name(button));
        }
    }
    for (const VolumeSetting& setting : volume_settings) {
        const double volume = settings.*setting.member;
        if (volume != volumes_[setting.key]) settings_file_.opened().set(setting.key, volume);
        volumes_[setting.key] = volume;
    }
    keys_ = settings.keys();
    for (LazyFile* file : {&keys_file_, &settings_file_}) {
        std::string notice = file->data ? file->data->take_notice() : "";
        if (!notice.empty()) game.hud.message = std::move(notice);
    }
}

} // namespace antipode
