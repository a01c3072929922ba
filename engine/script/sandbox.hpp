#pragma once

#include <antipode/game/scripts.hpp>
#include <antipode/limits.hpp>

// Lua is compiled as C++, so its errors unwind the stack and run destructors.
#include <lauxlib.h>
#include <lua.h>

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

namespace antipode {

struct SandboxLimits {
    Seconds time = limits::script_time;
    std::size_t bytes = limits::script_bytes;
    std::size_t text = limits::script_text;
    std::size_t growth = limits::script_growth;
    Seconds grace = limits::script_time; ///< After `time`, until a Watchdog ends the program.
};

/// What the time within `run` is spent on. Each has the weight that a Watchdog gives it.
enum class Activity : std::uint8_t {
    unwatched = 0, ///< It may take any time, and does not touch Lua's memory.
    binding = 1,   ///< It may rightly be slow, as loading a model is, but Lua may collect garbage in it.
    lua = 6,
};

namespace sandboxed {
class Watchdog;
}

/// A Lua state that a stranger's code can run in. It has no way out, its time and memory are bounded, and the
/// same calls always give the same results.
///
/// Its globals are the basic functions, `coroutine`, `math`, `string`, `table` and `utf8`. There is no
/// `print` or `require`. `pairs` visits userdata in the order of the number that their `__order` metamethod
/// returns. Of a userdata, `getmetatable` gives only the `__metatable` field, so `__gc` stays out of reach.
class Sandbox {
public:
    /// Tells the Watchdog what is going on, for as long as it lives. Within `run` it is otherwise Lua's work.
    class Watched {
    public:
        Watched(lua_State* lua, Activity activity);
        Watched(const Watched&) = delete;
        Watched& operator=(const Watched&) = delete;
        ~Watched();

    private:
        sandboxed::Watchdog& watchdog_;
        Activity outer_;
    };

    /// `owner` is for C functions to find again.
    explicit Sandbox(void* owner = nullptr, const SandboxLimits& allowed = {});
    Sandbox(const Sandbox&) = delete;
    Sandbox& operator=(const Sandbox&) = delete;
    ~Sandbox();

    static Sandbox& of(lua_State* lua); ///< From any of its threads.
    void* owner() const { return owner_; }

    /// Runs `work` on an empty stack, and is the only way in. Throws ScriptError if Lua raises an error, if
    /// an Error is thrown, or if time or memory runs out, which no script can catch. It can be used again
    /// after. What `work` itself throws, outside any call of Lua, passes through unchanged.
    ///
    /// Lua drops an exception that reaches it inside `pcall` or a coroutine. The script still stops, but the
    /// message is lost, so a C function should raise its errors with luaL_error.
    void run(const std::function<void(lua_State*)>& work);

    /// Within `run`: starts or resumes a thread that has `arguments` on its stack, and drops its results.
    /// True if it has yielded. An error in it is raised in `lua`, and `run` reports it with that thread's
    /// stack. Never reset a thread that has failed: its `__close` handlers could run with no time limit.
    bool resume(lua_State* lua, lua_State* thread, int arguments);

    /// Within `run`: pushes source text as a function, or raises its syntax error. A `name` that begins with
    /// "@" is a script's file. One that begins with "=" is the engine's own code, which no error mentions.
    static void load(lua_State* lua, std::string_view text, const std::string& name);
    /// Drops a leading byte order mark of UTF-8.
    static std::string_view without_bom(std::string_view text);
    /// Within `run`: raises the error that `load` would for text that is too long, in UTF-16, or bytecode.
    /// For a caller that puts something before the text.
    static void check_source(lua_State* lua, std::string_view text, const std::string& name);

    /// Within `run`: pushes a list of the table's keys in the order of `pairs`, ignoring its metatable.
    static void push_keys(lua_State* lua, int table);
    /// Within `run`: pushes what `tostring` gives. Unlike luaL_tolstring, it shows no address.
    static std::string_view push_text(lua_State* lua, int index);

    /// Lets calls of `run` take limits::script_time between them, from now on.
    void renew_time();
    /// For a C function that may be slow: raises the error, within a few calls, once time or memory has run
    /// out.
    void check_limits(lua_State* lua);

    std::uint64_t random_state = 0;                                ///< All that `math.random` remembers.
    std::function<std::uint64_t()> fresh_seed = [] { return 0U; }; ///< For `math.randomseed()`.

private:
    struct Inside;
    void* owner_;
    std::unique_ptr<Inside> inside_;
};

} // namespace antipode
