#pragma once

#include <antipode/units.hpp>

#include <glm/vec4.hpp>

#include <array>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

namespace antipode {

/// A box whose edges run along the axes. It has a fourth side, as a surface's model uses three before heights
/// are counted.
struct Box {
    Vec3 centre{0};
    Vec3 half{0};
    Range heights{};
};

/// Numbered boxes that come, go and move, kept in an R-tree so that a search skips most of them.
///
/// A search of a large tree costs what its cache misses do, so nodes are wide and hold floats, rounded
/// outward.
class BoxTree {
public:
    using Visit = std::function<void(std::uint32_t item)>;

    /// A tree of the items from 0 to `count` - 1. It is quicker to make than by `put`, and half the size.
    static BoxTree packed(std::uint32_t count, const std::function<Box(std::uint32_t item)>& box_of);

    /// Adds an item, or moves it. Items should be small numbers, since they index an array.
    void put(std::uint32_t item, const Box& box);
    void remove(std::uint32_t item);

    /// The box round all of them.
    Box bounds() const;

    void find(const Box& box, const Visit& visit) const;

    /// The same, until `visit` returns false. Returns false if it did.
    bool find_while(const Box& box, const std::function<bool(std::uint32_t item)>& visit) const;

    /// Descends wherever `may_hold` allows, first into what lies least far `toward`.
    void find(const std::function<bool(const Box&)>& may_hold, const Vec3& toward, const Visit& visit) const;

private:
    static constexpr std::uint32_t none = UINT32_MAX;
    static constexpr std::size_t width = 10; // fills six cache lines

    struct Bounds {
        glm::vec4 low;
        glm::vec4 high;

        static Bounds round(const Box& box);
        Box box() const;
        Bounds with(const Bounds& other) const;
        bool meets(const Bounds& other) const;
        float girth() const;
        bool operator==(const Bounds&) const = default;
    };

    struct Entry {
        Bounds bounds;
        std::uint32_t below; ///< An item if it is in a leaf, or else a node.

        glm::vec4 twice_middle() const { return bounds.low + bounds.high; }
    };

    struct alignas(64) Node {
        std::uint16_t count = 0;
        bool is_leaf = true;
        std::array<Entry, width> entries{};

        Bounds bounds() const;
        Entry& entry_of(std::uint32_t below);
    };

    static int longest_axis(std::span<const Entry> entries);
    static void gather_neighbours(std::span<Entry> entries);
    std::uint32_t new_node(bool is_leaf);
    std::uint32_t best_leaf(const Bounds& bounds) const;
    void append(std::uint32_t node, const Entry& entry);
    std::uint32_t split(std::uint32_t node, const Entry& extra);
    void refit(std::uint32_t node);
    template <class GoesOn>
    bool visit_meeting(const Node& node, const Bounds& bounds, const GoesOn& goes_on) const;
    void visit_in_order(const Node& node, const std::function<bool(const Box&)>& may_hold, const Vec3& toward,
                        const Visit& visit) const;

    std::vector<Node> nodes_{1};
    std::vector<std::uint32_t> parents_{none}; ///< By node.
    std::vector<std::uint32_t> leaves_;        ///< By item.
    std::vector<std::uint32_t> unused_nodes_;
    std::uint32_t root_ = 0;
};

} // namespace antipode
