#include "support/support.hpp"

#include "view/hidden_cards.hpp"

namespace antipode::test {
namespace {

TEST(HiddenCards, ThoseBetweenPixelsOrWhollyBehindOthersAreDropped) {
    Mesh cards;
    // In pixels from the middle of the view.
    const auto add = [&](const Vec2& low, const Vec2& high, Metres distance) {
        for (const Vec2& at : {low, Vec2(high.x, low.y), Vec2(low.x, high.y), high}) {
            cards.vertices.push_back({Vec3(at / 50.0, 1) * distance, {}});
        }
        cards.indices.resize(cards.indices.size() + 6);
    };
    add({0, 0}, {4, 2}, 300); // behind the next two together
    add({0, 0}, {2, 2}, 100);
    add({2, 0}, {4, 2}, 101);
    add({0, 1}, {4, 3}, 302);       // its top shows
    add({9.6, 0}, {10.4, 5}, 103);  // between two columns
    add({10.4, 0}, {10.6, 5}, 104); // thinner, but on one
    add({60, 0}, {62, 2}, 105);     // out of view
    drop_hidden_cards(cards, Projection(perspective(90, 1, 0.1), {100, 100}));
    std::vector<float> distances;
    for (std::size_t i = 0; i < cards.vertices.size(); i += 4) {
        distances.push_back(cards.vertices[i].position.z);
    }
    EXPECT_THAT(distances, testing::ElementsAre(100, 101, 302, 104));
    EXPECT_EQ(cards.indices.size(), 24);
}

} // namespace
} // namespace antipode::test
