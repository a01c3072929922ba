#pragma once

#include "assets/music.hpp"
#include "game/cue_checks.hpp"
#include "game/scripting.hpp"
#include "input/buttons.hpp"
#include "scene/properties.hpp"
#include "world/state.hpp"

#include <antipode/game/game.hpp>

/// The properties of the structs that scripts use and scene files do not.
namespace antipode {

/// A Cue with its CueOptions.
struct CueDef : Cue, CueOptions {};

namespace scripting {

inline constexpr std::size_t label_bytes = 2000; ///< Of a text that is drawn.
inline constexpr Range hud_lengths{0, 4000};

constexpr About label(const char* key, const char* help) {
    return {.key = key, .help = help, .most_items = label_bytes};
}

inline constexpr About spot{"at", "Where it lies in the view."};

} // namespace scripting

// clang-format off
template <>
struct Table<XY> {
    static constexpr std::tuple rows{
        Property{&XY::x, placing::x}, Property{&XY::y, placing::y}, Property{&XY::height, placing::height},
        Property{&XY::heading, placing::heading}, Property{&XY::mirrored, placing::mirrored},
        Property{&XY::flipped, placing::flipped}};
};

template <>
struct Table<LatLon> {
    static constexpr std::tuple rows{
        Property{&LatLon::lat, placing::lat}, Property{&LatLon::lon, placing::lon}, Property{&LatLon::height, placing::height},
        Property{&LatLon::heading, placing::heading}, Property{&LatLon::mirrored, placing::mirrored},
        Property{&LatLon::flipped, placing::flipped}};
};

template <>
struct Table<Pose> {
    static constexpr std::tuple rows{
        Property{&Pose::position, {"position", "In the origin's axes.", "m"}},
        Property{&Pose::yaw, {"yaw", "To the right.", "degrees"}},
        Property{&Pose::pitch, {"pitch", "Nose up.", "degrees"}},
        Property{&Pose::roll, {"roll", "Right side down.", "degrees"}},
    };
};

template <>
struct Table<Filter> {
    static constexpr std::tuple rows{
        Property{&Filter::layers, {"layers", "The collision layers to look on. By default, all."}},
        Property{&Filter::ignore, {"ignore", "An entity to pass over, with its descendants."}},
        Property{&Filter::ground, {"ground", "Casts meet the ground."}},
        Property{&Filter::intangible, {"intangible", "Triggers, projectiles and what is not solid count too."}},
    };
};

template <>
struct Table<Hit> {
    static constexpr std::tuple rows{
        Property{&Hit::entity, {"entity", "Nil for the ground or a wall."}},
        Property{&Hit::distance, {"distance", "How far the ray or shape went.", "m"}},
        Property{&Hit::point, {"point", "In the asker's axes.", "m"}},
        Property{&Hit::normal, {"normal", "In the same axes."}},
        Property{&Hit::place, {"place", "The same point."}},
    };
};

template <>
struct Table<Neighbour> {
    static constexpr std::tuple rows{
        Property{&Neighbour::entity, {"entity", "What was found."}},
        Property{&Neighbour::distance, {"distance", "Along the surface.", "m"}},
        Property{&Neighbour::offset, {"offset", "To its nearest image, in the asker's axes.", "m"}},
        Property{&Neighbour::forward, {"forward", "The way that it faces, in those axes."}},
        Property{&Neighbour::velocity, {"velocity", "In those axes.", "m/s"}},
        Property{&Neighbour::mirrored, {"mirrored", "That image has the other handedness."}},
    };
};

template <>
struct Table<GroundSpot> {
    static constexpr std::tuple rows{
        Property{&GroundSpot::place, {"place", "The location, brought to the ground's height."}},
        Property{&GroundSpot::slope, {"slope", "The rise for a metre to the right, and for one forward."}},
        Property{&GroundSpot::water_depth, {"water_depth", "0 on dry land.", "m"}},
    };
};

template <>
struct Table<Contact> {
    static constexpr std::tuple rows{
        Property{&Contact::mover, {"mover", "The one in whose axes the vectors are."}},
        Property{&Contact::other, {"other", "Nil for the ground or a wall."}},
        Property{&Contact::normal, {"normal", "Toward the mover."}},
        Property{&Contact::point, {"point", "From the mover's place.", "m"}},
        Property{&Contact::impulse, {"impulse", "How hard they met.", "N s"}},
        Property{&Contact::place, {"place", "The same point."}},
    };
};

template <>
struct Table<EndedContact> {
    static constexpr std::tuple rows{
        Property{&EndedContact::mover, {"mover", "One of the two. It may have been destroyed."}},
        Property{&EndedContact::other, {"other", "Nil for the ground or a wall."}},
    };
};

template <>
struct Table<Crush> {
    static constexpr std::tuple rows{
        Property{&Crush::crushed, {"crushed", "What was squeezed."}},
        Property{&Crush::by, {"by", "What squeezed it."}},
    };
};

template <>
struct Table<TriggerEvent> {
    static constexpr std::tuple rows{
        Property{&TriggerEvent::trigger, {"trigger", "What was entered or left."}},
        Property{&TriggerEvent::visitor, {"visitor", "It may have left by being destroyed."}},
        Property{&TriggerEvent::entered, {"entered", "False if it left."}},
    };
};

template <>
struct Table<BrokenJoint> {
    static constexpr std::tuple rows{
        Property{&BrokenJoint::name, {"name", "The joint's."}},
        Property{&BrokenJoint::a, {"a", "What it held."}},
        Property{&BrokenJoint::b, {"b", "Nil for the world."}},
    };
};

template <>
struct Table<EndedClip> {
    static constexpr std::tuple rows{
        Property{&EndedClip::entity, {"entity", "What played it."}},
        Property{&EndedClip::clip, {"clip", "Its name."}},
        Property{&EndedClip::bone, {"bone", "That of its layer, if any."}},
    };
};

template <>
struct Table<PlayingClip> {
    static constexpr std::tuple rows{
        Property{&PlayingClip::clip, {"clip", "Its name."}},
        Property{&PlayingClip::bone, {"bone", "That of its layer, if any."}},
        Property{&PlayingClip::time, {"time", "From its start.", "s"}},
        Property{&PlayingClip::weight, {"weight", "Its share of the pose."}},
    };
};

template <>
struct Table<Clip> {
    static constexpr std::tuple rows{
        Property{&Clip::name, {"name", "What to play it by."}},
        Property{&Clip::duration, {"duration", "At a speed of 1.", "s"}},
    };
};

template <>
struct Table<WheelState> {
    static constexpr std::tuple rows{
        Property{&WheelState::position, {"position", "Of its hub.", "m"}},
        Property{&WheelState::steering, {"steering", "To the right.", "degrees"}},
        Property{&WheelState::spin, {"spin", "How far it has rolled.", "degrees"}},
        Property{&WheelState::load, {"load", "0 in the air.", "N"}},
    };
};

template <>
struct Table<Walker> {
    static constexpr std::tuple rows{
        Property{&Walker::radius, {"radius", "Half its width.", "m"}},
        Property{&Walker::height, {"height", "It passes under what is higher.", "m"}},
        Property{&Walker::layer, {"layer", "The collision layer that it is on.", "", {0, Layers::count - 1}}},
        Property{&Walker::collides_with, {"collides_with", "The layers that stop it."}},
    };
};

template <>
struct Table<Path> {
    static constexpr std::tuple rows{
        Property{&Path::length, {"length", "From end to end.", "m"}},
        Property{&Path::waypoints, {.key = "waypoints", .help = "From start to goal.", .most_items = 100'000}},
    };
};

template <>
struct Table<Scatter> {
    static constexpr auto rows = std::tuple_cat(
        std::tuple{Property{&Scatter::around, {"around", "The middle of the area."}}}, scatter_rules);
};

template <>
struct Table<SightLine> {
    static constexpr std::tuple rows{
        Property{&SightLine::from, {"from", "The eye."}},
        Property{&SightLine::direction, {"direction", "In its axes."}},
    };
};

template <>
struct Table<Game> {
    static constexpr std::tuple rows{
        Property{&Game::steers, {"steers", "The controls move the player and the camera."}},
        Property{&Game::frozen, {"frozen", "Updates go on, but the world stands still."}},
        Property{&Game::finished, {"finished", "Set it to close the window."}},
        Property{&Game::has_tools, {"has_tools", "False takes flying and other cheats out of the tools."}},
        Property{&Game::selected, {"selected", "The entity that was last clicked with the tools."}},
    };
};

template <>
struct Table<Pace> {
    static constexpr std::tuple rows{
        Property{&Pace::walk, {"walk", "How fast the player walks.", "m/s", {0, 1e4}}},
        Property{&Pace::run, {"run", "How fast it runs.", "m/s", {0, 1e4}}},
        Property{&Pace::jump, {"jump", "How high it jumps.", "m", {0, 1e4}}},
    };
};

template <>
struct Table<CameraRig> {
    static constexpr std::tuple rows{
        Property{&CameraRig::mouse_look, {"mouse_look", "For each pixel. 0 leaves the mouse to the game.", "degrees", {0, 10}}},
        Property{&CameraRig::inverts_look, {"inverts_look", "Pushing up looks down."}},
        Property{&CameraRig::zooms, {"zooms", "The wheel moves the camera in and out."}},
        Property{&CameraRig::turn_rate, {"turn_rate", "By keys or a stick.", "degrees/s", {0, 1e4}}},
    };
};

template <>
struct Table<CharacterController> {
    static constexpr std::tuple rows{
        Property{&CharacterController::turn_rate, {"turn_rate", "By keys or a stick.", "degrees/s", {0, 1e4}}},
        Property{&CharacterController::facing, {"facing", "The player keeps facing this, whichever way it walks."}},
    };
};

template <>
struct Table<PlayerSettings::Control> {
    static constexpr std::tuple rows{
        Property{&PlayerSettings::Control::action, scripting::label("action", "As given to input:bind.")},
        Property{&PlayerSettings::Control::label, scripting::label("label", "What the settings call it.")},
    };
};

template <>
struct Table<PlayerSettings> {
    static constexpr std::tuple rows{
        Property{&PlayerSettings::controls, {.key = "controls", .help = "The actions whose keys the user may change.", .most_items = 100}},
        Property{&PlayerSettings::volume, {"volume", "It multiplies the next two.", "", {0, 1}}},
        Property{&PlayerSettings::music_volume, {"music_volume", "For music.", "", {0, 1}}},
        Property{&PlayerSettings::effects_volume, {"effects_volume", "For all other sounds.", "", {0, 1}}},
    };
};

template <>
struct Table<WindowWishes> {
    static constexpr std::tuple rows{
        Property{&WindowWishes::cursor, {"cursor", "A captured one turns the camera. It shows under a menu."}},
        Property{&WindowWishes::full_screen, {"full_screen", "The window fills the screen."}},
    };
};

template <>
struct Table<Input::Mouse> {
    static constexpr std::tuple rows{
        Property{&Input::Mouse::position, {"position", "From the view's top left. Nil while it is off the view.", "pixels"}},
        Property{&Input::Mouse::view, {"view", "The view's width and height.", "pixels"}},
        Property{&Input::Mouse::motion, {"motion", "Since the last step.", "pixels"}},
        Property{&Input::Mouse::drag, {"drag", "The part of that which turns the camera.", "pixels"}},
        Property{&Input::Mouse::wheel, {"wheel", "Notches away from the user."}},
    };
};

template <>
struct Table<CueDef> {
    static constexpr bool has_shorthand = true;
    static constexpr std::tuple rows{
        Property{&Cue::sound, {.key = "sound", .help = "A WAV or Ogg Vorbis file.", .presence = Presence::required}},
        Property{&Cue::at, {"at", "Where it comes from. By default it goes with the listener."}},
        Property{&Cue::offset, {"offset", "From there, in the listener's axes.", "m"}},
        Property{&Cue::gain, {"gain", "It multiplies the loudness.", "", cue_gains}},
        Property{&Cue::pitch, {"pitch", "2 is an octave higher, and twice as fast.", "", cue_pitches}},
        Property{&Cue::reach, {"reach", "Beyond this it fades.", "m"}},
        Property{&CueOptions::arrivals, {"arrivals", "It comes by this many geodesics, each with its delay."}},
        Property{&CueOptions::loop, {"loop", "It goes on until it is stopped."}},
        Property{&CueOptions::follows, {"follows", "An entity that it comes from as that moves."}},
    };
    static CueDef usual() { return {{Sound(8000, {0})}, {}}; }
};

template <>
struct Table<MusicOptions> {
    static constexpr std::tuple rows{
        Property{&MusicOptions::gain, std::get<1>(Table<MusicDef>::rows).about},
        Property{&MusicOptions::fade, std::get<2>(Table<MusicDef>::rows).about},
        Property{&MusicOptions::loop, std::get<3>(Table<MusicDef>::rows).about},
        Property{&MusicOptions::loop_start, std::get<4>(Table<MusicDef>::rows).about},
    };
};

template <>
struct Table<Minimap> {
    static constexpr std::tuple rows{Property{&Minimap::width, {"width", "Its share of the view's.", "", {0.05, 1}}}};
};

template <>
struct Table<Hud> {
    static constexpr std::tuple rows{
        Property{&Hud::message, scripting::label("message", "The window takes it, and shows it for a few seconds.")},
        Property{&Hud::minimap, {"minimap", "A map of the whole world, with the markers."}},
        Property{&Hud::read_out, {"read_out", "Position and frame rate, in a window that has the tools."}},
    };
};

template <>
struct Table<Marker> {
    static constexpr std::tuple rows{
        Property{&Marker::at, {.key = "at", .help = "What it points to.", .presence = Presence::required}},
        Property{&Marker::label, scripting::label("label", "What it says.")},
        Property{&Marker::color, {"color", "Of its text and its dot."}},
        Property{&Marker::map_only, {"map_only", "It is only a dot on the minimap."}},
    };
};

template <>
struct Table<ui::Spot> {
    static constexpr bool has_shorthand = true;
    static constexpr std::tuple rows{
        Property{&ui::Spot::anchor, {"anchor", "A point of the view."}},
        Property{&ui::Spot::offset, {"offset", "Right and down from there. The view's shorter side is 720.", "", {-1e4, 1e4}}},
        Property{&ui::Spot::pivot, {"pivot", "The thing's own point that goes there. By default the same as the anchor."}},
    };
};

template <>
struct Table<ui::Plate> {
    static constexpr std::tuple rows{
        Property{&ui::Plate::at, scripting::spot},
        Property{&ui::Plate::size, {"size", "Its width and height.", "", scripting::hud_lengths}},
        Property{&ui::Plate::color, {"color", "What it is filled with."}},
        Property{&ui::Plate::opacity, {"opacity", "0 is clear."}},
        Property{&ui::Plate::rounding, {"rounding", "The radius of its corners.", "", scripting::hud_lengths}},
    };
};

template <>
struct Table<ui::Picture> {
    static constexpr std::tuple rows{
        Property{&ui::Picture::image, {.key = "image", .help = "A PNG or JPEG file.", .presence = Presence::required}},
        Property{&ui::Picture::at, scripting::spot},
        Property{&ui::Picture::height, {"height", "Its width follows.", "", scripting::hud_lengths}},
        Property{&ui::Picture::tint, {"tint", "It multiplies the colours."}},
        Property{&ui::Picture::opacity, {"opacity", "0 is clear."}},
    };
    static ui::Picture usual() { return {antipode::usual<TextureMap>().image}; }
};

template <>
struct Table<ui::Bar> {
    static constexpr std::tuple rows{
        Property{&ui::Bar::share, {"share", "How full it is, from 0 to 1."}},
        Property{&ui::Bar::at, scripting::spot},
        Property{&ui::Bar::size, {"size", "Its width and height.", "", scripting::hud_lengths}},
        Property{&ui::Bar::color, {"color", "Of the full part."}},
        Property{&ui::Bar::segments, {"segments", "It is cut into this many.", "", {1, 100}}},
    };
};

template <>
struct Table<ui::Text> {
    static constexpr bool has_shorthand = true;
    static constexpr std::tuple rows{
        Property{&ui::Text::text, scripting::label("text", "It breaks where it is wider than the view.")},
        Property{&ui::Text::at, scripting::spot},
        Property{&ui::Text::height, {"height", "Of a line.", "", scripting::hud_lengths}},
        Property{&ui::Text::color, {"color", "White by default."}},
        Property{&ui::Text::opacity, {"opacity", "0 is clear."}},
        Property{&ui::Text::backing, {"backing", "The opacity of a dark plate that fits behind it."}},
    };
};

template <>
struct Table<ui::Label> {
    static constexpr std::tuple rows{
        Property{&ui::Label::over, {"over", "The entity that it floats above."}},
        Property{&ui::Label::text, scripting::label("text", "What it says.")},
        Property{&ui::Label::bar, {"bar", "How full a bar under it is, from 0 to 1."}},
        Property{&ui::Label::bar_color, {"bar_color", "Of the full part."}},
        Property{&ui::Label::color, {"color", "Of its text."}},
        Property{&ui::Label::reach, {"reach", "It fades away at this distance.", "m", {0, 1e9}}},
        Property{&ui::Label::through_walls, {"through_walls", "It shows even if something is in the way."}},
    };
};

template <>
struct Table<ui::MenuItem> {
    static constexpr bool has_shorthand = true;
    static constexpr std::tuple rows{
        Property{&ui::MenuItem::label, scripting::label("label", "What it says. With nothing to call, it is dimmed.")},
        Property{&ui::MenuItem::choose, {"choose", "Is called on Enter or a click."}},
        Property{&ui::MenuItem::value, scripting::label("value", "Shown at the right.")},
        Property{&ui::MenuItem::change, {"change", "Is given -1 for left, and 1 for right or Enter."}},
        Property{&ui::MenuItem::bar, {"bar", "A slider at the right.", "", {0, 1}}},
        Property{&ui::MenuItem::slide, {"slide", "Is given the slider's new value."}},
        Property{&ui::MenuItem::icon, {"icon", "A PNG or JPEG file."}},
    };
};

template <>
struct Table<ui::MenuPage> {
    static constexpr std::tuple rows{
        Property{&ui::MenuPage::title, scripting::label("title", "In large letters.")},
        Property{&ui::MenuPage::note, scripting::label("note", "Under the title.")},
        Property{&ui::MenuPage::items, {.key = "items", .help = "Its rows.", .most_items = 1000}},
        Property{&ui::MenuPage::footer, scripting::label("footer", "Under the rows.")},
        Property{&ui::MenuPage::image, {"image", "A PNG or JPEG file, over the title."}},
        Property{&ui::MenuPage::pauses, {"pauses", "While it shows there are no updates. True by default."}},
        Property{&ui::MenuPage::closable, {"closable", "Esc leaves it. True by default."}},
    };
};

template <>
struct Table<ui::MenuColors> {
    static constexpr std::tuple rows{
        Property{&ui::MenuColors::plate, {"plate", "Behind it all."}},
        Property{&ui::MenuColors::row, {"row", "Of a row."}},
        Property{&ui::MenuColors::selected, {"selected", "Of the selected one."}},
        Property{&ui::MenuColors::text, {"text", "Of the text."}},
        Property{&ui::MenuColors::dim_text, {"dim_text", "Of notes, and of rows that cannot be chosen."}},
    };
};

template <>
struct Table<ui::Menu> {
    static constexpr std::tuple rows{Property{&ui::Menu::colors, {"colors", "Those of every page."}}};
};
// clang-format on

template <>
inline const std::vector<std::string>& words_for<ui::Anchor>() {
    static const std::vector<std::string> words{
        "top_left", "top", "top_right", "left", "centre", "right", "bottom_left", "bottom", "bottom_right"};
    return words;
}

template <>
inline const std::vector<std::string>& words_for<Walking>() {
    static const std::vector<std::string> words{"idle", "on_its_way", "no_way"};
    return words;
}

template <>
inline const std::vector<std::string>& words_for<CursorWish>() {
    static const std::vector<std::string> words{"normal", "hidden", "captured"};
    return words;
}

} // namespace antipode
