#pragma once

#include "render/toolkit.hpp"
#include "view/projection.hpp"

namespace antipode {

/// Draws terrain in the intrinsic view, by either renderer.
class TerrainDrawer {
public:
    void draw(Toolkit& toolkit, const Snapshot& snapshot, const RenderOptions& options,
              const Projection& projection, Metres distance, const Defines& defines, bool is_plain);

private:
    Mesh mesh_;
    GpuMesh gpu_mesh_{{}};
};

} // namespace antipode
