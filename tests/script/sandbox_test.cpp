#include "sandbox_test_support.hpp"

namespace antipode::sandbox_testing {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

int resume_argument(lua_State* lua) {
    lua_pushboolean(lua, Sandbox::of(lua).resume(lua, lua_tothread(lua, 1), 0) ? 1 : 0);
    return 1;
}

TEST(Sandbox, HasOnlyTheSafeGlobals) {
    EXPECT_EQ(
        evaluate_alone(
            "local all = {} for name in pairs(_G) do all[#all + 1] = name end return table.concat(all, ' ')"),
        "_G _VERSION assert coroutine error getmetatable ipairs math next pairs pcall rawequal rawget rawlen "
        "rawset select setmetatable string table tonumber tostring type utf8 xpcall");
    EXPECT_EQ(evaluate_alone("return string.dump or ('').dump or getmetatable('')"), "false");
    EXPECT_EQ(evaluate_alone("string.upper = nil return ('a'):upper()"), "A");
    EXPECT_THAT(failure_alone("setmetatable({}, {__gc = true})").reason(), HasSubstr("cannot have __gc"));
    EXPECT_THAT(failure_alone("setmetatable({}, {__mode = 'k'})").reason(), HasSubstr("cannot have __mode"));
}

TEST(Sandbox, HidesTheMetatablesOfUserdata) {
    Sandbox sandbox;
    define_global(sandbox, "make", [](lua_State* lua) {
        lua_newuserdatauv(lua, 1, 0);
        lua_newtable(lua);
        lua_setmetatable(lua, -2);
        return 1;
    });
    EXPECT_EQ(evaluate_in(sandbox, "return getmetatable(make())"), "nil");
}

TEST(Sandbox, LoadsOnlyText) {
    EXPECT_EQ(failure_alone("\xEF\xBB\xBFlocal a\r\n\r\nerror('x')").reason(), "game.lua:3: x");
    EXPECT_THAT(failure_alone("\x1BLua").reason(), StartsWith("game.lua:1: the script is compiled"));
    EXPECT_THAT(failure_alone("\xFF\xFEx").reason(), HasSubstr("UTF-16"));
    EXPECT_THAT(failure_alone({"x\0=\0", 4}).reason(), HasSubstr("UTF-16"));
    EXPECT_THAT(failure_alone(std::string(101, ' '), {.text = 100}).reason(),
                HasSubstr("longer than 100 bytes"));
    EXPECT_THAT(failure_alone("return " + std::string(1000, '(')).reason(), StartsWith("game.lua:1: "));
    EXPECT_EQ(evaluate_alone(""), "nil");
}

TEST(Sandbox, ReportsTheStackOfScriptsAlone) {
    Sandbox sandbox;
    evaluate_in(sandbox, "function fail() error('no') end function call(f) f() end", "=engine");
    EXPECT_STREQ(
        failure_in(sandbox, "local function inner()\nfail()\nend\ncall(function()\ninner()\nend)").what(),
        "game.lua:2: no\n  at game.lua:2 in inner\n  at game.lua:5\n  at game.lua:4");
    EXPECT_EQ(failure_in(sandbox, "error('but ' .. select(2, pcall(fail)))").reason(), "game.lua:1: but no");
    EXPECT_STREQ(failure_in(sandbox, "fail()", "=console").what(), "no");
    EXPECT_EQ(failure_in(sandbox, "local function f()\nerror('x', 2)\nend\nf()").reason(), "game.lua:4: x");
}

TEST(Sandbox, KeepsLongFileNamesWhole) {
    Sandbox sandbox;
    for (const std::size_t length : {58U, 59U, 60U, 61U, 200U}) {
        const std::string file(length, 'f');
        EXPECT_EQ(failure_in(sandbox, "error('x')", '@' + file).reason(), file + ":1: x");
    }
    const std::string file = "a" + std::string(100, 'f'); // it ends as the others do
    const ScriptError error = failure_in(sandbox, "\n\nx = = 1", '@' + file);
    EXPECT_THAT(error.reason(), StartsWith(file + ":3: unexpected symbol"));
    ASSERT_EQ(error.stack().size(), 1U);
    EXPECT_EQ(error.stack()[0].line, 3);
}

TEST(Sandbox, MakesAMessageOfAnyErrorValue) {
    EXPECT_EQ(failure_alone("error(12)").reason(), "game.lua:1: 12");
    EXPECT_THAT(failure_alone("error()").reason(), HasSubstr("no message"));
    EXPECT_THAT(failure_alone("error({})").reason(), HasSubstr("a table value"));
    EXPECT_THAT(failure_alone("error(setmetatable({}, {__tostring = error}))").reason(),
                HasSubstr("a table value"));
    EXPECT_EQ(failure_alone("error(setmetatable({}, {__tostring = function() return 'x' end}))").reason(),
              "game.lua:1: x");
    EXPECT_EQ(failure_alone("error('\\xC3\\xA9\\xFF')").reason(), "game.lua:1: \xC3\xA9\xEF\xBF\xBD");
    EXPECT_LT(failure_alone("error(('x'):rep(100000))").reason().size(), 1100U);
    EXPECT_THAT(failure_alone("coroutine.yield()").reason(), StartsWith("game.lua:1: attempt to yield"));
}

TEST(Sandbox, DeepRecursionIsAnOrdinaryError) {
    const ScriptError error = failure_alone("local function f() f() end f()", {.time = 60});
    EXPECT_THAT(error.reason(), StartsWith("game.lua:1: stack overflow"));
    EXPECT_EQ(error.stack().size(), 20U);
    for (const std::string body : {"string.gsub('a', 'a', f)", "coroutine.wrap(f)()", "table.sort({1, 2}, f)",
                                   "assert(pcall(f))", "tostring(setmetatable({}, {__tostring = f}))",
                                   R"(local co = coroutine.create(function()
                                          local _ <close> = setmetatable({}, {__close = f})
                                          coroutine.yield()
                                      end)
                                      coroutine.resume(co)
                                      assert(coroutine.close(co)))"}) {
        EXPECT_EQ(evaluate_alone("local function f() " + body + " end return pcall(f)"), "false") << body;
    }
}

TEST(Sandbox, ResumesThreadsAndReportsTheirStacks) {
    Sandbox sandbox;
    define_global(sandbox, "resume", resume_argument);
    EXPECT_EQ(
        evaluate_in(
            sandbox,
            "co = coroutine.create(function()\npcall(coroutine.yield, 1)\nerror({})\nend) return resume(co)"),
        "true");
    const ScriptError error = failure_in(sandbox, "resume(co)", "=engine");
    EXPECT_THAT(error.reason(), StartsWith("game.lua:3: "));
    EXPECT_EQ(error.stack().size(), 1U);
    EXPECT_EQ(evaluate_in(sandbox, "return resume(coroutine.create(function() return 1 end))"), "false");
    EXPECT_STREQ(
        failure_in(sandbox, "pcall(resume, coroutine.create(function() error('x', 0) end))\nerror('x', 0)")
            .what(),
        "game.lua:2: x\n  at game.lua:2");
    EXPECT_STREQ(failure_in(sandbox, "local f = coroutine.wrap(function()\nerror('x')\nend)\nf()").what(),
                 "game.lua:2: x\n  at game.lua:2\n  at game.lua:4");
}

TEST(Sandbox, TurnsExceptionsUnderLuaIntoScriptErrors) {
    Sandbox sandbox;
    define_global(sandbox, "refuse", [](lua_State*) -> int { throw InputError("refused"); });
    define_global(sandbox, "starve", [](lua_State*) -> int { throw std::bad_alloc(); });
    EXPECT_EQ(failure_in(sandbox, "\nrefuse()").reason(), "game.lua:2: refused");
    EXPECT_EQ(failure_in(sandbox, "starve()").reason(), "game.lua:1: the engine has run out of memory");
    for (const char* const text : {"pcall(starve)", "coroutine.resume(coroutine.create(starve))",
                                   "table.sort({1, 2}, function() pcall(starve) end)"}) {
        EXPECT_THAT(failure_in(sandbox, text).reason(), StartsWith("game.lua:1: the engine ")) << text;
    }
    EXPECT_THROW(sandbox.run([](lua_State*) { throw SystemError("unchanged"); }), SystemError);
    EXPECT_EQ(evaluate_in(sandbox, "return 1"), "1");
}

TEST(Sandbox, RunsWithinARun) {
    int owner = 0;
    Sandbox sandbox(&owner);
    sandbox.run([&](lua_State* lua) {
        EXPECT_EQ(lua_gettop(lua), 0);
        EXPECT_EQ(Sandbox::of(lua).owner(), &owner);
        EXPECT_EQ(failure_in(sandbox, "error('x')").reason(), "game.lua:1: x");
        EXPECT_EQ(evaluate_in(sandbox, "return 1"), "1");
        EXPECT_EQ(lua_gettop(lua), 0);
    });
}

} // namespace
} // namespace antipode::sandbox_testing
