#pragma once

#include "core/json.hpp"
#include "script/values.hpp"

namespace antipode::scripting {

/// Turns Lua's values into JSON. By itself it takes booleans, numbers, strings, lists, and tables with string
/// keys, and throws InputError for anything else, and past a limit of depth or size.
class JsonMaker {
public:
    JsonMaker() = default;
    JsonMaker(const JsonMaker&) = delete;
    JsonMaker& operator=(const JsonMaker&) = delete;
    virtual ~JsonMaker() = default;

    Json make(const Slot& slot);

protected:
    /// Is asked first about every value.
    virtual std::optional<Json> special(const Slot& /*slot*/) { return std::nullopt; }
    /// For a table that is neither a list nor has only string keys. `keys` is a list of them.
    virtual Json mixed_table(const Slot& table, const Slot& keys);
    virtual bool is_reserved(std::string_view /*key*/) const { return false; }

    std::size_t depth_ = 0; ///< Of the JSON.

private:
    Json make_table(const Slot& table);

    std::size_t values_ = 0;
    std::size_t bytes_ = 0;
};

/// Pushes JSON as Lua's values. `special` is asked first about each object, and returns true if it has pushed
/// it.
void push_json(lua_State* lua, const Json& json, const std::function<bool(const Json&)>& special);

Json read(const Slot& slot, Tag<Json> type);
template <std::same_as<Json> Exactly> // for nearly anything converts to it
void push(lua_State* lua, const Exactly& json) {
    push_json(lua, json, {});
}

DataValue read(const Slot& slot, Tag<DataValue> type);
void push_data(lua_State* lua, const std::string& json); ///< Nil if it is empty.
template <std::same_as<DataValue> Exactly>
void push(lua_State* lua, const Exactly& value) {
    push_data(lua, value.json());
}

/// The text of a property that holds any JSON. Nil is empty.
std::string read_json_text(const Slot& slot);

} // namespace antipode::scripting
