#pragma once

#include "view/particle_clouds.hpp"
#include "view/particle_sprites.hpp"

namespace antipode {

/// How a camera sees one image of a particle, in the space that is drawn.
struct SeenMote {
    glm::vec3 head;
    glm::vec3 tail;
    glm::vec3 sight; ///< The unit vector along which it is seen.
    glm::vec3 up;    ///< Away from the ground.
    float distance;  ///< From the camera. It sorts them.
    float pixels;    ///< That a metre covers there.
    float widening;  ///< By the lens of a curved surface, along the ground.
    float opacity;
};

/// Turns particles into triangles. One that is smaller than a pixel is drawn larger, and only a share of
/// such are drawn, so a far cloud keeps its strength at little cost.
class SpriteBatch {
public:
    /// If `is_rounded`, normals are those of a ball. Otherwise they are the ground's.
    SpriteBatch(bool is_rounded, bool is_sparse) : is_rounded_(is_rounded), is_sparse_(is_sparse) {}

    /// The most of a cloud's particles that may be drawn, where a metre covers so many pixels.
    double share_drawn(const ParticleCloud& cloud, double pixels) const;

    void add(const ParticleCloud& cloud, const Mote& mote, const SeenMote& seen);
    bool is_full() const { return sprites_.size() >= ParticleSprites::most; }
    void finish(ParticleSprites& out) const;

private:
    struct Facet {
        glm::vec3 centre;
        glm::vec3 across; ///< These two are the half axes of its ellipse.
        glm::vec3 along;
        glm::vec3 up;
        glm::vec4 color;
        float clearance;
        float softness; ///< It fades over this height, next to the ground.
        float phase;
        float raggedness;
        float glow;
        std::uint16_t shelf; ///< Its distance, roughly. The farthest have the lowest.
        bool is_small;
    };

    void add_triangles(const Facet& sprite, ParticleSprites& out) const;

    bool is_rounded_;
    bool is_sparse_;
    std::vector<Facet> sprites_;
};

} // namespace antipode
