#include "sandbox_test_support.hpp"

#include <lualib.h>

namespace antipode::sandbox_testing {
namespace {

/// Gives scripts Lua's own `string`, `table` and `coroutine` under `stock`, and a way to compare with them.
void expect_as_stock(std::string_view text) {
    Sandbox sandbox(nullptr, {.time = 600});
    sandbox.run([](lua_State* lua) {
        lua_newtable(lua);
        for (const auto& [name, open] : {luaL_Reg{"string", luaopen_string},
                                         {"table", luaopen_table},
                                         {"coroutine", luaopen_coroutine}}) {
            lua_pushcfunction(lua, open);
            lua_call(lua, 0, 1);
            lua_setfield(lua, -2, name);
        }
        lua_setglobal(lua, "stock");
    });
    evaluate_in(sandbox, R"(
        function pick(list) return list[math.random(#list)] end
        function shown(...)
            local all = table.pack(...)
            for i = 1, all.n do all[i] = type(all[i]) .. ' ' .. tostring(all[i]) end
            return table.concat(all, ', ')
        end
        function compare(library, try, ...)
            local ours, theirs = shown(pcall(try, _G[library], ...)), shown(pcall(try, stock[library], ...))
            if ours ~= theirs then error(shown(...) .. ' gave ' .. ours .. ' for ' .. theirs) end
        end)",
                "@compare.lua");
    EXPECT_EQ(evaluate_in(sandbox, text), "nil");
}

TEST(SandboxLibrary, RandomPatternsMatchAsInLua) {
    expect_as_stock(R"lua(
        local items = {'a', 'a', 'b', 'b', '.', '.', '*', '*', '+', '-', '?', '(', ')', '()', '(.)', '(a*)', '(.-)', '^',
                       '$', '%', '[', ']', '[^', '[ab]', '[^a]', '[a-c]', '[%a-]', '[]]', '[a-%]', '%a', '%S', '%d', '%.',
                       '%1', '%2', '%0', '%b', '%b()', '%baa', '%f', '%f[a]', '%f[^%z]', '\0', '\xE9', ' '}
        local letters = {'a', 'a', 'a', 'b', 'b', 'c', '(', ')', ' ', '1', '.', '^', '$', ']', '-', '%', '\0', '\xE9'}
        local replacements = {'', 'x', '<%0>', '%1', '%2%1', '%%', '%', '%x', 7, {a = 'A', b = false, c = {}, [1] = 2},
                              function(a, b) return b or a end, function() end}
        local function some(list, most)
            local text = ''
            for _ = 1, math.random(0, most) do text = text .. pick(list) end
            return text
        end
        local function find(s, ...) return s.find(...) end
        local function match(s, ...) return s.match(...) end
        local function gsub(s, ...) return s.gsub(...) end
        local function gmatch(s, ...)
            local step, all = s.gmatch(...), ''
            for _ = 1, 12 do all = all .. shown(step()) .. ';' end
            return all
        end
        for _ = 1, 4000 do
            local text, pattern = some(letters, 10), some(items, 5)
            local start = math.random(3) == 1 and math.random(-12, 12) or nil
            compare('string', find, text, pattern, start, math.random(8) == 1)
            compare('string', match, text, pattern, start)
            compare('string', gmatch, text, pattern, start)
            compare('string', gsub, text, pattern, pick(replacements), start)
        end
        for _, count in ipairs({31, 32, 33, 198, 199, 200, 201}) do
            compare('string', match, ('a'):rep(300), ('a?'):rep(count))
            compare('string', match, ('a'):rep(300), ('(a)'):rep(count))
        end
        compare('string', find, 'abc', 'b', math.mininteger)
        compare('string', find, 'abc', '', math.maxinteger)
        compare('string', find, 123, 2)
        compare('string', gsub, 'abc', 'b', true)
    )lua");
}

TEST(SandboxLibrary, ClassesHoldTheSameCharactersAsInLua) {
    expect_as_stock(R"(
        local all = ''
        for code = 0, 255 do all = all .. string.char(code) end
        assert(string.upper(all) == stock.string.upper(all) and string.lower(all) == stock.string.lower(all))
        for code = 0, 255 do
            compare('string', function(s, ...) return s.gsub(...) end, all, '[%' .. string.char(code) .. ']', '')
        end)");
}

TEST(SandboxLibrary, TablesChangeAsInLua) {
    expect_as_stock(R"(
        local function try(library, name, length, ...)
            local t = {}
            for i = 1, length do t[i] = i * 7 % 5 end
            local results = table.pack(pcall(library[name], t, ...))
            if not results[1] or results[2] == t then results[2] = nil end
            return shown(table.unpack(results, 1, results.n)), table.unpack(t, -3, 12)
        end
        for _ = 1, 1000 do
            local length, a, b, c = math.random(0, 6), math.random(-1, 7), math.random(-1, 7), math.random(-1, 7)
            compare('table', try, 'insert', length, table.unpack({a, b, c}, 1, math.random(0, 3)))
            compare('table', try, 'remove', length, table.unpack({a}, 1, math.random(0, 1)))
            compare('table', try, 'move', length, a, b, c)
            compare('table', try, 'concat', length, table.unpack({'-', a, b}, 1, math.random(0, 3)))
            compare('table', try, 'unpack', length, table.unpack({a, b}, 1, math.random(0, 2)))
            compare('table', try, 'sort', length)
        end
        local least, most = math.mininteger, math.maxinteger
        for _, range in ipairs({{most, most, 1}, {least, least + 1, 1}, {least, most, 1}, {1, 2, most}, {0, most, 0}}) do
            compare('table', try, 'move', 3, table.unpack(range))
            compare('table', try, 'unpack', 3, table.unpack(range))
            compare('table', try, 'concat', 3, '', table.unpack(range))
        end)");
}

TEST(SandboxLibrary, CoroutinesBehaveAsInLua) {
    expect_as_stock(R"(
        for _, fails in ipairs({true, false}) do
            compare('coroutine', function(c)
                local log = ''
                local function note(...) log = log .. shown(...) .. ';' end
                local function body(...)
                    local _ <close> = setmetatable({}, {__close = function(_, why) note('closed', why) end})
                    note(c.resume((c.running())))
                    note(pcall(c.yield, ...))
                    note(xpcall(function() error(c.yield(), 0) end, string.upper))
                    if fails then error(7) end
                    return 1, 2
                end
                for steps = 0, 4 do
                    local co, wrapped = c.create(body), c.wrap(body)
                    for _ = 1, steps do note(c.resume(co, 'a', 'b')) note(pcall(wrapped, 'c')) end
                    note(c.status(co), c.close(co))
                    note(c.status(co), c.resume(co))
                end
                return log
            end)
        end)");
}

} // namespace
} // namespace antipode::sandbox_testing
