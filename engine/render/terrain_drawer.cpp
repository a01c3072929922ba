#include "render/terrain_drawer.hpp"

#include "view/terrain_mesh.hpp"

namespace antipode {

void TerrainDrawer::draw(Toolkit& toolkit, const Snapshot& snapshot, const RenderOptions& options,
                         const Projection& projection, Metres distance, const Defines& defines) {
    if (options.renderer == Renderer::raymarch) {
        toolkit.programs.use("screen.vert", "terrain.frag", defines.with("MARCHES", 1));
        toolkit.cover_screen();
        return;
    }
    const double tolerance = options.quality == Quality::low && options.pass == Pass::color ? 0.6 : 0.3;
    mesh_terrain(snapshot, projection, distance, tolerance, mesh_);
    gpu_mesh_.refill(mesh_);
    toolkit.programs.use("terrain.vert", "terrain.frag", defines);
    gpu_mesh_.draw(1, toolkit.report);
}

} // namespace antipode
