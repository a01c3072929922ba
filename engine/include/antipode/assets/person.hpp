#pragma once

#include <antipode/assets/shape.hpp>

#include <optional>

namespace antipode {

enum class HairStyle : std::uint8_t { tousled, bob, ponytail, curly, bald };

/// How a person looks. The shirt takes the entity's `color`.
struct PersonDef {
    Metres height = 1.8; ///< From 0.01 to 1000. Its width is in proportion: a radius of 0.35 m for 1.8 m.
    Color skin = rgb(0xf4c29c);
    Color hair = rgb(0x6b4026);
    HairStyle hair_style = HairStyle::tousled;
    Color trousers = rgb(0x35507e);
    Color shoes = rgb(0x6e4630);
    std::optional<Color> cap{};      ///< With a colour, it wears one.
    std::optional<Color> backpack{}; ///< Likewise.

    bool operator==(const PersonDef&) const = default;
};

/// A cylinder that is drawn as a figure. Its clips are "idle", "walk", "run", "jump", "fall", "sit" and
/// "wave". It collides, floats and stops rays as the cylinder, and an entity with a `texture` shows the
/// cylinder too.
///
/// Throws InputError for a height out of range. People who differ only in height share their triangles.
Shape person(const PersonDef& def = {});

/// What `person` was given, at the shape's present height. Empty for any other shape.
std::optional<PersonDef> person_def(const Shape& shape);

} // namespace antipode
