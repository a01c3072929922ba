#pragma once

#include "script/api.hpp"
#include "script/tables.hpp"

/// The objects of which a script sees only one, and what stands for an entity's definition.
namespace antipode::scripting {

template <class Object>
    requires(std::same_as<Object, World> || std::same_as<Object, Surface> || std::same_as<Object, Game> ||
             std::same_as<Object, Input> || std::same_as<Object, Hud> || std::same_as<Object, ui::Menu> ||
             std::same_as<Object, AudioControls> || std::same_as<Object, Pace> ||
             std::same_as<Object, CameraRig> || std::same_as<Object, CharacterController> ||
             std::same_as<Object, PlayerSettings> || std::same_as<Object, GameStorage> ||
             std::same_as<Object, WindowWishes>)
struct IsOnly<Object> : std::true_type {};

template <class Object>
Object& only(Session& session) {
    if constexpr (std::same_as<Object, World>) return session.world();
    if constexpr (std::same_as<Object, Surface>) return session.surface();
    if constexpr (std::same_as<Object, Game>) return session.game();
    if constexpr (std::same_as<Object, Input>) return session.game().input;
    if constexpr (std::same_as<Object, Hud>) return session.game().hud;
    if constexpr (std::same_as<Object, ui::Menu>) return session.game().menu;
    if constexpr (std::same_as<Object, AudioControls>) return session.game().audio;
    if constexpr (std::same_as<Object, Pace>) return session.game().pace;
    if constexpr (std::same_as<Object, CameraRig>) return session.game().camera;
    if constexpr (std::same_as<Object, CharacterController>) return session.game().controller;
    if constexpr (std::same_as<Object, PlayerSettings>) return session.game().settings;
    if constexpr (std::same_as<Object, GameStorage>) return *session.host().storage;
    if constexpr (std::same_as<Object, WindowWishes>) return session.host().window;
}

/// An entity's properties, and where it is. A new one may also have a prefab and a scale.
struct Definition {
    Slot slot;

    /// It is left where it is if no place is given.
    void apply_to(EntityDef& def) const;
    Entity spawn(const std::optional<Location>& at) const;
};

/// The property of an entity that `get` or `set` is asked for.
const Member& property_named(const Slot& key);

inline Definition read(const Slot& slot, Tag<Definition> /*type*/) {
    return {slot};
}
std::string type_name(Glossary& glossary, Tag<Definition> type);
Pushed<Definition> push_definition(lua_State* lua, const EntityDef& def);

/// A menu's page, or a function that returns one.
struct PageMaker {
    ui::Menu::Page page;
};

PageMaker read(const Slot& slot, Tag<PageMaker> type);
template <>
inline constexpr const char* lua_name<PageMaker> = "MenuPage|fun():MenuPage";

/// Pushes a game's own value, or else the other.
Pushed<Json> push_value_or(const DataValue& value, const Slot& otherwise);

} // namespace antipode::scripting
