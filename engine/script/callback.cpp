#include "script/callback.hpp"

#include "script/session.hpp"

namespace antipode::scripting {
namespace {

int new_reference(const Slot& slot) {
    luaL_checkstack(slot.lua, 2, nullptr);
    lua_pushvalue(slot.lua, slot.index);
    return luaL_ref(slot.lua, LUA_REGISTRYINDEX);
}

} // namespace

Callback::Callback(const Slot& slot)
    : session_(slot.session().weak_from_this()), reference_(new_reference(slot)) {}

Callback::~Callback() {
    if (const std::shared_ptr<Session> session = session_.lock()) session->release(reference_);
}

void Callback::use(const std::function<void(lua_State*)>& work, World* world) const {
    const std::shared_ptr<Session> session = session_.lock();
    if (!session || !session->enter_from_menu(world)) return;
    session->run([&](lua_State* lua) {
        lua_rawgeti(lua, LUA_REGISTRYINDEX, reference_);
        work(lua);
    });
}

void Callback::call(const std::function<void(lua_State*)>& push_arguments) const {
    use([&](lua_State* lua) {
        push_arguments(lua);
        call_runtime(lua, "choose", lua_gettop(lua));
    });
}

} // namespace antipode::scripting
