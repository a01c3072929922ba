#pragma once

#include <antipode/units.hpp>

#include <cstdint>
#include <optional>
#include <string>

namespace antipode {

/// How a walker crosses a link.
enum class LinkType : std::uint8_t { jump, ladder, teleport };

/// A way that walkers may take from an entity's place to another: `{.type = LinkType::ladder, .offset = {0,
/// 4, 1}}`. Each end needs room to stand.
struct WalkLink {
    LinkType type = LinkType::jump;
    std::string to{}; ///< The name of the entity at its far end. If there is none by that name, it is closed.
    Vec3 offset{};    ///< Of the far end, from that entity; or from the link's own if `to` is empty.
    bool two_way = true;

    /// It counts as a walk of this length. By default that is its own length, or 1 m for a teleport.
    std::optional<Metres> cost{};

    bool operator==(const WalkLink&) const = default;
};

} // namespace antipode
