#pragma once

#include "surfaces/domain.hpp"

#include <antipode/entities/ground.hpp>

#include <functional>
#include <span>

namespace antipode {

/// The levelled parts of a ground. They are formulas laid over the relief, so they are exact however coarse
/// its cells are. shaders/terraces.glsl works out the same heights.
class Terraces {
public:
    /// The height of the ground before it is levelled, at any model point.
    using Natural = std::function<Metres(const Vec3&)>;

    Terraces(Surface surface, std::vector<TerraceDef> defs, const Natural& natural);

    /// What the terraces make of the natural height at one point.
    struct Grading {
        double kept = 1; ///< 0 on a terrace, and 1 beyond every margin.
        Metres added = 0;

        Metres of(Metres natural) const { return kept * natural + added; }
    };
    /// For a model point in the domain.
    Grading at(const Vec3& point) const;

    /// One terrace, laid out on the surface.
    struct Site {
        Frame middle;
        Vec2 half; ///< Of its rectangle, in metres.
        Metres radius;
        Metres margin;
        Metres height = 0;
        std::size_t leader = 0; ///< The one of those that it overlaps that gives them all their height.
        Metres bank = 0;        ///< About the most that it raises or lowers the ground.

        Metres reach() const;
    };

    /// A copy of a site that reaches into the domain.
    struct Copy {
        Frame middle;
        Mat3 from_domain;
        std::size_t site;
    };

    /// A box of model points. The boxes inside it come straight after it.
    struct Node {
        Vec3 low;
        Vec3 high;
        std::size_t end; ///< The first node that is not inside it.
        int copy = -1;   ///< Only a leaf has one.
    };

    const std::vector<TerraceDef>& defs() const { return defs_; }
    const std::vector<Site>& sites() const { return sites_; } ///< One for each of those.
    const std::vector<Copy>& copies() const { return copies_; }
    const std::vector<Node>& nodes() const { return nodes_; }

    double steepest() const { return steepest_; }   ///< What the banks add to the rise in a metre, roughly.
    Metres narrowest() const { return narrowest_; } ///< Of the margins.

private:
    /// Two sites whose margins meet.
    struct Pair {
        std::size_t first;
        std::size_t second;
        Metres gap;
    };

    void add_site(const TerraceDef& def);
    Vec2 metres_to(const Vec3& point) const;
    Metres gap_between(const Copy& one, const Copy& other) const;
    std::vector<Pair> close_pairs() const;
    void choose_leaders(const std::vector<Pair>& pairs);
    void measure(Site& site, const Natural& natural);
    void add_nodes(std::span<Node> leaves);

    Surface surface_;
    Geometry geometry_;
    std::vector<TerraceDef> defs_;
    std::vector<Site> sites_;
    std::vector<Copy> copies_;
    std::vector<Node> nodes_;
    double steepest_ = 0;
    Metres narrowest_ = 1e30;
};

} // namespace antipode
