#pragma once

#include "script/values.hpp"

namespace antipode::scripting {

/// A Lua value that the engine holds on to, such as the function behind a menu's row.
class Callback {
public:
    explicit Callback(const Slot& slot);
    Callback(const Callback&) = delete;
    Callback& operator=(const Callback&) = delete;
    ~Callback();

    /// Runs `work` with the value on the stack. It does nothing once the script's world or game is gone, and
    /// a failure becomes the session's fault.
    void use(const std::function<void(lua_State*)>& work, World* world = nullptr) const;

    /// Calls it as an event is called, so that it may wait.
    void call(const std::function<void(lua_State*)>& push_arguments) const;

private:
    std::weak_ptr<Session> session_;
    int reference_;
};

template <class... Arguments>
std::function<void(Arguments...)> read(const Slot& slot, Tag<std::function<void(Arguments...)>> /*type*/) {
    if (slot.type() != LUA_TFUNCTION) slot.reject("a function");
    return [callback = std::make_shared<Callback>(slot)](Arguments... arguments) {
        callback->call([&]([[maybe_unused]] lua_State* lua) { (push(lua, arguments), ...); });
    };
}

template <class... Arguments>
void push(lua_State* lua, const std::function<void(Arguments...)>& /*callback*/) {
    lua_pushnil(lua); // no function hands a menu's rows back
}

} // namespace antipode::scripting
