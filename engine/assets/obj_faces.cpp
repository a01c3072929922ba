#include "assets/obj_faces.hpp"

#include "assets/obj_text.hpp"
#include "core/checks.hpp"

#include <antipode/limits.hpp>

#include <fmt/format.h>
#include <tiny_obj_loader.h>

#include <algorithm>
#include <sstream>
#include <utility>

namespace antipode::obj {
namespace {

/// tinyobjloader's streaming reader is the one that takes faces of any size in little memory. But it knows
/// nothing of continued lines, colours or names with spaces, and reads a bad number as 0. So it is given
/// plain statements that have been checked, and the colours as vertices of their own.
class FaceReader {
public:
    explicit FaceReader(ModelSource& source) : source_(source) {}

    Faces read(std::string text) {
        plain_.reserve(text.size());
        for_each_statement(std::exchange(text, {}), [&](const Statement& statement) { sort(statement); });
        faces_.points.reserve(points_);
        faces_.corners.reserve(corners_);
        read_geometry();
        read_colors();
        for (Faces::Corner& corner : faces_.corners) check(corner);
        return std::move(faces_);
    }

private:
    struct FaceStart {
        std::size_t line;
        std::uint32_t material;
    };

    void sort(const Statement& statement) {
        const std::string_view keyword = statement.keyword;
        const std::string_view numbers = statement.rest.substr(0, statement.rest.find('#'));
        if (keyword == "v") {
            add_point(statement.line, numbers);
        } else if (keyword == "f") {
            add_face(statement.line, numbers);
        } else if (keyword == "vt" || keyword == "vn") {
            (keyword == "vt" ? uv_count_ : normal_count_).spend(1);
            add_plain(plain_, keyword, numbers);
        } else if (keyword == "usemtl") {
            use_material(std::string(statement.rest));
        } else if (keyword == "mtllib") {
            library_count_.spend(1);
            faces_.libraries.emplace_back(statement.rest);
        } else if (keyword == "l" || keyword == "p" || keyword == "curv" || keyword == "surf") {
            source_.warn("points, lines and curves are not drawn");
        }
    }

    static void add_plain(std::string& to, std::string_view keyword, std::string_view numbers) {
        to.append(keyword).append(" ");
        // Some programs write decimal commas.
        std::ranges::replace_copy(numbers, std::back_inserter(to), ',', '.');
        to += '\n';
    }

    void add_point(std::size_t line, std::string_view numbers) {
        const std::size_t count = count_words(numbers);
        if (count < 3 || numbers.find_first_not_of("0123456789.- \t+eE,") != std::string_view::npos) {
            refuse(fmt::format("is damaged: line {}", line), in_quotes(numbers),
                   "three numbers, for a vertex");
        }
        point_count_.spend(1);
        if (count >= 6) {
            std::string_view color = numbers;
            for (int i = 0; i < 3; ++i) take_word(color);
            numbers.remove_suffix(static_cast<std::size_t>(numbers.data() + numbers.size() - color.data()));
            add_plain(colors_, "v", color);
            painted_.push_back(points_);
        }
        add_plain(plain_, "v", numbers);
        ++points_;
    }

    void add_face(std::size_t line, std::string_view corners) {
        if (corners.find_first_not_of("0123456789/ \t-+") != std::string_view::npos) {
            refuse(fmt::format("is damaged: line {}", line), in_quotes(corners), "whole numbers, for a face");
        }
        const std::size_t count = count_words(corners);
        if (count < 3) {
            source_.warn("points, lines and curves are not drawn");
            return;
        }
        triangles_.spend(count - 2);
        corners_ += count;
        faces_.sizes.push_back(static_cast<std::uint32_t>(count));
        starts_.push_back({line, material_});
        add_plain(plain_, "f", corners);
    }

    void use_material(const std::string& name) {
        const auto [entry, is_new] =
            materials_.try_emplace(name, static_cast<std::uint32_t>(faces_.materials.size()));
        if (is_new) {
            material_count_.spend(1);
            faces_.materials.push_back(name);
        }
        material_ = entry->second;
    }

    void read_geometry() {
        tinyobj::callback_t calls;
        calls.vertex_cb = [](void* self, float x, float y, float z, float w) {
            static_cast<FaceReader*>(self)->faces_.points.push_back({glm::vec3(x, y, z) / (w == 0 ? 1 : w)});
        };
        calls.texcoord_cb = [](void* self, float u, float v, float /*w*/) {
            static_cast<FaceReader*>(self)->faces_.uvs.emplace_back(finite(u), finite(v));
        };
        calls.normal_cb = [](void* self, float x, float y, float z) {
            static_cast<FaceReader*>(self)->faces_.normals.emplace_back(finite(x), finite(y), finite(z));
        };
        calls.index_cb = [](void* self, tinyobj::index_t* corners, int count) {
            static_cast<FaceReader*>(self)->take_face({corners, static_cast<std::size_t>(count)});
        };
        std::istringstream stream(std::move(plain_));
        tinyobj::LoadObjWithCallback(stream, calls, this);
    }

    static float finite(float value) { return std::isfinite(value) ? value : 0; }

    /// From one that counts from 1, or back from the latest if it is negative.
    static std::uint32_t from_zero(int index, std::size_t so_far) {
        if (index == 0) return Faces::none;
        const std::int64_t counted = index > 0 ? index - 1 : static_cast<std::int64_t>(so_far) + index;
        return counted < 0 ? Faces::none - 1 : static_cast<std::uint32_t>(counted);
    }

    void take_face(std::span<const tinyobj::index_t> corners) {
        const auto [line, material] = starts_.at(next_face_);
        const bool is_whole = corners.size() == faces_.sizes[next_face_++];
        for (const tinyobj::index_t& corner : corners) {
            const std::uint32_t point = from_zero(corner.vertex_index, faces_.points.size());
            if (point >= points_ || !is_whole) {
                refuse(fmt::format("is damaged: line {}", line),
                       fmt::format("vertex {}", corner.vertex_index),
                       fmt::format("one of the {} in the file", points_));
            }
            faces_.corners.push_back({point, from_zero(corner.texcoord_index, faces_.uvs.size()),
                                      from_zero(corner.normal_index, faces_.normals.size()), material});
        }
    }

    void read_colors() {
        std::vector<glm::vec3> colors;
        tinyobj::callback_t calls;
        calls.vertex_cb = [](void* list, float r, float g, float b, float /*alpha*/) {
            static_cast<std::vector<glm::vec3>*>(list)->emplace_back(finite(r), finite(g), finite(b));
        };
        std::istringstream stream(std::move(colors_));
        tinyobj::LoadObjWithCallback(stream, calls, &colors);
        const bool are_bytes =
            std::ranges::any_of(colors, [](const glm::vec3& c) { return std::max({c.r, c.g, c.b}) > 2; });
        for (std::size_t i = 0; i < colors.size(); ++i) {
            const glm::vec3 bytes = glm::clamp(colors[i] * (are_bytes ? 1.0F : 255.0F), 0.0F, 255.0F);
            faces_.points[painted_.at(i)].color = glm::vec4(bytes + 0.5F, 255);
        }
    }

    void check(Faces::Corner& corner) {
        if (corner.uv != Faces::none && corner.uv >= faces_.uvs.size()) {
            source_.warn("a face names texture coordinates (vt) that the file lacks, and has none");
            corner.uv = Faces::none;
        }
        if (corner.normal != Faces::none && corner.normal >= faces_.normals.size()) {
            source_.warn("a face names a normal (vn) that the file lacks, and is shaded flat");
            corner.normal = Faces::none;
        }
    }

    ModelSource& source_;
    Faces faces_;
    std::string plain_;
    std::string colors_;
    std::vector<std::size_t> painted_; ///< The points that have colours.
    std::vector<FaceStart> starts_;
    std::size_t next_face_ = 0;
    std::size_t points_ = 0; ///< In the whole file, as `corners_` is.
    std::size_t corners_ = 0;
    std::map<std::string, std::uint32_t> materials_{{"", 0}};
    std::uint32_t material_ = 0;
    Allowance triangles_{"triangles", limits::mesh_triangles};
    Allowance point_count_{"vertices", 4 * limits::mesh_triangles};
    Allowance uv_count_{"texture coordinates", 4 * limits::mesh_triangles};
    Allowance normal_count_{"normals", 4 * limits::mesh_triangles};
    Allowance material_count_{"materials", limits::model_nodes};
    Allowance library_count_{"mtllib statements", limits::model_nodes};
};

} // namespace

Faces read_faces(std::string text, ModelSource& source) {
    return FaceReader(source).read(std::move(text));
}

} // namespace antipode::obj
