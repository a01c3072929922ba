#include "support/support.hpp"

#include "core/box_tree.hpp"

#include <glm/common.hpp>
#include <glm/vector_relational.hpp>

namespace antipode::test {
namespace {

TEST(BoxTree, FindsWhatASearchOfEveryBoxFindsAsBoxesComeGoAndMove) {
    Dice dice;
    const auto some_box = [&](double size) {
        return Box{{dice.between(0, 100), dice.between(0, 100), dice.between(0, 10)},
                   Vec3(dice.between(0, size))};
    };
    BoxTree tree;
    std::map<std::uint32_t, Box> boxes;
    for (int change = 0; change < 12'000; ++change) {
        const auto item = static_cast<std::uint32_t>(dice.between(0, 600));
        const bool is_emptying = change / 4000 == 1;
        if (is_emptying || change % 5 == 0) {
            tree.remove(item);
            boxes.erase(item);
        } else {
            tree.put(item, boxes[item] = some_box(3));
        }
        if (change % 50 != 0) continue;

        const Box asked = some_box(20);
        const auto meets = [&](const Box& box) {
            return glm::all(glm::lessThanEqual(glm::abs(box.centre - asked.centre), box.half + asked.half));
        };
        std::multiset<std::uint32_t> expected;
        for (const auto& [number, box] : boxes) {
            if (meets(box)) expected.insert(number);
        }
        std::multiset<std::uint32_t> by_box;
        std::multiset<std::uint32_t> by_test;
        tree.find(asked, [&](std::uint32_t found) { by_box.insert(found); });
        tree.find(meets, {1, 0, 0}, [&](std::uint32_t found) { by_test.insert(found); });
        ASSERT_EQ(by_box, expected);
        ASSERT_EQ(by_test, expected);
    }
}

TEST(BoxTree, APackedOneFindsEachBoxAndCanStillChange) {
    const auto box_of = [](std::uint32_t item) {
        return Box{{item * 37 % 1009, item / 1009, 0}, Vec3(0.25)};
    };
    for (const std::uint32_t count : {0U, 1U, 10U, 11U, 100U, 101U, 2345U}) {
        BoxTree tree = BoxTree::packed(count, box_of);
        tree.put(count, box_of(count));
        tree.remove(count / 2);
        for (std::uint32_t item = 0; item <= count; ++item) {
            std::vector<std::uint32_t> found;
            tree.find(box_of(item), [&](std::uint32_t each) { found.push_back(each); });
            ASSERT_EQ(found, std::vector(item == count / 2 ? 0 : 1, item)) << count;
        }
    }
}

} // namespace
} // namespace antipode::test
