#pragma once

#include <antipode/units.hpp>

#include <cstdint>
#include <functional>
#include <memory>

struct btDbvt;
struct btDbvtNode;

namespace antipode {

/// A box whose edges run along the axes.
struct Box {
    Vec3 centre{0};
    Vec3 half{0};
};

/// Boxes that come, go and move, kept in a hierarchy so that a search skips most of them.
class BoxTree {
public:
    using Leaf = btDbvtNode*;
    using Visit = std::function<void(std::uint32_t item)>;

    BoxTree();

    Leaf insert(const Box& box, std::uint32_t item);
    void move(Leaf leaf, const Box& box);
    void remove(Leaf leaf);

    /// Rebuilds the hierarchy if many boxes are new, since those added in rows make it lopsided.
    void balance();

    /// The box round all of them.
    Box bounds() const;

    void find(const Box& box, const Visit& visit) const;

    /// Descends wherever `may_hold` allows, first into the half that lies less far `toward`.
    void find(const std::function<bool(const Box&)>& may_hold, const Vec3& toward, const Visit& visit) const;

private:
    std::unique_ptr<btDbvt, void (*)(btDbvt*)> tree_;
    int new_boxes_ = 0;
};

} // namespace antipode
