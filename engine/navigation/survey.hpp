#pragma once

#include "navigation/scout.hpp"

#include <queue>

namespace antipode {

/// A corner of a way, and how it is reached from the one before.
struct Waypoint {
    Stand stand;
    std::optional<LinkType> link{};
    double cost = 0; ///< Of the leg that ends here.
};

// The width of a survey's smallest cells, in the walker's radii.
inline constexpr double fine_grain = 1.1;
inline constexpr double coarse_grain = 2;

/// What draws a survey on from some stand.
struct Lure {
    Vec2 toward{0};
    double weight = 0; ///< What a metre nearer is worth. With 0 it spreads evenly.
    double beyond = 0; ///< The cost that is left from there; or if it repels, how far is far enough.
    bool repels = false;

    double left_after(const Vec2& step) const;
};

/// A* that fans out on foot from one stand, over every level and link, and keeps the first stand that it
/// reaches in each cell. Cells are about as wide as the walker near walls, steps and brinks, and double in
/// width away from them.
class Survey {
public:
    struct Node {
        Waypoint waypoint;
        std::uint32_t parent = 0;
        double cost = 0; ///< From the root.
        int level = 0;   ///< Its cell has doubled this many times.
        double rate = 1; ///< The cost of a metre there.
        Vec2 ahead{0, 1};
    };

    /// One that goes `backward` finds the stands from which its root can be reached.
    Survey(const Land& land, const Climber& walker, Scout& scout, const Stand& root, bool backward,
           std::function<Lure(const Place&)> lure, double grain = fine_grain);

    void limit_cells(Metres widest) { top_level_ = std::min(top_level_, level_of(widest)); }

    /// The estimate for the next stride; infinite once it has been everywhere.
    double frontier() const { return open_.empty() ? INFINITY : open_.top().estimate; }

    /// Tries that stride. Returns the node that it reached, if that is in a new cell.
    std::optional<std::uint32_t> advance();

    const Node& operator[](std::uint32_t node) const { return nodes_[node]; }
    Metres cell(int level) const { return std::ldexp(smallest_cell_, level); }
    Metres stride(int level) const { return 1.5 * cell(level); }

    Metres extent() const; ///< How far from the root it has tried.

    /// Its own node in the cell that holds another survey's.
    std::optional<std::uint32_t> find(const Node& other) const;

    /// Between the root and a node, in the order that a walker would pass them.
    std::vector<Waypoint> way(std::uint32_t node) const;

private:
    static constexpr std::uint32_t directions = 8;

    struct Move {
        double estimate;
        std::uint32_t node;
        std::uint32_t number; ///< A direction, or after those the end of a link.

        auto operator<=>(const Move&) const = default;
    };

    int level_of(Metres cell) const { return std::ilogb(std::max(cell / smallest_cell_, 1.0)); }
    std::uint64_t cell_of(const Stand& stand, int level) const;
    Vec2 step_of(const Node& node, std::uint32_t direction) const;
    int level_with_room(const Stand& stand, int most);
    std::uint32_t add(const Waypoint& waypoint, std::uint32_t parent);
    std::uint32_t open(std::uint32_t node, int level);
    Trip try_stride(const Stand& start, const Vec2& step);
    bool can_come_back(const Stand& start, const Trip& trip);
    std::optional<std::uint32_t> take_stride(const Move& move);
    std::optional<std::uint32_t> take_link(std::uint32_t from, std::uint32_t end);
    const std::optional<Stand>& stand_at(std::uint32_t end);

    const Land& land_;
    Scout& scout_;
    bool is_backward_;
    std::function<Lure(const Place&)> lure_;
    Metres height_;
    Metres smallest_cell_;
    int top_level_ = 0;
    int terrain_level_ = 0; ///< Terrain has no detail that is finer than this.

    std::vector<Node> nodes_;
    std::priority_queue<Move, std::vector<Move>, std::greater<>> open_;
    std::unordered_map<std::uint64_t, std::uint32_t> cells_;
    std::unordered_map<std::uint32_t, std::optional<Stand>> link_ends_;
    Scout::Trail trail_;
};

} // namespace antipode
