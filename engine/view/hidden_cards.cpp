#include "view/hidden_cards.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <limits>

namespace antipode {
namespace {

/// Whole pixels, from `low` up to but not including `high`.
struct PixelSpan {
    glm::ivec2 low;
    glm::ivec2 high;
};

struct CardOnScreen {
    PixelSpan may_cover;
    PixelSpan must_cover;
    float nearest;
    float farthest;
};

/// Its corners run along its foot and then along its top.
CardOnScreen on_screen(const MeshVertex* corners, const glm::mat4& clip_from_point, const glm::vec2& size) {
    std::array<glm::vec2, 4> at{};
    CardOnScreen card{
        .may_cover = {}, .must_cover = {}, .nearest = std::numeric_limits<float>::max(), .farthest = 0};
    for (std::size_t i = 0; i < at.size(); ++i) {
        const glm::vec4 clip = clip_from_point * glm::vec4(corners[i].position, 1);
        at[i] = (glm::vec2(clip) / clip.w + 1.0F) * size / 2.0F;
        card.nearest = std::min(card.nearest, clip.w);
        card.farthest = std::max(card.farthest, clip.w);
    }
    const auto centres_in = [&](const glm::vec2& low, const glm::vec2& high, float slack) {
        const auto index = [&](const glm::vec2& edge) {
            return glm::ivec2(glm::clamp(edge + 0.5F, glm::vec2(0), size));
        };
        return PixelSpan{index(low - slack), index(high + slack)};
    };
    constexpr float snapping = 0.02F; // pixels
    card.may_cover = centres_in(glm::min(glm::min(at[0], at[1]), glm::min(at[2], at[3])),
                                glm::max(glm::max(at[0], at[1]), glm::max(at[2], at[3])), snapping);
    card.must_cover = centres_in({std::max(at[0].x, at[2].x), std::max(at[0].y, at[1].y)},
                                 {std::min(at[1].x, at[3].x), std::min(at[2].y, at[3].y)}, -snapping);
    return card;
}

} // namespace

void drop_hidden_cards(Mesh& cards, const Projection& projection) {
    const glm::mat4 clip_from_point(projection.matrix());
    const glm::ivec2 size(projection.size().width, projection.size().height);
    std::vector<CardOnScreen> seen;
    seen.reserve(cards.vertices.size() / 4);
    int lowest = size.y;
    int highest = 0;
    for (std::size_t first = 0; first < cards.vertices.size(); first += 4) {
        const CardOnScreen& card =
            seen.emplace_back(on_screen(&cards.vertices[first], clip_from_point, size));
        if (!(card.nearest > 0)) return; // it reaches behind the eye
        lowest = std::min(lowest, card.may_cover.low.y);
        highest = std::max(highest, card.may_cover.high.y);
    }
    std::vector<float> depths(static_cast<std::size_t>(std::max(highest - lowest, 0) * size.x),
                              std::numeric_limits<float>::max());
    const auto any_pixel = [&](const PixelSpan& span, const auto& test) {
        for (int y = span.low.y; y < span.high.y; ++y) {
            for (int x = span.low.x; x < span.high.x; ++x) {
                const int pixel = (y - lowest) * size.x + x;
                if (test(depths[static_cast<std::size_t>(pixel)])) return true;
            }
        }
        return false;
    };
    for (const CardOnScreen& card : seen) {
        any_pixel(card.must_cover, [&](float& depth) {
            depth = std::min(depth, card.farthest);
            return false;
        });
    }
    auto kept = cards.vertices.begin();
    for (std::ptrdiff_t first = 0; const CardOnScreen& card : seen) {
        if (any_pixel(card.may_cover, [&](float depth) { return card.nearest <= depth; })) {
            for (std::ptrdiff_t corner = 0; corner < 4; ++corner) {
                *kept++ = cards.vertices.begin()[first + corner];
            }
        }
        first += 4;
    }
    cards.vertices.erase(kept, cards.vertices.end());
    cards.indices.resize(cards.vertices.size() / 4 * 6); // every card has the same pattern
}

} // namespace antipode
