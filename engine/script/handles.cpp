#include "script/handles.hpp"

#include "scene/speller.hpp"
#include "script/json_values.hpp"
#include "script/records.hpp"
#include "script/sandbox_library.hpp"
#include "script/session.hpp"
#include "script/tables.hpp"

namespace antipode::scripting {
namespace {

struct HandleCache;

template <class Value>
Value read_boxed(const Slot& slot, const char* expected) {
    const auto* const value = unboxed<Value>(slot.lua, slot.index);
    if (value == nullptr) slot.reject(expected);
    return *value;
}

template <class Asset>
Asset read_asset(const Slot& slot, Asset (Assets::*load)(const Field&)) {
    if (const auto* const asset = unboxed<Asset>(slot.lua, slot.index)) return *asset;
    if (slot.type() != LUA_TSTRING) slot.reject("the name of a file in the game's folder");
    const Json name = read(slot, Tag<std::string>());
    return (slot.session().files.assets.*load)(Field(&name, slot.path()));
}

/// By its file if it has one.
template <class Asset>
void push_asset(lua_State* lua, const Asset& asset) {
    asset.file().empty() ? push_boxed(lua, asset) : push(lua, Session::of(lua).files.name_of(asset.file()));
}

} // namespace

Entity read(const Slot& slot, Tag<Entity> /*type*/) {
    return slot.session().world().entity(read_boxed<EntityId>(slot, "an entity"));
}
Joint read(const Slot& slot, Tag<Joint> /*type*/) {
    return read_boxed<Joint>(slot, "a joint");
}
CueId read(const Slot& slot, Tag<CueId> /*type*/) {
    return read_boxed<CueId>(slot, "what audio:play returned");
}

Location read(const Slot& slot, Tag<Location> /*type*/) {
    if (const auto* id = unboxed<EntityId>(slot.lua, slot.index)) return Offset{*id};
    if (const auto* place = unboxed<Place>(slot.lua, slot.index)) return *place;
    if (const auto* offset = unboxed<Offset>(slot.lua, slot.index)) return *offset;
    if (slot.type() != LUA_TTABLE || lua_rawlen(slot.lua, slot.index) > 0) {
        slot.reject(
            "a location: an entity, a place, entity:offset{x, y, z}, {x = 1, y = 2} or {lat = 1, lon = 2}");
    }
    if (slot.has("lat") || slot.has("lon")) return read(slot, Tag<LatLon>());
    return read(slot, Tag<XY>());
}

Place read(const Slot& slot, Tag<Place> /*type*/) {
    const Location location = read(slot, Tag<Location>());
    return state_of(slot.session().world()).store.resolve(location, slot.path());
}

Shape read(const Slot& slot, Tag<Shape> /*type*/) {
    if (const auto* shape = unboxed<Shape>(slot.lua, slot.index)) return *shape;
    if (slot.type() != LUA_TTABLE) slot.reject(R"(a shape, such as {type = "ball", radius = 1})");
    const Json json = read(slot, Tag<Json>());
    Session& session = slot.session();
    Reader reader{session.world(), session.files.assets};
    for (const auto& [name, mesh] : state_of(session.world()).source.meshes) {
        if (json.contains("mesh") && json["mesh"] == name) reader.meshes.emplace(name, mesh);
    }
    return read_shape(Field(&json, slot.path()), reader);
}

Image read(const Slot& slot, Tag<Image> /*type*/) {
    return read_asset(slot, &Assets::image);
}
Sound read(const Slot& slot, Tag<Sound> /*type*/) {
    return read_asset(slot, &Assets::sound);
}
MusicFile read(const Slot& slot, Tag<MusicFile> /*type*/) {
    return read_asset(slot, &Assets::music);
}

void make_handle_cache(lua_State* lua) {
    sandboxed::register_weak_table(lua, &registry_key<HandleCache>, "v");
}

void push(lua_State* lua, EntityId id) {
    luaL_checkstack(lua, 3, nullptr);
    if (id == EntityId{}) {
        lua_pushnil(lua);
        return;
    }
    const auto key = static_cast<lua_Integer>(id.generation);
    lua_rawgetp(lua, LUA_REGISTRYINDEX, &registry_key<HandleCache>);
    if (lua_rawgeti(lua, -1, key) == LUA_TNIL) {
        lua_pop(lua, 1);
        push_boxed(lua, id);
        lua_pushvalue(lua, -1);
        lua_rawseti(lua, -3, key);
    }
    lua_remove(lua, -2);
}

void push(lua_State* lua, const Entity& entity) {
    push(lua, entity.id());
}
void push(lua_State* lua, const Joint& joint) {
    joint ? push_boxed(lua, joint) : lua_pushnil(lua);
}
void push(lua_State* lua, const CueId& cue) {
    push_boxed(lua, cue);
}
void push(lua_State* lua, const Place& place) {
    push_boxed(lua, place);
}
void push(lua_State* lua, const Offset& offset) {
    push_boxed(lua, offset);
}
void push(lua_State* lua, const Location& location) {
    std::visit([&](const auto& held) { push(lua, held); }, location);
}

void push(lua_State* lua, const Shape& shape) {
    const Session& session = Session::of(lua);
    if (shape.kind() == "model" && !shape.file().empty()) {
        push(
            lua,
            Json{{"type", "model"}, {"file", session.files.name_of(shape.file())}, {"scale", shape.scale()}});
    } else if (shape.kind() == "mesh" || shape.kind() == "model") {
        push_boxed(lua, shape);
    } else {
        AssetPaths none({});
        push(lua, parse_json(Speller(session.world().surface(), none).spell_shape(shape), limits::nesting));
    }
}

void push(lua_State* lua, const Image& image) {
    push_asset(lua, image);
}
void push(lua_State* lua, const Sound& sound) {
    push_asset(lua, sound);
}
void push(lua_State* lua, const MusicFile& music) {
    push_asset(lua, music);
}

} // namespace antipode::scripting
