#pragma once

#include "demos.hpp"

#include <glm/gtc/quaternion.hpp>

#include <algorithm>

namespace demos {

/// Builds a mesh of flat, coloured faces.
class Carving {
public:
    /// Convex, and clockwise as seen from outside.
    Carving& face(const std::vector<Vec3>& corners, Color color) {
        const auto first = static_cast<std::uint32_t>(def_.positions.size());
        const Vec3 normal = glm::cross(corners[2] - corners[0], corners.back() - corners[1]);
        for (const Vec3& corner : corners) {
            def_.positions.emplace_back(glm::round(1000.0 * (turn * corner)) / 1000.0);
            def_.normals.emplace_back(glm::round(100.0 * (turn * glm::normalize(normal))) / 100.0);
            def_.colors.push_back(color);
        }
        for (std::uint32_t i = 2; i < corners.size(); ++i) {
            def_.indices.insert(def_.indices.end(), {first, first + i - 1, first + i});
        }
        return *this;
    }

    /// Spins an outline of (radius, y) that runs upward. `stretch` scales it along x and z.
    Carving& lathe(const Vec3& at, int sides, const std::vector<Vec2>& outline, Color color,
                   const Vec2& stretch = {1, 1}) {
        const auto spun = [&](const Vec2& point, int side) {
            const Radians angle = 2 * pi * (side + 0.5) / sides;
            return at + with_height(point.x * stretch * Vec2(std::sin(angle), std::cos(angle)), point.y);
        };
        for (std::size_t row = 1; row < outline.size(); ++row) {
            const Vec2& low = outline[row - 1];
            const Vec2& high = outline[row];
            for (int side = 0; side < sides; ++side) {
                std::vector corners{spun(low, side), spun(low, side + 1), spun(high, side + 1),
                                    spun(high, side)};
                if (high.x == 0) corners.pop_back();
                if (low.x == 0) corners.erase(corners.begin());
                face(corners, color);
            }
        }
        return *this;
    }

    /// It stands on `at`.
    Carving& block(const Vec3& at, const Vec3& size, Color color) {
        const double corner = std::sqrt(0.5);
        lathe(at, 4, {{corner, 0}, {corner, size.y}}, color, horizontal(size));
        const auto on = [&](double x, double y, double z) { return at + size * Vec3(x / 2, y, z / 2); };
        return face({on(-1, 1, -1), on(-1, 1, 1), on(1, 1, 1), on(1, 1, -1)}, color)
            .face({on(-1, 0, -1), on(1, 0, -1), on(1, 0, 1), on(-1, 0, 1)}, color);
    }

    Carving& blob(const Vec3& centre, int sides, Metres radius, Metres half_height, Color color) {
        return lathe(centre, sides,
                     {{0, -half_height},
                      {0.85 * radius, -0.55 * half_height},
                      {radius, 0.2 * half_height},
                      {0.55 * radius, 0.85 * half_height},
                      {0, half_height}},
                     color);
    }

    /// A picture on a wall that faces forward, or backward if `width` is negative.
    Carving& panel(const Vec3& foot, Metres width, Metres height, Color color) {
        return face({foot + Vec3(-width / 2, 0, 0), foot + Vec3(width / 2, 0, 0),
                     foot + Vec3(width / 2, height, 0), foot + Vec3(-width / 2, height, 0)},
                    color);
    }

    /// The convex solid between two outlines whose corners correspond. They may run either way round.
    Carving& loft(const std::vector<Vec3>& from, const std::vector<Vec3>& to, Color color) {
        Vec3 inside(0);
        for (std::size_t i = 0; i < from.size(); ++i) {
            inside += (from[i] + to[i]) / (2.0 * static_cast<double>(from.size()));
        }
        const auto outward = [&](std::vector<Vec3> corners) {
            const Vec3 normal = glm::cross(corners[2] - corners[0], corners.back() - corners[1]);
            if (glm::dot(normal, corners[0] - inside) < 0) std::ranges::reverse(corners);
            face(corners, color);
        };
        for (std::size_t i = 0; i < from.size(); ++i) {
            const std::size_t next = (i + 1) % from.size();
            outward({from[i], from[next], to[next], to[i]});
        }
        outward(from);
        outward(to);
        return *this;
    }

    /// A straight bar of square section.
    Carving& rod(const Vec3& from, const Vec3& to, Metres thickness, Color color) {
        const Vec3 along = glm::normalize(to - from);
        const Vec3 aside = std::abs(along.x) < 0.9 ? Vec3(1, 0, 0) : Vec3(0, 1, 0);
        const Vec3 u = thickness / 2 * glm::normalize(glm::cross(along, aside));
        const Vec3 v = glm::cross(along, u);
        const auto end = [&](const Vec3& at) {
            return std::vector{at + u + v, at + u - v, at - u - v, at - u + v};
        };
        return loft(end(from), end(to), color);
    }

    Shape finish() const { return mesh(def_); }

    glm::dquat turn{1, 0, 0, 0}; ///< Of what is added from now on.

private:
    MeshDef def_;
};

} // namespace demos
