#include "sandbox_test_support.hpp"

#include "core/system.hpp"

#include <iostream>
#include <thread>

namespace antipode::sandbox_testing {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

constexpr SandboxLimits little_time{.time = 0.01};
constexpr SandboxLimits little_memory{
    .time = 60, .bytes = std::size_t{2} << 20U, .text = std::size_t{1} << 16U};

constexpr std::string_view spinning =
    "local function spin() while true do end end "
    "local function closer(f) return setmetatable({}, {__close = f}) end "
    "local endless = setmetatable({}, {__len = function() return 1 << 60 end}); ";

void expect_out_of_time(std::initializer_list<std::string_view> texts) {
    for (const std::string_view text : texts) {
        EXPECT_THAT(failure_alone(std::string(spinning).append(text), little_time).reason(),
                    HasSubstr("scripts ran for more than 0.01 s"))
            << text;
    }
}

TEST(SandboxLimits, NoScriptCatchesTheEndOfItsTime) {
    expect_out_of_time({
        "spin()",
        "while true do pcall(spin) end",
        "while true do xpcall(spin, spin) end",
        "xpcall(error, spin)",
        "table.sort({1, 2}, function() while true do xpcall(spin, spin) end end)",
        "while true do coroutine.resume(coroutine.create(spin)) end",
        "while true do pcall(coroutine.wrap(function() local _ <close> = closer(spin) spin() end)) end",
        "pcall(function() local a <close> = closer(spin) local b <close> = closer(error) spin() end)",
        ("local co = coroutine.create(function() local _ <close> = closer(spin) coroutine.yield() end) "
         "coroutine.resume(co) coroutine.close(co)"),
        "local function f(n) if n > 0 then coroutine.wrap(f)(n - 1) coroutine.wrap(f)(n - 1) end end f(60)",
        "error(setmetatable({}, {__tostring = spin}))",
    });
}

TEST(SandboxLimits, LoopsInTheLibraryEnd) {
    expect_out_of_time({
        "('a'):rep(100):find(('a*'):rep(50) .. 'b')",
        "('a'):rep(100):gsub(('a?'):rep(100) .. 'b', '')",
        "for _ in ('a'):rep(100):gmatch(('.-'):rep(50) .. 'b') do end",
        "('('):rep(1 << 21):match('%b()')",
        "('a'):rep(1 << 22):find(('a'):rep(1 << 21) .. 'b', 1, true)",
        "('a'):rep(1 << 20):gsub('(b?)', ('%1'):rep(1 << 20))",
        "table.move({}, 1, 1 << 60, 2)",
        "table.insert(endless, 1, 1)",
        "table.remove(endless, 1)",
        "table.concat(setmetatable({}, {__index = table.concat, __len = rawlen}), '', 1, 1 << 60)",
        "table.sort(setmetatable({}, {__len = function() return 1 << 30 end}), rawequal)",
        "local a = ('\\0'):rep(1 << 16) while true do local _ = a < a end",
        "local a = ('a'):rep(1 << 20) while true do utf8.len(a) end",
        "local a, t = ('\\0'):rep(1 << 16), {} for i = 1, 1e5 do t[i] = a end math.max(table.unpack(t))",
    });
    EXPECT_EQ(evaluate_alone("return (''):rep(1 << 60)"), "");
}

#ifdef GTEST_HAS_DEATH_TEST

/// On a busy machine the Guard may end the time before the slow instruction begins, and that will do too.
void expect_the_program_to_end(const char* text) {
    GTEST_FLAG_SET(death_test_style, "threadsafe");
    const auto play = [&] {
        std::cerr << failure_alone(text, {.time = 0.15, .grace = 0.05}).reason();
        std::_Exit(2);
    };
    EXPECT_EXIT(play(), testing::ExitedWithCode(2), "scripts ran for more than");
}

TEST(SandboxDeathTest, ACircleOfCallsOnAStackThatNeedNotGrowEndsTheProgram) {
    expect_the_program_to_end(
        "local meta = {} local t = setmetatable({}, meta) meta.__call = t t(table.unpack({}, 1, 6e5))");
}

TEST(SandboxDeathTest, AChainThroughAWeakTableEndsTheProgram) {
    expect_the_program_to_end(R"(
        local meta, keys, n = {}, {}, 50000
        local weak = setmetatable({}, meta)
        for i = 1, n do keys[i] = {} end
        for i = 1, n do local j = math.random(i) keys[i], keys[j] = keys[j], keys[i] end
        for i = 1, n do weak[keys[i]] = keys[i + 1] end
        local first = keys[1]
        keys, meta.__mode = nil, "k"
        while first do local _ = ("x"):rep(1024):rep(1024) end)");
}

TEST(SandboxDeathTest, KeysThatAllCollideOnceTheirTableIsDoubledEndTheProgram) {
    expect_the_program_to_end("local t = {} for i = 1, 1 << 18 do t[i * ((1 << 18) - 1)] = true end");
}

TEST(SandboxDeathTest, ABindingThatNeverReturnsEndsTheProgram) {
    GTEST_FLAG_SET(death_test_style, "threadsafe");
    const auto hang = [](lua_State* lua) {
        const Sandbox::Watched watched(lua, Activity::binding);
        std::this_thread::sleep_for(std::chrono::minutes(1));
    };
    EXPECT_EXIT(Sandbox(nullptr, {.time = 0.01, .grace = 0.01}).run(hang), testing::ExitedWithCode(2),
                "scripts ran for more than 0.02 s and could not be stopped");
}

#endif

TEST(SandboxLimits, ASlowBindingAndTheTimeBetweenRunsDoNotEndTheProgram) {
    Sandbox sandbox(nullptr, {.time = 0.1, .grace = 0.1});
    const auto dawdle = [] { std::this_thread::sleep_for(std::chrono::milliseconds(250)); };
    sandbox.run([&](lua_State* lua) {
        const Sandbox::Watched loading(lua, Activity::binding);
        dawdle();
    });
    dawdle();
    SUCCEED();
}

TEST(SandboxLimits, AStoppedCoroutineNeverRunsAgain) {
    Sandbox sandbox(nullptr, {.time = 0.1});
    const ScriptError error = failure_in(sandbox, std::string(spinning) + R"(
        co = coroutine.create(function() local _ <close> = closer(spin) spin() end)
        coroutine.resume(co))");
    EXPECT_THAT(error.reason(), StartsWith("game.lua:1: scripts ran"));
    EXPECT_THAT(error.what(), HasSubstr("at game.lua:1 in spin\n  at game.lua:2\n  at game.lua:3"));
    EXPECT_EQ(evaluate_in(sandbox, "return coroutine.resume(co) or coroutine.close(co)"), "false");
}

TEST(SandboxLimits, RunsShareTheirTimeUntilItIsRenewed) {
    Sandbox sandbox(nullptr, {.time = 0.1});
    const auto look = [&] { sandbox.run([&](lua_State* lua) { sandbox.check_limits(lua); }); };
    EXPECT_THROW(while (true) look(), ScriptError);
    sandbox.renew_time();
    EXPECT_NO_THROW(look());
}

TEST(SandboxLimits, NoScriptCatchesALackOfMemory) {
    const std::string hoard = "local function hoard() local t while true do t = {t} end end ";
    for (const std::string text :
         {"hoard()", "pcall(hoard)", "xpcall(hoard, hoard)", "coroutine.resume(coroutine.create(hoard))",
          "pcall(function() local _ <close> = setmetatable({}, {__close = error}) hoard() end)",
          "pcall(function() local t = {} for i = 1, 1e9 do t[i] = i end end)",
          "pcall(string.pack, 'c1000000000', '')", "pcall(table.unpack, {}, 1, 900000)"}) {
        EXPECT_EQ(failure_alone(hoard + text, little_memory).reason(),
                  "game.lua:1: scripts need more than 2 MiB of memory")
            << text;
    }
}

TEST(SandboxLimits, AFullStateCanBeEmptied) {
    Sandbox sandbox(nullptr, little_memory);
    EXPECT_THAT(failure_in(sandbox, "\nwhile true do kept = {kept} end").reason(),
                StartsWith("game.lua:2: scripts need"));
    EXPECT_EQ(evaluate_in(sandbox, "kept = nil"), "nil");
    EXPECT_EQ(evaluate_in(sandbox, "local t = {} for i = 1, 20000 do t[i] = i end return #t"), "20000");
}

TEST(SandboxLimits, GarbageIsNotHeldAgainstAScript) {
    Sandbox sandbox(nullptr, little_memory);
    EXPECT_EQ(evaluate_in(sandbox, R"(
        local kept = {}
        for i = 1, 24 do kept[i] = ('x'):rep(60000) end
        for i = 1, 500 do local _ = ('y'):rep(30000 + i) end
        return #kept)"),
              "24");
}

TEST(SandboxLimits, StringsHaveALongest) {
    for (const std::string text : {"return s .. 'x'", "s:rep(2)", "s:rep(1 << 62, s)", "table.concat({s, s})",
                                   "s:gsub('x', s)", "('%s.'):format(s)"}) {
        EXPECT_EQ(
            failure_alone("local s = ('x'):rep(65536) pcall(function() " + text + " end)", little_memory)
                .reason(),
            "game.lua:1: a string would be longer than 65536 bytes")
            << text;
    }
    Sandbox sandbox(nullptr, little_memory);
    EXPECT_EQ(evaluate_in(sandbox, "return #(('x'):rep(65535) .. 'x')"), "65536");
}

TEST(SandboxLimits, TheProgramsGrowthIsBounded) {
    static constexpr std::size_t mebibyte = std::size_t{1} << 20U;
    if (peak_memory() > 512 * mebibyte) {
        GTEST_SKIP() << "passing the peak of earlier tests would take too much";
    }
    std::vector<std::string> held;
    Sandbox sandbox(&held, {.time = 60, .growth = 8 * mebibyte});
    define_global(sandbox, "spawn", [](lua_State* lua) {
        static_cast<std::vector<std::string>*>(Sandbox::of(lua).owner())->emplace_back(mebibyte, 'x');
        Sandbox::of(lua).check_limits(lua);
        return 0;
    });
    EXPECT_EQ(failure_in(sandbox, "for i = 1, 1000 do pcall(spawn) end").reason(),
              "game.lua:1: scripts made the game take more than 8 MiB of extra memory");
    EXPECT_EQ(evaluate_in(sandbox, "spawn() return 1"), "1");
}

} // namespace
} // namespace antipode::sandbox_testing
