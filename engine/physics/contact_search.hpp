#pragma once

#include "physics/flush_edges.hpp"
#include "physics/step.hpp"

namespace antipode {

/// Fills an assembly with the bodies that are awake, those that they wake, and their patches.
class ContactSearch {
public:
    ContactSearch(Step& step, Assembly& assembly);

    /// Returns its number among the movers.
    std::uint32_t wake(Record& body);

    /// In the order that they woke. It grows as patches are found.
    const std::vector<std::uint32_t>& awake() const { return awake_; }

    void find_patches(std::uint32_t mover);

private:
    /// One side of a patch, in the axes of the body that searches.
    struct Side {
        const Record* record; ///< Null for the ground or a wall.
        Course course;
        Metres thickness;
    };

    std::uint32_t mover_of(Record& record);
    void meet_scenery(std::uint32_t mover);
    void meet_scenery(std::uint32_t mover, std::size_t part_number);
    void add_footing(Patch patch, const Convex& floor, const Piece& character);
    Column column_of(const Mover& mover) const;
    void meet_bodies(std::uint32_t mover);
    void meet_body(std::uint32_t mover, std::uint32_t other, const Place& seen);
    /// Fills in the rest of a patch. False if the two stay apart.
    bool find_points(Patch& patch, const Side& a, const Side& b, bool is_scenery);

    Step& step_;
    Assembly& assembly_;
    std::vector<std::uint32_t> awake_;
    std::vector<Piece> pieces_;
    std::vector<Separation> found_;
    std::vector<SceneryPatch> scenery_patches_;
};

} // namespace antipode
