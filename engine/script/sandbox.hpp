#pragma once

#include <antipode/game/scripts.hpp>

// Lua is compiled as C++, so its errors unwind the stack and run destructors.
#include <lauxlib.h>
#include <lua.h>

#include <cstdint>
#include <functional>
#include <memory>
#include <string_view>

namespace antipode {

/// A Lua state that a stranger's code can run in. It has no way out, its time and memory are bounded, and the
/// same calls always give the same results.
///
/// Its globals are the basic functions, `coroutine`, `math`, `string`, `table` and `utf8`. There is no
/// `print` or `require`. `pairs` visits userdata in the order of the number that their `__order` metamethod
/// returns.
class Sandbox {
public:
    /// `owner` is for C functions to find again.
    explicit Sandbox(void* owner = nullptr);
    Sandbox(const Sandbox&) = delete;
    Sandbox& operator=(const Sandbox&) = delete;
    ~Sandbox();

    static Sandbox& of(lua_State* lua); ///< From any of its threads.
    void* owner() const { return owner_; }

    /// Runs `work` on an empty stack, and is the only way in. Throws ScriptError if Lua raises an error, if
    /// an Error is thrown, or if time or memory runs out, which no script can catch. It can be used again
    /// after.
    void run(const std::function<void(lua_State*)>& work);

    /// Within `run`: starts or resumes a thread that has `arguments` on its stack, and drops its results.
    /// True if it has yielded. An error in it is raised in `lua`, and `run` reports it with that thread's
    /// stack.
    bool resume(lua_State* lua, lua_State* thread, int arguments);

    /// Within `run`: pushes source text as a function, or raises its syntax error. A `name` that begins with
    /// "@" is a script's file. One that begins with "=" is the engine's own code, which no error mentions.
    static void load(lua_State* lua, std::string_view text, const std::string& name);

    /// Lets calls of `run` take limits::script_time between them, from now on.
    void renew_time();
    /// For a C function that may be slow: raises the error at once if time or memory has run out.
    void check_limits(lua_State* lua);

    std::uint64_t random_state = 0;                                ///< All that `math.random` remembers.
    std::function<std::uint64_t()> fresh_seed = [] { return 0U; }; ///< For `math.randomseed()`.

private:
    struct Inside;
    void* owner_;
    std::unique_ptr<Inside> inside_;
};

} // namespace antipode
