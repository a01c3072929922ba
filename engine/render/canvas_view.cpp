#include "render/canvas_view.hpp"

#include "core/checks.hpp"

#include <glm/gtc/type_ptr.hpp>

#include <algorithm>
#include <utility>

namespace antipode {
namespace {

constexpr int first_image_unit = 8; // past those of gl::Unit
constexpr int most_images = 8;

glm::vec3 in_shader(Color color) {
    return glm::vec3(color.r, color.g, color.b) / 255.0F;
}

void use_material(Programs& programs, const std::optional<experimental::Material>& material) {
    const Defines defines = Defines().with("K", material ? static_cast<int>(material->curvature) : 0);
    try {
        programs.use("canvas.vert", "canvas.frag", defines,
                     material ? material->glsl : "vec4 paint(vec2 at) { return vec4(1.0); }");
    } catch (const SystemError& error) {
        if (!material) throw;
        throw InputError(std::string("material: ") + error.what());
    }
}

} // namespace

void CanvasView::set_uniforms(const Programs& programs, const experimental::Paint& paint) {
    int images = 0;
    for (const auto& [name, value] : paint.uniforms) {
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
            glUniform3fv(location, 1, glm::value_ptr(in_shader(*color)));
        }
        if (const auto* image = std::get_if<Image>(&value)) {
            require_in("material: images", images + 1, {0, most_images});
            const auto known = std::ranges::find(images_, *image, &Uploaded::image);
            const bool is_new = known == images_.end();
            Uploaded& uploaded = is_new ? images_.emplace_back(Uploaded{*image, {}}) : *known;
            uploaded.is_used = true;
            gl::bind(static_cast<gl::Unit>(first_image_unit + images), GL_TEXTURE_2D, uploaded.texture);
            if (is_new) gl::upload(*image);
            glUniform1i(location, first_image_unit + images++);
        }
        if (glGetError() != GL_NO_ERROR) {
            refuse("material: uniform " + in_quotes(name), "a value of another type",
                   "the type that it is declared with");
        }
    }
}

void CanvasView::draw(Toolkit& toolkit, const experimental::Canvas& canvas, const Rect& area) {
    gl::check_errors();
    const Vec2 span = canvas.high - canvas.low;
    require_in("canvas: high - low", Vec3(span, 1), {1e-30, 1e30});
    const double half_height = std::max(span.y, span.x / area.aspect()) / 2;
    const Vec2 zoom = Vec2(1 / area.aspect(), 1) / half_height;
    const Vec2 centre = (canvas.low + canvas.high) / 2.0;

    glViewport(area.x, area.y, area.size.width, area.size.height);
    glDisable(GL_DEPTH_TEST);
    glEnable(GL_BLEND);
    glBindVertexArray(array_);
    glBindBuffer(GL_ARRAY_BUFFER, vertices_);
    glEnableVertexAttribArray(0);
    glVertexAttribPointer(0, 4, GL_FLOAT, GL_FALSE, 0, nullptr);
    std::erase_if(images_, [](Uploaded& uploaded) { return !std::exchange(uploaded.is_used, false); });

    const auto fill = [&](const std::vector<glm::vec4>& corners, const experimental::Paint& paint) {
        use_material(toolkit.programs, paint.material);
        glUniform4fv(toolkit.programs.uniform("canvas_tint"), 1,
                     glm::value_ptr(glm::vec4(in_shader(paint.color), paint.opacity)));
        set_uniforms(toolkit.programs, paint);
        glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(corners.size() * sizeof(glm::vec4)),
                     corners.data(), GL_STREAM_DRAW);
        glDrawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(corners.size()));
        toolkit.report.triangles += corners.size() / 3;
        ++toolkit.report.draw_calls;
    };
    if (canvas.background) {
        fill({{-1, -1, 0, 0}, {3, -1, 0, 0}, {-1, 3, 0, 0}}, {.color = *canvas.background});
    }
    for (const auto& [vertices, paint] : canvas.batches()) {
        std::vector<glm::vec4> corners(vertices.size());
        std::ranges::transform(vertices, corners.begin(), [&](const auto& vertex) {
            return glm::vec4((vertex.position - centre) * zoom, vertex.at);
        });
        fill(corners, paint);
    }
    gl::reset_state();
}

} // namespace antipode
