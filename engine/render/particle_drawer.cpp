#include "render/particle_drawer.hpp"

#include "render/vertex_buffers.hpp"

#include <fmt/format.h>

namespace antipode {
namespace {

/// They follow all the world's plumes and not those in view, so that turning round compiles nothing.
Defines with_styles(const Defines& defines, const Snapshot& snapshot) {
    bool is_ragged = false;
    bool is_lit = false;
    for (const Plume& plume : snapshot.plumes) {
        const ParticleStyle style = plume.style();
        is_ragged = is_ragged || style.raggedness > 0;
        is_lit = is_lit || style.glow == 0;
    }
    return defines.with_if(is_ragged, "RAGGED").with_if(!is_lit, "ALL_GLOW");
}

} // namespace

void ParticleDrawer::draw(Toolkit& toolkit, const Snapshot& snapshot, const RenderOptions& options,
                          const Defines& defines, const std::function<void(ParticleSprites&)>& list) {
    if (options.pass == Pass::id || snapshot.plumes.empty()) return;
    glFlush(); // the device can draw the rest while these are listed
    sprites_.is_sparse = options.quality == Quality::low;
    toolkit.listing([&] { list(sprites_); });
    if (sprites_.is_cut_short) {
        toolkit.report.notes.push_back(
            fmt::format("The farthest particles are left out, to keep within {}.", ParticleSprites::most));
    }

    toolkit.programs.use("particle.vert", "particle.frag", with_styles(without_features(defines), snapshot));
    if (sprites_.count == 0) {
        if (!toolkit.programs.is_new()) return;
        sprites_.vertices.assign(1, {}); // see ShapeDrawer::rehearse
        sprites_.indices.assign(3, 0);
    }
    glBindVertexArray(array_);
    gl::fill(GL_ARRAY_BUFFER, vertices_, sprites_.vertices, GL_STREAM_DRAW);
    gl::fill(GL_ELEMENT_ARRAY_BUFFER, indices_, sprites_.indices, GL_STREAM_DRAW);
    for (GLuint row = 0; row < sizeof(ParticleVertex) / sizeof(glm::vec4); ++row) {
        gl::attribute(row, 4, sizeof(ParticleVertex), row * sizeof(glm::vec4));
    }
    set_facing(Facing::both);
    glEnable(GL_BLEND);
    glDepthMask(GL_FALSE);
    // With colours that are multiplied by their opacity already, one rule both covers and adds.
    glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(sprites_.indices.size()), GL_UNSIGNED_INT, nullptr);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    glDepthMask(GL_TRUE);
    glDisable(GL_BLEND);
    if (sprites_.count == 0) return;
    ++toolkit.report.draw_calls;
    toolkit.report.triangles += sprites_.indices.size() / 3;
}

} // namespace antipode
