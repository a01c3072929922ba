#include "core/box_tree.hpp"

#include "core/bullet.hpp"

#include <BulletCollision/BroadphaseCollision/btDbvt.h>
#include <glm/geometric.hpp>

#include <vector>

namespace antipode {
namespace {

btDbvtVolume volume_of(const Box& box) {
    return btDbvtVolume::FromCE(to_bullet(box.centre), to_bullet(box.half));
}
Box box_of(const btDbvtNode& node) {
    return {from_bullet(node.volume.Center()), from_bullet(node.volume.Extents())};
}

/// `swapped` says whether a node's second child is to be searched first.
template <class Enter, class Swapped>
void descend(const btDbvtNode* root, const Enter& enter, const Swapped& swapped,
             const BoxTree::Visit& visit) {
    if (root == nullptr) return;
    // Shared by searches that run inside one another's visits.
    thread_local std::vector<const btDbvtNode*> pending;
    const std::size_t outer = pending.size();
    pending.push_back(root);
    while (pending.size() > outer) {
        const btDbvtNode& node = *pending.back();
        pending.pop_back();
        if (!enter(node)) continue;
        if (node.isleaf()) {
            visit(static_cast<std::uint32_t>(node.dataAsInt));
            continue;
        }
        const int first = swapped(node) ? 1 : 0;
        pending.push_back(node.childs[1 - first]);
        pending.push_back(node.childs[first]);
    }
}

} // namespace

BoxTree::BoxTree() : tree_(new btDbvt, [](btDbvt* tree) { delete tree; }) {}

BoxTree::Leaf BoxTree::insert(const Box& box, std::uint32_t item) {
    Leaf leaf = tree_->insert(volume_of(box), nullptr);
    leaf->dataAsInt = static_cast<int>(item);
    ++new_boxes_;
    return leaf;
}

void BoxTree::move(Leaf leaf, const Box& box) {
    btDbvtVolume volume = volume_of(box);
    tree_->update(leaf, volume);
}

void BoxTree::remove(Leaf leaf) {
    tree_->remove(leaf);
}

void BoxTree::balance() {
    if (new_boxes_ < 32 + tree_->m_leaves / 2) return;
    constexpr int smallest_split = 4;
    tree_->optimizeTopDown(smallest_split);
    new_boxes_ = 0;
}

Box BoxTree::bounds() const {
    return tree_->empty() ? Box{} : box_of(*tree_->m_root);
}

void BoxTree::find(const Box& box, const Visit& visit) const {
    const btDbvtVolume volume = volume_of(box);
    descend(
        tree_->m_root, [&](const btDbvtNode& node) { return Intersect(node.volume, volume); },
        [](const btDbvtNode&) { return false; }, visit);
}

void BoxTree::find(const std::function<bool(const Box&)>& may_hold, const Vec3& toward,
                   const Visit& visit) const {
    const btVector3 direction = to_bullet(toward);
    const auto swapped = [&](const btDbvtNode& node) {
        return direction.dot(node.childs[1]->volume.Center() - node.childs[0]->volume.Center()) < 0;
    };
    descend(tree_->m_root, [&](const btDbvtNode& node) { return may_hold(box_of(node)); }, swapped, visit);
}

} // namespace antipode
