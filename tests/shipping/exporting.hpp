#pragma once

#include "support/support.hpp"

#include <antipode/shipping/export.hpp>

namespace antipode::test {

/// A game in the folder "game", and a stand-in for the runtime for Linux.
class Exporting : public testing::Test {
protected:
    Exporting() {
        folder.write("runtime/runtime", "a program");
        folder.write("runtime/licences.txt", "its licences");
        scene("game.json", "");
    }

    fs::path write(const std::string& name, std::string_view bytes) const {
        return folder.write("game/" + name, bytes);
    }

    fs::path scene(const std::string& name, const std::string& keys) const {
        return write(name, fmt::format(R"({{"surface": {{"type": "sphere", "radius": 50}}{}{}}})",
                                       keys.empty() ? "" : ", ", keys));
    }

    /// Gives the first scene a script.
    void script(const std::string& lua) const {
        scene("game.json", R"("script": "game.lua")");
        write("game.lua", lua);
    }

    void pictures(std::initializer_list<const char*> names) const {
        for (const char* name : names) {
            write(name, Image({2, 1}, {255, 0, 0, 255, 255, 0, 0, 255}).encode_png());
        }
    }

    /// The game's files that an export holds, with a space between each two.
    std::string exported() {
        report = export_game(options);
        std::string names;
        for (const std::string& file : report.files) {
            EXPECT_TRUE(fs::exists(options.output / file)) << file;
            names += (names.empty() ? "" : " ") + file.substr(file.find('/') + 1);
        }
        return names;
    }

    /// It also checks that no file has changed.
    std::string refusal() const {
        const std::map<fs::path, std::string> before = every_file();
        std::string message = complaint([&] { export_game(options); });
        EXPECT_EQ(every_file(), before);
        return message;
    }

    std::map<fs::path, std::string> every_file() const {
        std::map<fs::path, std::string> files;
        for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder.path())) {
            files[entry] = entry.is_regular_file() ? contents(entry) : "";
        }
        return files;
    }

    /// The keys of a scene with one entity.
    static std::string textured(const std::string& picture) {
        return fmt::format(R"("entities": [{{"shape": {{"type": "ball", "radius": 1}}, "texture": {:?}}}])",
                           picture);
    }

    Scratch folder;
    ExportOptions options{
        .scene = folder / "game/game.json", .output = folder / "out", .runtime = folder / "runtime"};
    ExportReport report;
};

} // namespace antipode::test
