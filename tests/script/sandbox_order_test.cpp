#include "sandbox_test_support.hpp"

namespace antipode::sandbox_testing {
namespace {

/// Takes the number of user values, and what `__order` is to give, if anything.
int make_ordered_userdata(lua_State* lua) {
    lua_settop(lua, 2);
    lua_newuserdatauv(lua, 1, static_cast<int>(lua_tointeger(lua, 1)));
    if (lua_isnil(lua, 2)) return 1;
    lua_newtable(lua);
    lua_pushvalue(lua, 2);
    lua_pushcclosure(
        lua,
        [](lua_State* inner) {
            lua_pushvalue(inner, lua_upvalueindex(1));
            return 1;
        },
        1);
    lua_setfield(lua, -2, "__order");
    lua_setmetatable(lua, -2);
    return 1;
}

TEST(SandboxOrder, KeysOfEveryTypeHaveAPlace) {
    Sandbox sandbox;
    define_global(sandbox, "userdata", make_ordered_userdata);
    EXPECT_EQ(evaluate_in(sandbox, R"(
        local late = userdata(0, 9)
        local keys = {-math.huge, -1e30, math.mininteger, -1.5, -1, -1e-300, 0, 0.5, 1, 2, 1 << 53, (1 << 53) + 1,
                      math.maxinteger, 2.0 ^ 63, math.huge, '', '1', 'B', 'a', 'a\0', 'b', '\xFF', false, true,
                      userdata(1, -1), userdata(2, 2.5), userdata(0, 2.5), late,
                      userdata(3), userdata(0), userdata(1), userdata(2), type}
        for i = 1, 20 do
            for _, key in ipairs({{}, function() end, coroutine.create(type), coroutine.wrap(type)}) do
                keys[#keys + 1] = key
            end
        end
        local t = {}
        for i = #keys, 1, -1 do t[keys[i]] = i end
        local count = 0
        for _, i in pairs(t) do count = count + 1 assert(i == count, i) end
        for _, i in next, t do count = count + 1 assert(i == count - #keys, i) end
        return count == 2 * #keys)"),
              "true");
}

TEST(SandboxOrder, KeysMayBeClearedAndAssignedOnTheWay) {
    EXPECT_EQ(evaluate_alone(R"(
        local seen = ''
        for _, walk in ipairs({pairs, function(t) return next, t end}) do
            local t = {a = 1, b = 2, c = 3, d = 4}
            for key, value in walk(t) do
                t[key], t.c, t.d = nil, nil, 5
                assert(next(t) ~= key)
                for _ in walk(t) do end
                seen = seen .. key .. value
            end
        end
        return seen)"),
              "a1b2d5a1b2d5");
}

TEST(SandboxOrder, LargeTablesAreNotSearchedAtEachStep) {
    Sandbox sandbox(nullptr, {.time = 60});
    // The number of calls of `__order` measures the work.
    define_global(sandbox, "make", [](lua_State* lua) {
        lua_newuserdatauv(lua, 1, 0);
        lua_pushvalue(lua, 1);
        lua_setmetatable(lua, -2);
        return 1;
    });
    EXPECT_EQ(evaluate_in(sandbox, R"(
        local t, calls = {}, 0
        local counting = {__order = function() calls = calls + 1 return 0 end}
        for i = 1, 2000 do t[make(counting)] = i end
        for _ in next, t do for _ in next, {a = 1, b = 2} do end end
        for _ in pairs(t) do assert(next(t) ~= nil) end
        local count = 0
        while next(t) do
            local key, i = next(t)
            count, t[key] = count + 1, nil
            assert(i == count)
        end
        return count == 2000 and calls < 50 * 2000)"),
              "true");
}

TEST(SandboxOrder, NextMissesNoKeyWhateverWentBefore) {
    EXPECT_EQ(evaluate_alone(R"(
        for round = 1, 60 do
            local t = {}
            for i = 1, 100 do t[math.random(500)] = true end
            for step = 1, 10 do
                for _ = 1, math.random(0, 20) do t[next(t) or 0] = math.random(8) > 1 or nil end
                for _ = 1, math.random(0, 3) do t[math.random(-100 * step, 500)] = true end
                local left, whole, clears = {}, math.random(3) > 1, math.random(8) == 1
                for key in pairs(t) do left[key] = true end
                for key in next, t do
                    assert(left[key], 'twice')
                    left[key] = nil
                    if clears then t[key] = nil next(t) end
                    if not whole and math.random(3) == 1 then break end
                end
                assert(not whole or not next(left), 'missed')
            end
        end
        return true)"),
              "true");
}

TEST(SandboxOrder, SortingIsStableAndSurvivesAnyComparison) {
    EXPECT_EQ(evaluate_alone(R"(
        for length = 0, 70 do
            local t, sum = {}, 0
            for i = 1, length do t[i] = math.random(5) * 100 + i sum = sum + t[i] end
            table.sort(t, function(a, b) return a // 100 < b // 100 end)
            for i = 2, length do assert(t[i - 1] < t[i]) end
            table.sort(t, function() return math.random(2) == 1 end)
            for i = 1, length do sum = sum - t[i] end
            assert(sum == 0)
        end
        return true)"),
              "true");
}

TEST(SandboxOrder, NoAddressIsShown) {
    EXPECT_EQ(evaluate_alone(R"(
        local t, named = {}, setmetatable({}, {__name = 'Door'})
        return tostring(t) .. (', %s, %% %d %-3p| %p %5s, %s'):format(type, 7, t, 1, nil, named))"),
              "table: #1, function: #2, % 7 #1 | (null)   nil, Door: #3");
}

TEST(SandboxOrder, RandomNumbersComeFromTheStateAlone) {
    const char* const draw = "return math.random() .. ' ' .. math.random(0) .. ' ' .. math.random(1000)";
    Sandbox sandbox;
    sandbox.random_state = 42;
    const std::string first = evaluate_in(sandbox, draw);
    EXPECT_NE(evaluate_in(sandbox, draw), first);
    evaluate_in(sandbox, "math.randomseed(42)");
    EXPECT_EQ(evaluate_in(sandbox, draw), first);
    sandbox.fresh_seed = [] { return 42U; };
    evaluate_in(sandbox, "math.randomseed()");
    EXPECT_EQ(evaluate_in(sandbox, draw), first);
    EXPECT_EQ(evaluate_in(sandbox, R"(
        local counts = {}
        for i = 1, 3000 do local n = math.random(-1, 1) counts[n] = (counts[n] or 0) + 1 end
        math.random(math.mininteger, math.maxinteger)
        assert(math.random(5, 5) == 5 and not pcall(math.random, 2, 1))
        return counts[-1] + counts[0] + counts[1] == 3000 and math.min(counts[-1], counts[0], counts[1]) > 900)"),
              "true");
}

} // namespace
} // namespace antipode::sandbox_testing
