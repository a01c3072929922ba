#pragma once

#include "entities/components.hpp"
#include "entities/ground_properties.hpp"
#include "scene/properties.hpp"
#include "scene/values.hpp"
#include "world/properties.hpp"

#include <antipode/world/world.hpp>

namespace antipode {

/// Reads properties from a scene file, by their tables. It checks types and keys, and leaves ranges to the
/// world.
struct Reader {
    World& world;
    Assets& assets;
    Meshes meshes{};

    /// Reads the keys of its table that `field` has, and leaves its other keys to the caller.
    template <Tabled Owner>
    void read_properties(const Field& field, Owner& owner) {
        for_each_property<Owner>([&](const auto& row) {
            if (field.has(row.about.key) || row.about.presence == Presence::required) {
                auto& value = owner.*row.member;
                value = value_in<std::remove_reference_t<decltype(value)>>(field[row.about.key], row.about);
            }
        });
    }

    /// `field` may be absent, and may have no other keys.
    template <Tabled Owner>
    Owner read_whole(const Field& field, Owner owner = usual<Owner>()) {
        static const std::vector<std::string> keys = keys_of<Owner>();
        field.allow_keys(keys);
        read_properties(field, owner);
        return owner;
    }

    template <HasShorthand Owner>
    Owner read_short_or_whole(const Field& field) {
        if (!field.is_text()) return read_whole<Owner>(field);
        Owner owner = usual<Owner>();
        const auto& first = std::get<0>(Table<Owner>::rows);
        auto& value = owner.*first.member;
        value = value_in<std::remove_reference_t<decltype(value)>>(field, first.about);
        return owner;
    }

    /// Leaves the world a warning if part of it means nothing on its surface.
    Place read_place(const Field& at) const;

    /// For a world that has not been stepped. `field` may be absent.
    Timers read_timers(const Field& field);

private:
    template <class Value>
    Value value_in(const Field& field, const About& about) {
        if constexpr (Optional<Value>) {
            return value_in<typename Value::value_type>(field, about);
        } else if constexpr (List<Value>) {
            Value items;
            items.reserve(field.list_size());
            for (std::size_t i = 0; i < field.list_size(); ++i) {
                items.push_back(value_in<typename Value::value_type>(field.item(i), about));
            }
            return items;
        } else if constexpr (HasShorthand<Value>) {
            return read_short_or_whole<Value>(field);
        } else if constexpr (Tabled<Value>) {
            return read_whole<Value>(field);
        } else if constexpr (std::is_enum_v<Value>) {
            return static_cast<Value>(field.choice(words_for<Value>()));
        } else if constexpr (std::integral<Value> && !std::same_as<Value, bool>) {
            return static_cast<Value>(field.whole_number(about.range));
        } else {
            return plain_value_in<Value>(field, about);
        }
    }

    template <class Value>
    Value plain_value_in(const Field& field, const About& about) {
        if constexpr (std::same_as<Value, bool>) return field.boolean();
        if constexpr (std::same_as<Value, double>) return field.number();
        if constexpr (std::same_as<Value, std::string>) return about.is_json ? field.json() : field.text();
        if constexpr (std::same_as<Value, Vec2>) return read_uv(field);
        if constexpr (std::same_as<Value, Vec3>) return field.vector();
        if constexpr (std::same_as<Value, Range>) return field.range();
        if constexpr (std::same_as<Value, Color>) return field.color();
        if constexpr (std::same_as<Value, Layers>) return read_layers(field);
        if constexpr (std::same_as<Value, Place>) return read_place(field);
        if constexpr (std::same_as<Value, Image>) return assets.image(field);
        if constexpr (std::same_as<Value, Sound>) return assets.sound(field);
        if constexpr (std::same_as<Value, MusicFile>) return assets.music(field);
        if constexpr (std::same_as<Value, Shape>) return read_shape(field, *this);
    }
};

} // namespace antipode
