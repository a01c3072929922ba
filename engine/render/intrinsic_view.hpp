#pragma once

#include "render/draft.hpp"
#include "render/particle_drawer.hpp"
#include "render/shadow_map.hpp"
#include "render/target.hpp"
#include "render/terrain_drawer.hpp"
#include "view/march_meshes.hpp"

namespace antipode {

/// Draws what an inhabitant sees.
class IntrinsicView {
public:
    /// Draws into `area` of the bound framebuffer, out to `distance`.
    void draw(Toolkit& toolkit, const Snapshot& snapshot, const RenderOptions& options, const Rect& area,
              Metres distance);

private:
    void draw_solids(Toolkit& toolkit, const Snapshot& snapshot, const RenderOptions& options,
                     const Projection& projection, Metres distance, const Defines& defines);
    void draw_cards(Toolkit& toolkit, const Defines& defines);
    void march(Toolkit& toolkit, const Snapshot& snapshot, const RenderOptions& options,
               const Projection& projection, Metres distance, const Defines& defines);

    void draw_drafts(Toolkit& toolkit, const Snapshot& snapshot, const Rect& area, const Defines& defines);
    void draw_ground_and_sky(Toolkit& toolkit, const Snapshot& snapshot, const RenderOptions& options,
                             const Projection& projection, Metres distance, const Defines& defines,
                             bool has_stars);

    std::optional<ShadowMap> shadows_;
    Draft sky_draft_{gl::Unit::sky_draft};
    Draft ground_draft_{gl::Unit::ground_draft};
    TerrainDrawer terrain_;
    ParticleDrawer particles_;
    GpuMesh cards_{{}};
    GpuMesh tiles_{{}}; ///< What the ray marcher covers.
    gl::Texture scene_texels_;
    gl::Texture mesh_texels_;
    MarchMeshes march_meshes_;
};

} // namespace antipode
