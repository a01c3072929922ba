#pragma once

#include "core/property.hpp"

#include <antipode/assets/person.hpp>

#include <mutex>

namespace antipode {

/// What people who differ only in height share.
class PersonLook {
public:
    explicit PersonLook(const PersonDef& def) : def_(def) {}

    /// Null unless the shape is a person.
    static const PersonLook* of(const Shape& shape) { return shape.person_.get(); }

    const PersonDef& def() const { return def_; }

    /// At the default height. It is made when it is first asked for.
    const Shape& model() const;

private:
    PersonDef def_;
    mutable std::once_flag is_made_;
    mutable std::optional<Shape> model_;
};

/// The mesh, model or primitive that is drawn for a shape. Only a person's is not the shape itself.
Shape drawn_shape(const Shape& shape);

template <>
inline const std::vector<std::string>& words_for<HairStyle>() {
    static const std::vector<std::string> words{"tousled", "bob", "ponytail", "curly", "bald"};
    return words;
}

// clang-format off
template <>
struct Table<PersonDef> {
    static constexpr std::tuple rows{
        Property{&PersonDef::height, {"height", "Its width is in proportion.", "m", {0.01, 1000}}},
        Property{&PersonDef::skin, {"skin", "The colour of its face and hands."}},
        Property{&PersonDef::hair, {"hair", "The colour of its hair and eyebrows."}},
        Property{&PersonDef::hair_style, {"hair_style", "How its hair is cut."}},
        Property{&PersonDef::trousers, {"trousers", "The colour of its trousers."}},
        Property{&PersonDef::shoes, {"shoes", "The colour of its shoes."}},
        Property{&PersonDef::cap, {.key = "cap", .help = "The colour of its cap. By default it has none.", .is_switch = true}},
        Property{&PersonDef::backpack, {.key = "backpack", .help = "The colour of its backpack. By default it has none.", .is_switch = true}},
    };
};
// clang-format on

} // namespace antipode
