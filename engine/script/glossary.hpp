#pragma once

#include "core/json.hpp"
#include "script/values.hpp"

#include <map>
#include <source_location>

namespace antipode::scripting {

/// The tables and the sets of words that the functions mention, for the annotations and the reference page.
struct Glossary {
    struct Entry {
        Entry(const About& about, std::string type_name);

        std::string name;
        std::string type;
        std::string help; ///< With its unit.
    };

    std::map<std::string, std::vector<Entry>> records;
    std::map<std::string, std::vector<std::string>> choices;

    std::string define_words(const std::string& name, const std::vector<std::string>& words) {
        choices[name] = words;
        return name;
    }
};

std::string list_type(const std::string& item);

/// The last of our types that is named in a compiler's account of a function.
std::string last_type_in(std::string_view signature);

/// Without its namespaces.
template <class Value>
std::string cpp_name() {
    return last_type_in(std::source_location::current().function_name());
}

/// For the types that Lua does not call by their C++ names.
template <class Value>
inline constexpr const char* lua_name = nullptr;
// clang-format off
template <> inline constexpr const char* lua_name<bool> = "boolean";
template <> inline constexpr const char* lua_name<double> = "number";
template <> inline constexpr const char* lua_name<std::string> = "string";
template <> inline constexpr const char* lua_name<Vec2> = "number[]";
template <> inline constexpr const char* lua_name<Vec3> = "Vector";
template <> inline constexpr const char* lua_name<Range> = "number[]";
template <> inline constexpr const char* lua_name<Size> = "number[]";
template <> inline constexpr const char* lua_name<Color> = "string";
template <> inline constexpr const char* lua_name<Layers> = "integer[]";
template <> inline constexpr const char* lua_name<Binding> = "Button";
template <> inline constexpr const char* lua_name<Location> = "Location";
template <> inline constexpr const char* lua_name<MusicFile> = "string";
template <> inline constexpr const char* lua_name<Json> = "any";
template <> inline constexpr const char* lua_name<DataValue> = "any";
template <> inline constexpr const char* lua_name<Slot> = "any";
template <class... Arguments> inline constexpr const char* lua_name<std::function<void(Arguments...)>> = "function";
// clang-format on

} // namespace antipode::scripting
