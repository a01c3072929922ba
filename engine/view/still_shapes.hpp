#pragma once

#include "view/snapshot.hpp"

#include <list>

namespace antipode {

/// Shapes that lie near each other.
struct ShapeCell {
    std::vector<Drawable> drawables;
    std::vector<std::uint32_t> slots; ///< Of their entities.
    Place centre;                     ///< With `extent`, an upright cylinder that holds them all.
    Extent extent;
    Extent largest; ///< The greatest radius and the greatest half height among them.
    bool is_stale = false;
};

/// The opaque shapes that have not changed lately, kept from one frame to the next. They are sorted into
/// cells, so that a frame costs what has changed and what may show, and not the whole world.
///
/// A frame that uses these cannot tell entities apart by their ids.
class StillShapes {
public:
    /// How many frames an entity must go unchanged before it is kept.
    static constexpr int frames_to_rest = 30;

    /// Does the work of `add_entities`. The snapshot refers to this, and is good until the next call.
    void add_entities(Snapshot& snapshot, const Store& store, double blend, const Avatar& avatar);

    /// Takes all other features from the shapes, until the next call.
    void limit_features(Features allowed);

    std::size_t size() const { return size_; }
    std::vector<const ShapeCell*> cells(Selection selection) const;
    bool selects_any(Selection selection) const;

private:
    /// Those that share a mesh and materials, so that a Selection takes all of them or none.
    struct Kind {
        std::map<std::uint64_t, ShapeCell> cells; ///< By the least Morton key that each takes.
        Finish finish;                            ///< In this frame, with all its features.
        bool can_march = true;

        const Drawable& sample() const { return cells.begin()->second.drawables.front(); }
    };

    /// What is known of the entity in a slot.
    struct Entry {
        ShapeCell* cell = nullptr;
        EntityId listed{}; ///< It is in `lively_`.
        int unchanged_frames = 0;
    };

    void notice_changes(const Store& store, EntityId avatar);
    void disturb(const Store& store, std::uint32_t slot);
    void drop_disturbed();
    void dress(Kind& kind) const;
    void keep(Drawable drawable, std::uint32_t slot, const Surface& surface);
    void split(Kind& kind, ShapeCell& cell, const Surface& surface);
    void mark_stale(ShapeCell& cell);

    Revisions::Bookmark bookmark_;
    std::vector<Entry> entries_;   ///< By slot.
    std::vector<EntityId> lively_; ///< Those that are read for each frame, oldest first.
    std::list<Kind> kinds_;
    std::map<std::pair<Finish, const PreparedMesh*>, Kind*> kinds_by_look_; ///< In this frame.
    std::vector<ShapeCell*> stale_;                                         ///< To be measured again.
    Features allowed_ = feature::all;
    std::size_t size_ = 0;
};

/// What one frame hands on to the next.
struct FrameMemory {
    StillShapes still;
    std::vector<Drawable>
        drawables; ///< An empty list, so that a large crowd needs no new memory for each frame.
};

/// The snapshot's cells of still shapes that are selected.
std::vector<const ShapeCell*> cells_of(const Snapshot& snapshot, Selection selection);

/// Visits all that are selected, whether still or not.
template <class Visit>
void for_each_drawable(const Snapshot& snapshot, Selection selection, const Visit& visit) {
    for (const ShapeCell* cell : cells_of(snapshot, selection)) {
        for (const Drawable& drawable : cell->drawables) visit(drawable);
    }
    for (const Drawable& drawable : snapshot.drawables) {
        if (selection(drawable)) visit(drawable);
    }
}

bool selects_any(const Snapshot& snapshot, Selection selection);

} // namespace antipode
