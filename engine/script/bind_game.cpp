// The game itself: its scenes and saves, its player, and what it keeps between runs.
#include "script/objects.hpp"

namespace antipode::scripting {
namespace {

using MaybeSlot = std::optional<int>;

int save_slot(MaybeSlot slot) {
    require_in("slot", slot.value_or(1), {1, limits::save_slots});
    return slot.value_or(1);
}

GameStorage::Value stored_value(Slot value) {
    value.most = limits::script_user_bytes;
    if (value.type() == LUA_TNUMBER) return read(value, Tag<double>());
    if (value.type() != LUA_TSTRING) value.reject("a number or a string");
    return read(value, Tag<std::string>());
}

// clang-format off
void bind_scenes(Class& game) {
    game.add("save", "slot", "Saves the whole world at the end of this step. The slot is from 1 to 20, and 1 by default.",
             [](Game&, MaybeSlot slot, Session& session) { session.wanted_saves.insert(save_slot(slot)); });
    game.add("has_save", "slot", "Whether there is one.", [](Game&, MaybeSlot slot, Session& session) {
        return session.wanted_saves.contains(save_slot(slot)) || session.host().storage->has_save(save_slot(slot));
    });
    game.add("load", "slot", "Goes back to that save at the end of this step. False if there is none that opens.",
             [](Game&, MaybeSlot slot, Session& session) { return open_save(session, save_slot(slot)); });
    game.add("delete_save", "slot", "Removes it, if there is one.", [](Game&, MaybeSlot slot, Session& session) {
        session.wanted_saves.erase(save_slot(slot));
        session.host().storage->delete_save(save_slot(slot));
    });
    game.add("change_scene", "file values", "Goes to another scene at the end of this step. The values are added to its `data`.",
             [](Game&, const std::string& file, const Slot& values, Session& session) {
                 const Json json = values.is_absent() ? Json::object() : read(values, Tag<Json>());
                 if (!json.is_object()) values.reject("a table with names, such as {score = 5}");
                 open_scene(session, file, json);
             });
    game.add("restart", "", "Starts this scene afresh at the end of this step, with the values that it was given.",
             [](Game&, Session& session) { reopen_scene(session); });
}

void bind_pointing(Class& game) {
    game.add("hit_under_mouse", "filter", "What the cursor points at, or nil.", [](Game& self, const std::optional<Filter>& filter, Session& session) {
        return hit_under_mouse(session.world(), self.input, filter.value_or(Filter()));
    });
    game.add("ray_under", "pixel", "The line of sight through a pixel of the view.",
             [](Game& self, const Vec2& pixel, Session& session) { return ray_under(session.world(), pixel, self.input.mouse().view); });
    game.add("pixel_of", "location", "Where that shows in the view. Nil if it is behind the eye.",
             [](Game& self, const Location& location, Session& session) { return pixel_of(session.world(), location, self.input.mouse().view); });
    game.add("steer", "character prefix", "Lets a second player move a character by the actions PREFIXforward, PREFIXjump and so on. "
             "Call it in each update.", [](Game& self, const Entity& character, const std::string& prefix, Session& session) {
                 CharacterController& controller = session.controllers[prefix];
                 controller.prefix = prefix;
                 controller.step(session.world(), character, self.input, self.pace);
             });
}

void bind_user_data(Class& data) {
    data.add("number", "key", "Nil if it is missing, or is a text.", [](GameStorage& self, const std::string& key) { return self.number(key); });
    data.add("text", "key", "Nil if it is missing, or is a number.", [](GameStorage& self, const std::string& key) { return self.text(key); });
    data.add("set", "key value", "Keeps a number or a text.", [](GameStorage& self, Slot key, const Slot& value) {
        key.most = label_bytes;
        self.set(read(key, Tag<std::string>()), stored_value(value));
    });
    data.add("raise", "key number", "The same, unless it holds a greater one.", [](GameStorage& self, Slot key, double number) {
        key.most = label_bytes;
        const std::string name = read(key, Tag<std::string>());
        self.set(name, std::max(number, self.number(name).value_or(number)));
    });
}
// clang-format on

} // namespace

void bind_game(Api& api) {
    Class& game = api.add_only<Game>("game", "What plays the world. It lasts from one scene to the next.");
    game.show_fields<Game>();
    bind_scenes(game);
    bind_pointing(game);
    api.add_only<Pace>("game.pace", "How fast the player is steered.").show_fields<Pace>();
    api.add_only<CameraRig>("game.camera", "How the controls turn the camera.").show_fields<CameraRig>();
    api.add_only<CharacterController>("game.controller", "How they turn the player.")
        .show_fields<CharacterController>();
    api.add_only<PlayerSettings>("game.settings", "What the settings page shows.")
        .show_fields<PlayerSettings>();
    api.add_only<WindowWishes>("game.window", "The window, if there is one.").show_fields<WindowWishes>();
    bind_user_data(api.add_only<GameStorage>(
        "user_data", "Best scores and the like, which last from one run to the next."));
}

} // namespace antipode::scripting
