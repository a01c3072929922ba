#include "support/support.hpp"

#include "platform/kept_settings.hpp"

namespace antipode::test {
namespace {

class Menus : public testing::Test {
protected:
    Menus() {
        keep_data_under(folder.path());
        game.update = [this](World&, Seconds) { ++updates; };
        game.menu.pause_page = [this](World&) { return page; };
        page.items = {{"Go on", [this] { game.menu.close(); }},
                      {"Dimmed"},
                      {.label = "Level", .change = [this](int step) { level += step; }},
                      {"Fail", [] { throw InputError("no such save"); }},
                      {"Settings", [this] { game.menu.push(ui::settings_page(game)); }}};
    }

    void tap(std::initializer_list<Button> buttons) { test::tap(world, game, buttons); }

    std::string selected() {
        const ui::MenuPage shown = game.menu.page(world);
        return shown.items.at(game.menu.selected(shown).value()).label;
    }

    Scratch folder;
    World world{sphere(50)};
    Entity player = world.spawn_player();
    Game game{.title = "Night Watch"};
    ui::MenuPage page;
    int updates = 0;
    int level = 0;
};

TEST_F(Menus, PauseTheGameAndKeepTheKeyThatClosesThemFromIt) {
    tap({Button::escape});
    simulate(world, game, 1);
    EXPECT_EQ(updates, 0);
    EXPECT_EQ(world.time(), 0);
    game.input.feed(Button::space, 1);
    simulate(world, game, 0.5);
    EXPECT_EQ(updates, 30);
    EXPECT_EQ(player.place().height, 0) << "it must not jump";
}

TEST_F(Menus, OneThatDoesNotPauseStopsThePlayerAndOneThatIsNotClosableStays) {
    page.pauses = page.closable = false;
    game.input.feed(Button::w, 1);
    simulate(world, game, 1);
    tap({Button::escape, Button::escape});
    simulate(world, game, 1);
    EXPECT_GT(world.time(), 2);
    EXPECT_NEAR(player.xy().y, 6, 1e-9);
    EXPECT_EQ(selected(), "Go on") << "the key that was held for walking does not repeat";
}

TEST_F(Menus, APlayerWhoWasSavedInMidStrideStandsStillOnceLoaded) {
    game.input.feed(Button::w, 1);
    simulate(world, game, 1);
    save_scene(world, folder / "save.json");
    game.input.feed(Button::w, 0);
    page.items = {{"Continue", [this] {
                       world = load_scene(folder / "save.json");
                       game.menu.close();
                   }}};
    tap({Button::escape, Button::enter});
    simulate(world, game, 1);
    EXPECT_NEAR(world.player().xy().y, 6, 1e-9);

    World next_day = load_scene(folder / "save.json");
    Game another;
    simulate(next_day, another, 1);
    EXPECT_NEAR(next_day.player().xy().y, 6, 1e-9);
}

TEST_F(Menus, RowsAreReachedChangedAndChosenByKeysOrAGamepad) {
    tap({Button::pad_start, Button::down, Button::right, Button::pad_a, Button::right, Button::pad_left});
    EXPECT_EQ(level, 2);
    page.items.erase(page.items.begin());
    EXPECT_EQ(selected(), "Level") << "the selection follows its row";
    tap({Button::down, Button::enter});
    EXPECT_EQ(game.hud.message, "no such save");
    tap({Button::up, Button::up, Button::enter});
    EXPECT_EQ(selected(), "Volume");
    tap({Button::pad_b});
    EXPECT_EQ(selected(), "Settings");
    tap({Button::escape});
    EXPECT_FALSE(game.menu.is_open());
}

TEST_F(Menus, AHeldKeyRepeatsAndAnEmptyPageIsHarmless) {
    tap({Button::escape, Button::down});
    game.input.feed(Button::right, 1);
    simulate(world, game, 0.3);
    EXPECT_EQ(level, 1);
    simulate(world, game, 0.7);
    EXPECT_GE(level, 6);
    page.items.clear();
    tap({Button::down, Button::enter, Button::escape});
    EXPECT_FALSE(game.menu.is_open());
}

TEST_F(Menus, TheSettingsPageSwapsKeysAndSetsTheVolumeAndBothAreKept) {
    KeptSettings kept(game, game.title);
    tap({Button::escape, Button::up, Button::enter, Button::left, Button::left, Button::down});
    tap({Button::left, Button::down, Button::left, Button::left, Button::left, Button::down});
    tap({Button::enter, Button::escape}); // gives up
    EXPECT_EQ(selected(), "Forward");
    kept.keep(game);
    EXPECT_FALSE(fs::exists(folder / "antipode/night-watch-keys.json"));
    tap({Button::enter, Button::s, Button::down, Button::down, Button::enter, Button::mouse_back});
    EXPECT_EQ(selected(), "Left");
    kept.keep(game);

    const auto next_run = [&] {
        Game next;
        const KeptSettings again(next, game.title);
        return fmt::format("{} {} {} {} {} {}", key_label(next.input, "forward"),
                           key_label(next.input, "back"), key_label(next.input, "left"), next.settings.volume,
                           next.settings.music_volume, next.settings.effects_volume);
    };
    EXPECT_EQ(next_run(), "S W Mouse back 0.8 0.9 0.7");
    game.settings.restore_keys(game.input);
    kept.keep(game);
    EXPECT_EQ(game.input.bindings("left"), Input().bindings("left"));
    EXPECT_EQ(next_run(), "W S A 0.8 0.9 0.7");
}

TEST_F(Menus, AChosenKeyIsSwappedWithALetterAndTakenFromAHiddenAction) {
    game.input.bind("reload", {'R'});
    game.input.bind("swim", {Button::space});
    game.settings.controls.push_back({"reload", "Reload"});
    game.settings.choose_key(game.input, "forward", Button::r);
    EXPECT_EQ(key_label(game.input, "reload"), "W");
    game.settings.choose_key(game.input, "forward", Button::up);
    EXPECT_EQ(key_label(game.input, "look_up"), "none");
    game.settings.choose_key(game.input, "forward", Button::i);
    game.settings.choose_key(game.input, "jump", Button::space);
    EXPECT_EQ(key_label(game.input, "look_up"), "Up");
    EXPECT_EQ(key_label(game.input, "swim"), "Space");
    game.settings.restore_keys(game.input);
    EXPECT_EQ(key_label(game.input, "reload"), "R");
}

TEST_F(Menus, ALongListOfDimmedRowsCanBeReadFromItsTop) {
    page.items = {{"first"}, {"second"}, {"third"}, {"fourth"}, {"", [this] { game.menu.close(); }}};
    tap({Button::escape});
    EXPECT_EQ(selected(), "first");
    tap({Button::down, Button::enter, Button::down});
    EXPECT_EQ(selected(), "third");
    tap({Button::down, Button::down, Button::enter});
    EXPECT_FALSE(game.menu.is_open());
}

TEST_F(Menus, TheFirstVersionOfKeptSettingsOpens) {
    fs::create_directory(folder / "antipode");
    folder.write("antipode/mine-keys.json", contents(source_file("tests/formats/keys_v1.json")));
    folder.write("antipode/mine-player-settings.json",
                 contents(source_file("tests/formats/settings_v1.json")));
    game.settings.name = "mine";
    const KeptSettings kept(game, game.title);
    EXPECT_THAT(game.settings.keys(), testing::ElementsAre(std::pair("forward", Button::keypad_8),
                                                           std::pair("jump", Button::mouse_right),
                                                           std::pair("run", Button::caps_lock)));
    EXPECT_EQ(game.settings.volume, 0.35);
    EXPECT_EQ(game.settings.music_volume, 1);
    EXPECT_EQ(game.settings.effects_volume, 1);

    folder.write("antipode/mine-player-settings.json",
                 contents(source_file("tests/formats/volumes_v1.json")));
    const KeptSettings with_volumes(game, game.title);
    EXPECT_EQ(game.settings.music_volume, 0.25);
    EXPECT_EQ(game.settings.effects_volume, 0.75);

    game.settings.name = "../mine";
    EXPECT_THAT(complaint([&] { const KeptSettings refused(game, ""); }), HasSubstr("settings.name"));
}

TEST_F(Menus, APauseKeyThatAlsoWorksTheRowsStillWorksThem) {
    game.input.bind("menu", {Button::down, Button::escape});
    tap({Button::down, Button::down});
    ASSERT_TRUE(game.menu.is_open());
    EXPECT_EQ(selected(), "Level");
    tap({Button::escape});
    EXPECT_FALSE(game.menu.is_open());
}

} // namespace
} // namespace antipode::test
