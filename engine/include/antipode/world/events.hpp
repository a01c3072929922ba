#pragma once

#include <antipode/world/entity.hpp>

#include <tuple>

namespace antipode {

/// Two things have begun to touch. Each pair is reported once, until they have parted. Vectors are in the
/// mover's local axes as that step ended.
struct Contact {
    Entity mover;
    Entity other;       ///< False for the ground or a wall.
    Vec3 normal;        ///< Toward the mover.
    Vec3 point{0};      ///< From the mover's place.
    double impulse = 0; ///< Newton seconds along the normal, in that step: how hard they met.
    Place place{};      ///< The same point, which stays true when the mover has moved on.

    // With the two templates below, these keep `auto [mover, other, normal] = contact` of 0.1 compiling.
    template <std::size_t Index>
    auto& get() {
        return std::get<Index>(std::tie(mover, other, normal));
    }
    template <std::size_t Index>
    const auto& get() const {
        return std::get<Index>(std::tie(mover, other, normal));
    }
};

/// Two things no longer touch. Each Contact is followed by one of these, which may name the two either way
/// round. One that has been destroyed is false, but keeps its id.
struct EndedContact {
    Entity mover;
    Entity other; ///< For the ground or a wall it is false, and its id is null.
};

/// Something has been squeezed against what cannot give way.
struct Crush {
    Entity crushed;
    Entity by;
};

/// A body has entered or left a trigger.
struct TriggerEvent {
    Entity trigger;
    Entity visitor; ///< False if it left by being destroyed.
    bool entered;
};

/// A clip has played to its end, or backward to its start. A loop does so at each lap. The clips that a
/// character picks by itself, and those that are fading out, are not reported.
struct EndedClip {
    Entity entity;
    std::string clip; ///< Of a blend, the one with the most weight.
    std::string bone; ///< That of its layer, if any.
};

} // namespace antipode

template <>
struct std::tuple_size<antipode::Contact> : std::integral_constant<std::size_t, 3> {};
template <std::size_t Index>
struct std::tuple_element<Index, antipode::Contact> { // NOLINT(cert-dcl58-cpp): the standard allows this one
    using type = std::remove_reference_t<decltype(antipode::Contact().get<Index>())>;
};
