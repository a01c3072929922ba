#pragma once

#include "view/mip_chain.hpp"

#include <map>
#include <optional>

namespace antipode {

/// An image as a material reads it.
struct AtlasItem {
    Image image;
    Reading reading = Reading::opaque;
    std::uint8_t cutoff = 0;

    bool operator<(const AtlasItem& other) const {
        return std::tuple(image.rgba().data(), reading, cutoff) <
               std::tuple(other.image.rgba().data(), other.reading, other.cutoff);
    }
};

/// Where an item lies. Its first level is at the corner, and the others in a column to the right of that.
/// Each has a border of one pixel, copied from its opposite edge. maps.glsl finds them in the same way.
struct AtlasCell {
    glm::ivec2 corner{0};
    glm::ivec2 size{0}; ///< Of its first level.
    int halvings = 0;   ///< The levels that were left out to make room.

    /// Of a level's border.
    glm::ivec2 corner_of(int level) const;
    /// The room that it takes.
    glm::ivec2 block() const;
};

/// Lays out every image of every shape in one texture, so that an image never splits a batch and the ray
/// marcher can reach them all.
class Atlas {
public:
    /// `most_side` is the device's limit, in pixels.
    Atlas(int most_side, std::size_t most_bytes) : most_side_(most_side), most_pixels_(most_bytes / 4) {}

    struct Change {
        bool is_new_texture = false; ///< Its size may differ, and nothing in it is kept.
        std::vector<AtlasItem> to_fill{};
    };
    /// Finds room for them all, if need be by halving the largest. An item may be listed many times.
    Change hold(const std::vector<AtlasItem>& items);

    const AtlasCell& cell_of(const AtlasItem& item) const { return cells_.at(item); }
    glm::ivec2 size() const { return size_; }
    /// How many of the items are smaller than their images.
    std::size_t shrunk() const { return shrunk_; }

private:
    struct Shelf {
        int top = 0;
        int height = 0;
        int filled = 0;
    };
    using Entry = std::pair<AtlasItem, AtlasCell>;

    bool place(AtlasCell& cell);
    bool lay_out(std::vector<Entry>& entries);
    void start_again(std::vector<Entry> entries);

    int most_side_;
    std::size_t most_pixels_;
    glm::ivec2 size_{0};
    std::vector<Shelf> shelves_;
    std::map<AtlasItem, AtlasCell> cells_;
    std::size_t shrunk_ = 0;
};

/// A level with its border, as it is to lie in the texture.
MipLevel bordered(const MipLevel& level);

} // namespace antipode
