#include "support/support.hpp"

#include "view/atlas.hpp"

namespace antipode::test {
namespace {

AtlasItem blank_item(int width, int height) {
    return {
        Image({width, height}, std::vector<std::uint8_t>(static_cast<std::size_t>(4 * width * height), 255))};
}

/// Whether every level of every item, with its border, has pixels of its own.
testing::AssertionResult lie_apart(const Atlas& atlas, const std::vector<AtlasItem>& items) {
    std::vector<bool> is_taken(static_cast<std::size_t>(atlas.size().x * atlas.size().y));
    for (const AtlasItem& item : items) {
        const AtlasCell& cell = atlas.cell_of(item);
        for (int level = 0; std::max(cell.size.x, cell.size.y) >> level > 0; ++level) {
            const glm::ivec2 low = cell.corner_of(level);
            const glm::ivec2 size = glm::max(cell.size >> level, 1) + 2;
            if (glm::max(low + size, atlas.size()) != atlas.size()) {
                return testing::AssertionFailure() << "outside";
            }
            for (int i = 0; i < size.x * size.y; ++i) {
                const int pixel = (low.y + i / size.x) * atlas.size().x + low.x + i % size.x;
                if (is_taken[static_cast<std::size_t>(pixel)]) {
                    return testing::AssertionFailure() << "overlap";
                }
                is_taken[static_cast<std::size_t>(pixel)] = true;
            }
        }
    }
    return testing::AssertionSuccess();
}

TEST(Atlas, ImagesOfAnyProportionsComeAndGoAndNeverOverlap) {
    Dice dice;
    Atlas atlas(4096, limits::texture_bytes);
    std::vector<AtlasItem> items;
    for (int frame = 0; frame < 40; ++frame) {
        const auto side = [&] { return static_cast<int>(std::exp2(dice.between(0, 8))); };
        items.push_back(blank_item(side(), side()));
        if (frame % 3 == 2) items.erase(items.begin());
        const Atlas::Change change = atlas.hold(items);
        EXPECT_EQ(change.to_fill.size(), change.is_new_texture ? items.size() : 1);
        ASSERT_TRUE(lie_apart(atlas, items));
        EXPECT_THAT(atlas.hold(items).to_fill, IsEmpty());
    }
    EXPECT_EQ(atlas.shrunk(), 0);
}

TEST(Atlas, PastItsBudgetTheLargestAreHalvedAndTheyGrowBackWhenThereIsRoom) {
    constexpr std::size_t budget = 4 << 20U;
    Atlas atlas(4096, budget);
    std::vector<AtlasItem> items{blank_item(64, 64)};
    std::generate_n(std::back_inserter(items), 4, [] { return blank_item(512, 512); });
    atlas.hold(items);
    EXPECT_TRUE(lie_apart(atlas, items));
    EXPECT_LE(4 * atlas.size().x * atlas.size().y, budget);
    EXPECT_EQ(atlas.cell_of(items[0]).size.x, 64);
    EXPECT_THAT(atlas.shrunk(), testing::AllOf(testing::Ge(2), testing::Le(3)));

    const AtlasItem halved = *std::ranges::find_if(
        items, [&](const AtlasItem& item) { return atlas.cell_of(item).halvings == 1; });
    atlas.hold({halved});
    EXPECT_EQ(atlas.cell_of(halved).size.x, 512);
}

TEST(Atlas, AnImageWiderThanTheDeviceAllowsIsHalved) {
    Atlas atlas(2048, limits::texture_bytes);
    const AtlasItem strip = blank_item(limits::image_side, 1);
    atlas.hold({strip});
    EXPECT_EQ(atlas.cell_of(strip).size, glm::ivec2(1024, 1));
    EXPECT_TRUE(lie_apart(atlas, {strip}));
}

TEST(MipChain, AMaskKeepsItsCoverAndColourAndAnOpaqueImageIgnoresItsAlpha) {
    const Image image({2, 2}, {0, 200, 0, 140, 255, 0, 0, 100, 0, 0, 0, 0, 0, 0, 0, 0});
    const std::vector<MipLevel> masked = mip_chain(image, Reading::masked, 128);
    EXPECT_EQ(masked[1].at(0, 0), glm::u8vec4(0, 200, 0, 64));
    EXPECT_EQ(masked[0].at(1, 1), glm::u8vec4(0, 200, 0, 0));
    EXPECT_EQ(mip_chain(image, Reading::opaque, 0)[1].at(0, 0),
              glm::u8vec4(128, 100, 0, 255)); // mixed as light
    EXPECT_EQ(mip_chain(image, Reading::numbers, 0)[1].at(0, 0), glm::u8vec4(64, 50, 0, 255));
}

} // namespace
} // namespace antipode::test
