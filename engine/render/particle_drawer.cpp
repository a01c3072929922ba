#include "render/particle_drawer.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace antipode {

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
    if (sprites_.count == 0) return;

    glBindVertexArray(array_);
    const auto stream = [](GLenum target, GLuint buffer, const auto& items) {
        glBindBuffer(target, buffer);
        glBufferData(target, static_cast<GLsizeiptr>(items.size() * sizeof items[0]), items.data(),
                     GL_STREAM_DRAW);
    };
    stream(GL_ARRAY_BUFFER, vertices_, sprites_.vertices);
    stream(GL_ELEMENT_ARRAY_BUFFER, indices_, sprites_.indices);
    for (GLuint row = 0; row < sizeof(ParticleVertex) / sizeof(glm::vec4); ++row) {
        glEnableVertexAttribArray(row);
        // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes it so
        const auto* const offset = reinterpret_cast<const void*>(row * sizeof(glm::vec4));
        glVertexAttribPointer(row, 4, GL_FLOAT, GL_FALSE, sizeof(ParticleVertex), offset);
    }

    const bool is_ragged = std::ranges::any_of(
        sprites_.vertices, [](const ParticleVertex& vertex) { return vertex.corner.w > 0; });
    const bool is_lit =
        std::ranges::any_of(sprites_.vertices, [](const ParticleVertex& vertex) { return vertex.glow == 0; });
    toolkit.programs.use("particle.vert", "particle.frag",
                         without_features(defines).with_if(is_ragged, "RAGGED").with_if(!is_lit, "ALL_GLOW"));
    set_facing(Facing::both);
    glEnable(GL_BLEND);
    glDepthMask(GL_FALSE);
    // With colours that are multiplied by their opacity already, one rule both covers and adds.
    glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(sprites_.indices.size()), GL_UNSIGNED_INT, nullptr);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    glDepthMask(GL_TRUE);
    glDisable(GL_BLEND);
    ++toolkit.report.draw_calls;
    toolkit.report.triangles += sprites_.indices.size() / 3;
}

} // namespace antipode
