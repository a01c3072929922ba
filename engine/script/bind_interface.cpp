// What the user sees, hears and presses.
#include "script/objects.hpp"

#include <fmt/format.h>

namespace antipode::scripting {

PageMaker read(const Slot& slot, Tag<PageMaker> /*type*/) {
    if (slot.type() == LUA_TTABLE) return {[page = read(slot, Tag<ui::MenuPage>())](World&) { return page; }};
    if (slot.type() != LUA_TFUNCTION) slot.reject("a page, or a function that returns one");
    return {[callback = std::make_shared<Callback>(slot)](World& world) {
        ui::MenuPage page;
        callback->use([&](lua_State* lua) { page = Session::of(lua).make_page(lua); }, &world);
        return page;
    }};
}

namespace {

template <class Part>
void add_to_hud(std::vector<Part>& parts, const Part& part) {
    if (parts.size() >= limits::script_hud_parts) {
        refuse("the HUD", "one too many",
               fmt::format("at most {} of a kind in an update", limits::script_hud_parts));
    }
    parts.push_back(part);
}

void bind_action(Game& game, const std::string& action, const std::vector<Binding>& bindings) {
    constexpr std::size_t most_actions = 200;
    if (!game.input.has(action) && game.input.actions().size() >= most_actions) {
        refuse("action", "one too many", fmt::format("at most {}", most_actions));
    }
    game.input.bind(action, bindings);
    // A script binds its actions again whenever it is loaded, and the user's choice must outlast that.
    if (const auto chosen = game.settings.keys().find(action); chosen != game.settings.keys().end()) {
        game.settings.choose_key(game.input, action, chosen->second);
    }
}

void feed_button(Session& session, Binding button, double amount) {
    if (session.is_mid_step) {
        session.host().fed.emplace_back(button, amount);
    } else {
        session.game().input.feed(button, amount);
    }
}

// clang-format off
void bind_input(Class& input) {
    input.add("bind", "action buttons", R"--(Adds an action, or replaces its buttons: `input:bind("fire", {"f", "pad_x"})`.)--",
              [](Input&, Slot action, Slot buttons) {
                  action.most = buttons.most = 64;
                  bind_action(action.session().game(), read(action, Tag<std::string>()), read(buttons, Tag<std::vector<Binding>>()));
              });
    input.add<&Input::pressed>("pressed", "action", "True for one update after each press.");
    input.add<&Input::held>("held", "action", "True while it is down.");
    input.add<&Input::released>("released", "action", "True for one update after it is let go.");
    input.add<&Input::amount>("amount", "action", "How far it is pushed, from 0 to 1.");
    input.add<&Input::axis>("axis", "negative positive", "Two actions as one number, from -1 to 1.");
    input.add<&Input::mouse>("mouse", "", "Where it is, and what it has done since the last step.");
    input.add("label", "action", "What is printed on its first key.", [](Input& self, const std::string& action) { return key_label(self, action); });
    input.add<&Input::is_touched>("is_touched", "", "Whether the user plays by touch, and so has no keys.");
    input.add("pressed_button", "", "Any button that was pressed for this update, or nil.", [](Input& self) {
        const std::optional<Button> button = self.pressed_button();
        return button ? std::optional<Binding>(*button) : std::nullopt;
    });
    input.add<&Input::actions>("actions", "", "All their names.");
    input.add<&Input::has>("has", "action", "Whether it has been bound.");
    input.add<&Input::bindings>("bindings", "action", "Its buttons.");
    input.add<&Input::consume>("consume", "button", "Hides a press from whatever asks later.");
    input.add("feed", "button amount", "Pushes a button as the user would, from 0 to 1. It is for a bot. From `update`, it acts in the next step.",
              [](Input&, Binding button, double amount, Session& session) { feed_button(session, button, std::clamp(amount, 0.0, 1.0)); });
}

void bind_hud(Class& hud) {
    hud.show_fields<Hud>();
    hud.add("line", "text", "Adds a line at the top left.", [](Hud& self, Slot text) {
        text.most = label_bytes;
        add_to_hud(self.lines, read(text, Tag<std::string>()));
    });
    hud.add("text", "text", R"--(Writes anywhere: `hud:text{text = "Go!", at = "centre"}`.)--", [](Hud& self, const ui::Text& text) { add_to_hud(self.texts, text); });
    hud.add("bar", "bar", "Draws a bar, as for health.", [](Hud& self, const ui::Bar& bar) { add_to_hud(self.bars, bar); });
    hud.add("plate", "plate", "Draws a rectangle under the rest.", [](Hud& self, const ui::Plate& plate) { add_to_hud(self.plates, plate); });
    hud.add("picture", "picture", "Draws an image.", [](Hud& self, const ui::Picture& picture) { add_to_hud(self.pictures, picture); });
    hud.add("label", "label", "Puts a name or a bar over an entity.", [](Hud& self, const ui::Label& label) { add_to_hud(self.labels, label); });
    hud.add("marker", "marker", "Points the way to a place.", [](Hud& self, const Marker& marker) { add_to_hud(self.markers, marker); });
}

void bind_menu(Class& menu) {
    menu.show_fields<ui::Menu>();
    menu.add("open", "page", "Shows a page in place of any other. A function is called for each frame, so its page stays up to date.",
             [](ui::Menu& self, const PageMaker& maker) { self.open(maker.page); });
    menu.add("push", "page", "Shows one over the present page.", [](ui::Menu& self, const PageMaker& maker) { self.push(maker.page); });
    menu.add("push_settings", "", "Shows the page for volumes and keys.", [](ui::Menu& self, Session& session) { self.push(ui::settings_page(session.game())); });
    menu.add("back", "", "Returns to the page before.", [](ui::Menu& self) { self.back(); });
    menu.add("close", "", "Closes all the pages.", [](ui::Menu& self) { self.close(); });
    menu.add("is_open", "", "Whether a page shows.", [](ui::Menu& self) { return self.is_open(); });
    menu.add("set_pause_page", "page", "Esc opens this in place of the usual one.", [](ui::Menu& self, const PageMaker& maker, Session& session) {
        self.pause_page = maker.page;
        session.host().has_pause_page = true;
    });
}

void bind_audio(Class& audio) {
    audio.add("play", "cue", R"--(Plays a sound: `audio:play("ding.wav")`, or `audio:play{sound = "ding.wav", at = self}`.)--",
              [](AudioControls& self, const CueDef& cue) { return self.play(cue, cue); });
    audio.add<&AudioControls::stop>("stop", "cue", "Cuts it short.");
    audio.add<&AudioControls::set_gain>("set_gain", "cue gain", "Changes its loudness.");
    audio.add<&AudioControls::set_pitch>("set_pitch", "cue pitch", "Changes its pitch.");
    audio.add<&AudioControls::move>("move", "cue to", "Changes where it comes from.");
    audio.add<&AudioControls::is_playing>("is_playing", "cue", "True until it is over. With no window, it never is.");
    audio.add<&AudioControls::stop_cues>("stop_cues", "", "Stops them all.");
    audio.add("play_music", "file options", "Streams a file in place of the world's own music. Saves do not keep it.",
              [](AudioControls& self, const MusicFile& file, const std::optional<MusicOptions>& options) {
                  self.play_music(file.file(), options.value_or(MusicOptions()));
              });
    audio.add("stop_music", "fade", "It dies away over a second by default.",
              [](AudioControls& self, std::optional<double> fade) { self.stop_music(fade.value_or(1)); });
}
// clang-format on

} // namespace

void bind_interface(Api& api) {
    bind_input(api.add_only<Input>("input", "Actions, by name. The player's are forward, back, left, right, "
                                            "jump, run, turn_left and turn_right."));
    bind_hud(api.add_only<Hud>(
        "hud", "What shows over the world. It is emptied before each update, so fill it there."));
    bind_menu(
        api.add_only<ui::Menu>("menu", "Pages over the game, for the keys, a gamepad, the mouse and touch."));
    bind_audio(api.add_only<AudioControls>("audio", "Sounds and music."));
    api.add_boxed<CueId>("CueId", "A sound that `audio:play` has started.");
}

} // namespace antipode::scripting
