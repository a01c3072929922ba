#include "render/terrain_drawer.hpp"

#include "view/terrain_mesh.hpp"

namespace antipode {

void TerrainDrawer::draw(Toolkit& toolkit, const Snapshot& snapshot, const RenderOptions& options,
                         const Projection& projection, Metres distance, const Defines& defines,
                         bool is_plain) {
    if (options.renderer == Renderer::raymarch) {
        toolkit.programs.use("screen.vert", "terrain.frag", defines.with("MARCHES", 1));
        toolkit.cover_screen();
        return;
    }
    const double tolerance = options.quality == Quality::low && options.pass == Pass::color ? 0.9 : 0.3;
    toolkit.listing([&] { mesh_terrain(snapshot, projection, distance, tolerance, mesh_); });
    // The dry triangles come first, and are drawn without the work of shading water.
    const bool parts_dry = options.pass == Pass::color && snapshot.ground->opacity == 1 &&
                           snapshot.viewpoint.eye.height > snapshot.terrain->water();
    std::vector<std::uint32_t> wet;
    std::size_t dry = 0;
    const auto is_under_water = [&](std::uint32_t index) {
        return mesh_.vertices[index].uv.x < snapshot.terrain->water() + 0.02;
    };
    for (std::size_t i = 0; parts_dry && i < mesh_.indices.size(); i += 3) {
        const std::array corners{mesh_.indices[i], mesh_.indices[i + 1], mesh_.indices[i + 2]};
        if (std::ranges::any_of(corners, is_under_water)) {
            wet.insert(wet.end(), corners.begin(), corners.end());
        } else {
            for (const std::uint32_t corner : corners) mesh_.indices[dry++] = corner;
        }
    }
    std::ranges::copy(wet, mesh_.indices.begin() + static_cast<std::ptrdiff_t>(dry));
    gpu_mesh_.refill(mesh_);
    const char* const shader = is_plain ? "plain_terrain.frag" : "terrain.frag";
    if (parts_dry) {
        toolkit.programs.use("terrain.vert", shader, defines.without("WATER").with_if(is_plain, "PLAIN"));
        gpu_mesh_.draw_part(0, dry, toolkit.report);
    }
    toolkit.programs.use("terrain.vert", shader, defines.with_if(is_plain, "PLAIN"));
    // Never none: see ShapeDrawer::rehearse.
    gpu_mesh_.draw_part(std::min(dry, mesh_.indices.size() - 3), mesh_.indices.size(), toolkit.report);
}

} // namespace antipode
