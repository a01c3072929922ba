#pragma once

#include "script/sandbox.hpp"

#include <gmock/gmock.h>

namespace antipode::sandbox_testing {

/// Runs the text, and gives its first result as text.
inline std::string evaluate_in(Sandbox& sandbox, std::string_view text,
                               const std::string& name = "@game.lua") {
    std::string result;
    sandbox.renew_time();
    sandbox.run([&](lua_State* lua) {
        Sandbox::load(lua, text, name);
        lua_call(lua, 0, 1);
        result = Sandbox::push_text(lua, -1);
    });
    return result;
}

/// With so much time that a slow machine makes no difference.
inline std::string evaluate_alone(std::string_view text) {
    Sandbox sandbox(nullptr, {.time = 60});
    return evaluate_in(sandbox, text);
}

inline ScriptError failure_in(Sandbox& sandbox, std::string_view text,
                              const std::string& name = "@game.lua") {
    try {
        return {"no failure, but " + evaluate_in(sandbox, text, name), {}};
    } catch (const ScriptError& error) {
        return error;
    }
}

inline ScriptError failure_alone(std::string_view text, const SandboxLimits& allowed = {}) {
    Sandbox sandbox(nullptr, allowed);
    return failure_in(sandbox, text);
}

inline void define_global(Sandbox& sandbox, const char* name, lua_CFunction function) {
    sandbox.run([&](lua_State* lua) { lua_register(lua, name, function); });
}

} // namespace antipode::sandbox_testing
