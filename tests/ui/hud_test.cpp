#include "support/support.hpp"

#include "ui/menu_layout.hpp"

namespace antipode::test {
namespace {

constexpr Color magenta = rgb(0xff00ff);

/// The box round all the pixels of one colour, or else of any other.
PixelBox box_round(const Image& image, Color color, bool is_wanted = true) {
    Vec2 low(1e9);
    Vec2 high(-1e9);
    for (int i = 0; i < image.size().width * image.size().height; ++i) {
        const glm::ivec2 at(i % image.size().width, i / image.size().width);
        if ((image.pixel(at.x, at.y) == color) != is_wanted) continue;
        low = glm::min(low, Vec2(at));
        high = glm::max(high, Vec2(at + 1));
    }
    return high.x < 0 ? PixelBox() : PixelBox{low, high - low};
}

Image picture_of(Offscreen& screen, const World& world, const Game& game, Size size) {
    draw_game(screen, world, game, {.size = size, .views = Views::intrinsic, .quality = Quality::low});
    return screen.image();
}

class HudParts : public testing::Test {
protected:
    Image picture(Size size) { return picture_of(screen, world, game, size); }

    Offscreen screen;
    World world{torus(100, 100)};
    Game game;
};

TEST_F(HudParts, KeepToTheirAnchorsAndGrowWithTheShorterSide) {
    const Image dot({2, 1}, {255, 0, 255, 255, 255, 0, 255, 255});
    game.hud.pictures = {{dot, {ui::Anchor::bottom_right, {-20, -40}}, 60}};
    for (const Size size : {Size{720, 360}, Size{360, 900}}) {
        const PixelBox box = box_round(picture(size), magenta);
        EXPECT_EQ(box.size, Vec2(60, 30));
        EXPECT_EQ(box.at(Vec2(1)), Vec2(size.width - 10, size.height - 20));
    }
}

TEST_F(HudParts, ABarFillsItsShareAndNoMore) {
    const auto filled = [&](double share) {
        game.hud.bars = {{.share = share, .size = {408, 32}, .color = magenta}};
        return box_round(picture({720, 720}), magenta).size.x;
    };
    EXPECT_EQ(filled(0.25), 100);
    EXPECT_EQ(filled(7), 400);
    EXPECT_EQ(filled(-1), 0);
    EXPECT_EQ(filled(std::nan("")), 0);
    game.hud.bars[0].segments = 0;
    EXPECT_THAT(complaint([&] { picture({64, 64}); }), HasSubstr("hud.bars: segments"));
}

TEST_F(HudParts, AFadeMayOvershootAndALabelGoesOverTheImageThatIsInView) {
    world.set_surface(klein(30, 30));
    world.set_view({.distance = 40});
    world.set_camera({.mode = CameraMode::first_person});
    const Entity bot = world.spawn_character(world.spawn_player().to_world({0, 0, 17}));
    game.hud.labels = {{.over = bot, .bar = 1, .bar_color = magenta}};
    game.hud.plates = {{.color = magenta, .opacity = -0.01}};
    game.hud.texts = {{.text = "fading", .opacity = 1.01}};
    EXPECT_NEAR(box_round(picture({480, 360}), magenta).at(Vec2(0.5)).x, 240, 1);
}

TEST_F(HudParts, TextIsSharpAtAnySize) {
    game.hud.plates = {{.size = {720, 720}, .color = shade, .opacity = 1, .rounding = 0}};
    for (const double height : {20, 90, 480}) {
        game.hud.texts = {{.text = "H", .at = {ui::Anchor::centre}, .height = height}};
        const Image image = picture({720, 720});
        const PixelBox letter = box_round(image, shade, false);
        EXPECT_NEAR(letter.size.y, 0.53 * height, 0.08 * height + 1);
        int blurred = 0;
        for (int x = 0; x < 720; ++x) {
            const Color color = image.pixel(x, static_cast<int>(letter.at(Vec2(0.2)).y));
            blurred += color != shade && color != Color() ? 1 : 0;
        }
        EXPECT_LE(blurred, 4) << "at most one pixel at each side of the two stems, at " << height;
    }
}

TEST_F(HudParts, ABackingFitsItsText) {
    game.hud.plates = {{.size = {720, 720}, .color = magenta, .opacity = 1, .rounding = 0}};
    const auto backing = [&](const std::string& text) {
        game.hud.texts = {{.text = text, .at = {ui::Anchor::centre}, .height = 40, .backing = 1}};
        return box_round(picture({720, 720}), shade).size;
    };
    const Vec2 expected = Paragraph("one\nand two", 40, 720).size() + Vec2(2 * 12, 0);
    const Vec2 found = backing("one\nand two");
    EXPECT_NEAR(found.x, expected.x, 2);
    EXPECT_NEAR(found.y, expected.y, 2);
    EXPECT_EQ(backing(""), Vec2(0));
}

TEST(Paragraphs, BreakBetweenWordsAndNeverWithinALetter) {
    using testing::ElementsAre;
    EXPECT_THAT(Paragraph("one two three\n\n100%s ##", 20, 70).lines,
                ElementsAre("one two", "three", "", "100%s ##"));
    EXPECT_THAT(Paragraph("éЖ\xff", 20, 0).lines, ElementsAre("é", "Ж", "\xff"));
    EXPECT_THAT(Paragraph("", 20, 70).lines, IsEmpty());
}

TEST(MenuLayouts, FitAnyWindowAndShowTheSelectedRow) {
    ui::MenuPage page{.title = "A title that is too long for one line", .note = "a\nb\nc", .footer = "d\ne"};
    page.items.resize(30);
    for (const Vec2 window :
         {Vec2(1280, 720), Vec2(200, 150), Vec2(300, 1400), Vec2(3000, 120), Vec2(3840, 2160)}) {
        for (const std::size_t selected : {0U, 17U, 29U}) {
            const MenuLayout layout(page, window, 1, 9, selected);
            const PixelBox whole{Vec2(0), window};
            EXPECT_TRUE(whole.contains(layout.plate.corner) && whole.contains(layout.plate.at(Vec2(1))));
            EXPECT_EQ(layout.row_at(layout.row(selected).at(Vec2(0.5))), selected);
        }
    }
}

TEST(MenuLayouts, ShowAsMuchOfALongNoteAsFits) {
    ui::MenuPage page{.title = "Credits", .items = {{"Back"}}};
    for (int line = 0; line < 60; ++line) page.note += "a line\n";
    const MenuLayout layout(page, {1280, 720}, 1, 0, 0);
    EXPECT_GT(layout.note.lines.size(), 20U);
    EXPECT_EQ(layout.note.lines.back(), "a line...");
    EXPECT_LT(layout.plate.size.y, 720);
}

class LabelsOn : public OnSurface {};
INSTANTIATE_TEST_SUITE_P(Every, LabelsOn, testing::ValuesIn(walkable_surfaces()), name_of);

TEST_P(LabelsOn, StandOverTheirEntityUnlessItIsHiddenFarOrGone) {
    constexpr Size size{480, 360};
    Offscreen screen;
    for (const Place& seam : awkward_places()) {
        World world(surface());
        world.set_view({.distance = 20});
        world.set_camera({.mode = CameraMode::first_person});
        const Entity player = world.spawn_player(surface().go(seam, {0, 0, -3}));
        Entity bot = world.spawn_character(player.to_world({2, 0, 7}));
        Game game;
        ui::Label& label =
            game.hud.labels.emplace_back(ui::Label{.over = bot, .bar = 1, .bar_color = magenta});
        const auto bar = [&] { return box_round(picture_of(screen, world, game, size), magenta); };
        EXPECT_LT(glm::distance(bar().at({0.5, 1}), pixel_of(world, bot.offset({0, 2.05, 0}), size).value()),
                  2.5);
        world.spawn({.at = player.to_world({1, 0, 4}), .shape = box({3, 4, 0.5})});
        EXPECT_EQ(bar().size.x, 0);
        label.through_walls = true;
        EXPECT_GT(bar().size.x, 20);
        label.reach = 5;
        EXPECT_EQ(bar().size.x, 0);
        label.reach = 50;
        bot.destroy();
        EXPECT_EQ(bar().size.x, 0);
    }
}

} // namespace
} // namespace antipode::test
