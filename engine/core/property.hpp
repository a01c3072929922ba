#pragma once

#include <antipode/units.hpp>

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

/// How a struct declares its properties. Reading, checking, saving, the schema and the inspector all work
/// from that one declaration.
namespace antipode {

enum class Presence : std::uint8_t {
    optional, ///< A save leaves it out while it has its default.
    written,  ///< A save always has it, but a file need not.
    required,
};

/// All that is known of a property but where it is kept.
struct About {
    static constexpr double no_limit = std::numeric_limits<double>::infinity();

    const char* key;  ///< In a scene file.
    const char* help; ///< One sentence, for a designer.
    const char* unit = "";
    Range range{-no_limit, no_limit}; ///< Of each number in it.
    Presence presence = Presence::optional;
    std::size_t most_items = 0; ///< For a list.
    bool is_json = false;       ///< For a text: it stands in a file as it is, with no quotes.
    bool is_switch = false;     ///< For a colour: without one, the thing that it colours is not there at all.
};

template <class Owner, class Value>
struct Property {
    Value Owner::* member;
    About about;
};

/// Specialised for each struct that has properties, with a tuple of them called `rows`. Their defaults are
/// those of `Owner{}`, unless there is a function `usual` to make one.
template <class Owner>
struct Table {};

template <class Owner>
concept Tabled = requires { Table<Owner>::rows; };

template <Tabled Owner, class Visit>
void for_each_property(const Visit& visit) {
    std::apply([&](const auto&... row) { (visit(row), ...); }, Table<Owner>::rows);
}

/// One whose properties all have their defaults.
template <class Owner>
const Owner& usual() {
    static const Owner owner = [] {
        if constexpr (requires { Table<Owner>::usual(); }) {
            return Table<Owner>::usual();
        } else {
            return Owner{};
        }
    }();
    return owner;
}

/// The keys of a struct's properties, after `more`.
template <Tabled Owner>
std::vector<std::string> keys_of(std::vector<std::string> more = {}) {
    for_each_property<Owner>([&](const auto& row) { more.emplace_back(row.about.key); });
    return more;
}

/// Specialised for each enumeration that is a property: how files spell its values, in their order.
template <class Enum>
const std::vector<std::string>& words_for();

template <class Enum>
const std::string& word_for(Enum value) {
    return words_for<Enum>().at(static_cast<std::size_t>(value));
}

template <class Value>
concept Optional = std::same_as<Value, std::optional<typename Value::value_type>>;

template <class Value>
concept List = std::same_as<Value, std::vector<typename Value::value_type>>;

} // namespace antipode
