#pragma once

#include "support/support.hpp"

#include "editor/commands.hpp"
#include "editor/copies.hpp"
#include "editor/grab.hpp"
#include "editor/prefab_edits.hpp"
#include "editor/writing.hpp"

namespace antipode::test {

/// A scene file in a folder of its own, open for editing.
class Workshop {
public:
    explicit Workshop(const std::string& text) : file(folder.write("scene.json", text)) {
        keep_data_under(folder / "data");
        reopen();
    }
    /// `rest` is more keys of the scene.
    explicit Workshop(const Surface& surface, const std::string& rest = R"("entities": [])")
        : Workshop(
              fmt::format(R"({{"surface": {}, {}}})", json_text(edits::written_surface(surface)), rest)) {}

    /// As after a crash.
    void reopen() {
        editor_.emplace(file, catalogue_with_cylinder());
        editor_->set_editing(true);
        editor_->refresh();
    }

    Editor& editor() { return *editor_; }
    Document& document() { return editor_->document(); }
    World& world() { return editor_->world(); }
    Serial named(const std::string& name) {
        return editor_->preview().serial_of(world().find(name).id()).value();
    }
    void select(const std::vector<std::string>& names) {
        editor_->selection.clear();
        for (const std::string& name : names) editor_->selection.push_back(named(name));
    }

    Entity place(const std::string& name, const Vec3& size, const Place& foot) {
        edits::add(*editor_, {name, {{"shape", {{"type", "box"}, {"size", edits::written_vector(size)}}}}},
                   foot);
        editor_->refresh();
        return editor_->live(editor_->primary().value());
    }

    /// What the file then loads as.
    World saved() {
        editor_->save();
        editor_->refresh();
        return load_scene(file, catalogue_with_cylinder());
    }

    Scratch folder;
    fs::path file;

private:
    std::optional<Editor> editor_;
};

} // namespace antipode::test
