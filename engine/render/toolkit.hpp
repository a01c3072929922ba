#pragma once

#include "core/stopwatch.hpp"
#include "render/programs.hpp"
#include "render/scene_block.hpp"
#include "render/shape_drawer.hpp"
#include "view/lamp_grid.hpp"

namespace antipode {

/// Puts a view's program for shapes in use.
using UseShapeProgram = std::function<void(Programs&, const Defines&)>;

inline void use_raster_program(Programs& programs, const Defines& defines) {
    programs.use("raster.vert", "raster.frag", defines);
}

/// What the two views share.
struct Toolkit {
    Programs programs;
    ShapeDrawer shapes;
    DrawList list;
    FrameReport report;
    gl::Buffer scene_block;
    gl::Texture lamp_texels;
    gl::VertexArray no_vertices;
    bool has_samples = false; ///< Whether the picture being drawn has several to a pixel.

    void set_scene(const SceneBlock& block) const {
        glBindBufferBase(GL_UNIFORM_BUFFER, 0, scene_block);
        glBufferData(GL_UNIFORM_BUFFER, sizeof block, &block, GL_STREAM_DRAW);
    }

    /// Lists the lamps that may reach an area, binds them, and tells `block` how to read them.
    void set_lamps(const Snapshot& snapshot, const RenderOptions& options, const LitArea& area,
                   SceneBlock& block) {
        if (snapshot.lamps.empty() || options.pass == Pass::id) return;
        LampGrid grid;
        listing([&] { grid = lamp_grid(snapshot, area); });
        const auto [curvature, scale] = snapshot.surface.geometry();
        block.lamp_rings = {grid.ring_knee, grid.ring_gain, sign(curvature) / (scale * scale), 0};
        gl::bind(gl::Unit::lamp_texels, GL_TEXTURE_2D, lamp_texels);
        gl::upload_texels(std::move(grid.texels));
    }

    /// Runs work that fills a list or a mesh, and reports its time.
    template <class Work>
    void listing(const Work& work) {
        const Stopwatch stopwatch;
        work();
        report.listing += stopwatch.elapsed();
    }

    void draw_shapes(const Defines& defines, bool mirrored_view = false,
                     const UseShapeProgram& use = use_raster_program) {
        shapes.draw(list, report, mirrored_view, [&](bool is_skinned) {
            use(programs, defines.with_if(is_skinned, "SKINNED"));
            return programs.is_new();
        });
    }

    /// The same, with the edges of masks smoothed if the picture has several samples to a pixel. That takes
    /// the shader's alpha, so they cannot be marked to glow.
    void draw_masked_shapes(const Defines& defines, const UseShapeProgram& use = use_raster_program) {
        gl::set_enabled(GL_SAMPLE_ALPHA_TO_COVERAGE, has_samples);
        glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, has_samples ? GL_FALSE : GL_TRUE);
        draw_shapes(defines.with_if(has_samples, "COVERS_SAMPLES"), false, use);
        glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
        glDisable(GL_SAMPLE_ALPHA_TO_COVERAGE);
    }

    /// Draws the list over what is there, and lets what lies behind it be drawn later.
    void blend_shapes(const Defines& defines, const UseShapeProgram& use = use_raster_program) {
        glEnable(GL_BLEND);
        glDepthMask(GL_FALSE);
        draw_shapes(defines.with("BLENDS", 1), false, use);
        glDepthMask(GL_TRUE);
        glDisable(GL_BLEND);
    }

    /// Draws the triangle of screen.vert.
    void cover_screen() {
        glBindVertexArray(no_vertices);
        glDrawArrays(GL_TRIANGLES, 0, 3);
        ++report.draw_calls;
    }
};

inline bool is_opaque(const Drawable& drawable) {
    return !drawable.blends;
}
/// Opaque, and with nothing to look up for each pixel.
inline bool is_plain(const Drawable& drawable) {
    return !drawable.blends && drawable.finish.features == 0;
}

/// Opaque but for parts that are cut away.
inline bool is_masked(const Drawable& drawable) {
    return !drawable.blends && (drawable.finish.features & feature::cutouts) != 0;
}

inline bool is_translucent(const Drawable& drawable) {
    return drawable.blends && drawable.opacity > 0;
}

inline bool is_smooth(const RenderOptions& options) {
    return options.quality == Quality::high && options.pass == Pass::color;
}

} // namespace antipode
