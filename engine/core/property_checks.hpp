#pragma once

#include "core/checks.hpp"
#include "core/game_data.hpp"
#include "core/json_text.hpp"
#include "core/property.hpp"

/// Each of these throws an InputError that names the property, for a value that its table does not allow.
namespace antipode {

template <Tabled Owner>
void check_properties(const Owner& owner);

template <class Value>
void check_value(std::string_view key, const About& about, const Value& value) {
    if constexpr (Optional<Value>) {
        if (value) check_value(key, about, *value);
    } else if constexpr (List<Value>) {
        if (value.size() > about.most_items) {
            refuse(key, "a list of " + std::to_string(value.size()),
                   "at most " + std::to_string(about.most_items));
        }
        for (std::size_t i = 0; i < value.size(); ++i) {
            check_value(std::string(key) + "[" + std::to_string(i) + "]", about, value[i]);
        }
    } else if constexpr (Tabled<Value>) {
        prefix_errors(std::string(key) + ".", [&] { check_properties(value); });
    } else if constexpr (std::is_enum_v<Value>) {
        if (static_cast<std::size_t>(value) >= words_for<Value>().size()) {
            refuse(key, std::to_string(static_cast<int>(value)), one_of(words_for<Value>()));
        }
    } else if constexpr (std::same_as<Value, std::string>) {
        about.is_json ? check_data(value) : check_utf8(key, value);
    } else if constexpr (std::same_as<Value, Range>) {
        require_in(std::string(key) + "[0]", value.min, about.range);
        require_in(std::string(key) + "[1]", value.max, {value.min, about.range.max});
    } else if constexpr (std::same_as<Value, Vec2>) {
        for (const double part : {value.x, value.y}) require_in(key, part, about.range);
    } else if constexpr (std::same_as<Value, Vec3> ||
                         (std::is_arithmetic_v<Value> && !std::same_as<Value, bool>)) {
        require_in(key, value, about.range);
    } // Other types, such as shapes and images, cannot be made with a bad value.
}

template <Tabled Owner>
void check_properties(const Owner& owner) {
    for_each_property<Owner>(
        [&](const auto& row) { check_value(row.about.key, row.about, owner.*row.member); });
}

} // namespace antipode
