#include "render/canvas_view.hpp"

#include "assets/channels.hpp"
#include "core/checks.hpp"

#include <glm/gtc/type_ptr.hpp>

#include <algorithm>
#include <utility>

namespace antipode {
namespace {

constexpr int first_image_unit = 8; // past those of gl::Unit
constexpr int most_kept_images = 8;
constexpr int most_idle_images = 16;
constexpr std::int64_t most_idle_pixels = 1 << 21;

void use_paint(Programs& programs, const experimental::Canvas::Batch& batch) {
    const std::optional<experimental::Material>& material = batch.material;
    const Defines defines = Defines()
                                .with("K", material ? static_cast<int>(material->curvature) : 0)
                                .with_if(batch.is_opaque, "CANVAS_OPAQUE");
    gl::set_enabled(GL_BLEND, !batch.is_opaque);
    try {
        programs.use("canvas.vert", "canvas.frag", defines,
                     material ? material->glsl : "vec4 paint(vec2 at) { return vec4(1.0); }");
    } catch (const SystemError& error) {
        if (!material) throw;
        throw InputError(std::string("material: ") + error.what());
    }
}

} // namespace

void CanvasView::set_uniforms(const Programs& programs,
                              const std::map<std::string, experimental::Uniform>& uniforms) {
    int images = 0;
    for (const auto& [name, value] : uniforms) {
        const GLint location = programs.uniform(name.c_str()); // OpenGL ignores one that goes unused
        if (const auto* number = std::get_if<double>(&value)) {
            glUniform1f(location, static_cast<float>(*number));
        }
        if (const auto* pair = std::get_if<Vec2>(&value)) {
            glUniform2fv(location, 1, glm::value_ptr(glm::vec2(*pair)));
        }
        if (const auto* triple = std::get_if<Vec3>(&value)) {
            glUniform3fv(location, 1, glm::value_ptr(glm::vec3(*triple)));
        }
        if (const auto* matrix = std::get_if<Mat3>(&value)) {
            glUniformMatrix3fv(location, 1, GL_FALSE, glm::value_ptr(glm::mat3(*matrix)));
        }
        if (const auto* color = std::get_if<Color>(&value)) {
            glUniform3fv(location, 1, glm::value_ptr(glm::vec3(unit_channels(*color))));
        }
        if (const auto* image = std::get_if<Image>(&value)) {
            require_in("material: images", images + 1, {0, most_kept_images});
            const auto known = std::ranges::find(images_, *image, &Uploaded::image);
            const bool is_new = known == images_.end();
            Uploaded& uploaded = is_new ? images_.emplace_front(Uploaded{*image, {}}) : *known;
            uploaded.is_used = true;
            gl::bind(static_cast<gl::Unit>(first_image_unit + images), GL_TEXTURE_2D, uploaded.texture);
            if (is_new) gl::upload(*image);
            glUniform1i(location, first_image_unit + images++);
        }
        if (gl::take_error() != GL_NO_ERROR) {
            refuse("material: uniform " + in_quotes(name), "a value of another type",
                   "the type that it is declared with");
        }
    }
}

void CanvasView::forget_idle_images() {
    int idle = 0;
    std::int64_t idle_pixels = 0;
    images_.remove_if([&](Uploaded& uploaded) {
        if (std::exchange(uploaded.is_used, false)) return false;
        idle_pixels += std::int64_t{uploaded.image.size().width} * uploaded.image.size().height;
        return ++idle > most_idle_images || idle_pixels > most_idle_pixels;
    });
}

void CanvasView::draw(Toolkit& toolkit, const experimental::Canvas& canvas, const Rect& area) {
    if (canvas.batches().empty()) return;
    gl::check_errors();
    const Vec2 span = canvas.frame.size();
    require_in("canvas: the frame's size", Vec3(span, 1), {1e-30, 1e30});
    const double half_height = std::max(span.y, span.x / area.aspect()) / 2;
    const Vec2 zoom = Vec2(1 / area.aspect(), 1) / half_height;

    glViewport(area.x, area.y, area.size.width, area.size.height);
    glDisable(GL_DEPTH_TEST);
    glBindVertexArray(array_);
    glBindBuffer(GL_ARRAY_BUFFER, vertices_);
    for (GLuint attribute = 0; attribute < Corner().size(); ++attribute) {
        glEnableVertexAttribArray(attribute);
        // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset as a pointer
        const auto* offset = reinterpret_cast<const void*>(attribute * sizeof(glm::vec4));
        glVertexAttribPointer(attribute, 4, GL_FLOAT, GL_FALSE, sizeof(Corner), offset);
    }
    forget_idle_images();

    for (const experimental::Canvas::Batch& batch : canvas.batches()) {
        use_paint(toolkit.programs, batch);
        set_uniforms(toolkit.programs, batch.uniforms);
        corners_.resize(batch.vertices.size());
        std::ranges::transform(
            batch.vertices, corners_.begin(), [&](const experimental::CanvasVertex& vertex) {
                return Corner{glm::vec4((vertex.position - canvas.frame.centre()) * zoom, vertex.at),
                              vertex.data, vertex.tint, glm::vec4(vertex.edge, 0)};
            });
        glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(corners_.size() * sizeof(Corner)),
                     corners_.data(), GL_STREAM_DRAW);
        glDrawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(corners_.size()));
        toolkit.report.triangles += corners_.size() / 3;
        ++toolkit.report.draw_calls;
    }
    gl::reset_state();
}

} // namespace antipode
