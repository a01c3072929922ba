#include "physics/flush_edges.hpp"

#include <algorithm>
#include <ranges>

namespace antipode {
namespace {

Metres top_of(const Convex& solid, const Vec3& normal) {
    return glm::dot(solid.form == Form::half_space ? solid.centre : solid.support(normal), normal);
}

bool lies_behind(const Course& piece, const Course& cover, const Vec3& normal, Metres skin) {
    return std::ranges::all_of(std::array{0.0, 1.0}, [&](double fraction) {
        return top_of(piece.at(fraction), normal) <= top_of(cover.at(fraction), normal) + skin;
    });
}

} // namespace

void drop_flush_edges(Assembly& assembly, const Course& part, std::vector<SceneryPatch>& found) {
    constexpr std::size_t most_covers = 12;
    if (found.size() < 2) return;
    const auto normal_of = [&](const SceneryPatch& each) {
        return assembly.points[each.patch.first_point].normal;
    };
    const auto hides = [&](const SceneryPatch& cover, const SceneryPatch& piece) {
        if (&cover == &piece || cover.patch.points == 0 || cover.scenery.start.form == Form::terrain) {
            return false;
        }
        const double likeness = glm::dot(normal_of(cover), normal_of(piece));
        const bool opposes = glm::dot(normal_of(piece) - normal_of(cover),
                                      part.stride - piece.scenery.stride) < -0.01 * piece.patch.skin;
        const bool supports =
            likeness > 1 - 1e-12 ||
            (likeness > 0.99 && (piece.patch.points > 1 || (!opposes && part.start.form != Form::ball)));
        return !supports && lies_behind(piece.scenery, cover.scenery, normal_of(cover), piece.patch.skin);
    };
    std::ranges::stable_sort(found, {}, [](const SceneryPatch& each) { return each.patch.gap; });
    const std::span covers = std::span(found).first(std::min(found.size(), most_covers));
    for (SceneryPatch& piece : std::views::reverse(found)) {
        const Form form = piece.scenery.start.form;
        if (form == Form::half_space || form == Form::terrain) continue;
        if (std::ranges::any_of(covers, [&](const SceneryPatch& cover) { return hides(cover, piece); })) {
            piece.patch.points = 0;
        }
    }
    std::erase_if(found, [](const SceneryPatch& each) { return each.patch.points == 0; });
}

} // namespace antipode
