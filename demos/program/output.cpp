#include "program/output.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <set>

namespace demos {
namespace {

using namespace antipode;
namespace fs = std::filesystem;

/// A name with no extension, or one such as `frame.001`, promises no format.
bool is_named_as_another(const fs::path& file, const std::string& own_extension) {
    static const std::set<std::string> known{".png", ".jpg",  ".jpeg", ".bmp",  ".gif",  ".tga",
                                             ".tif", ".tiff", ".webp", ".avif", ".exr",  ".hdr",
                                             ".ppm", ".svg",  ".pdf",  ".mp4",  ".json", ".jsonc",
                                             ".glb", ".gltf", ".obj",  ".mtl",  ".wav",  ".ogg"};
    std::string extension = file.extension().string();
    for (char& letter : extension) letter = std::tolower(letter, std::locale::classic());
    return known.contains(extension) && !extension.starts_with(own_extension);
}

std::set<std::string> files_used_by(const World& world) {
    std::set<std::string> files;
    const auto add = [&](const auto& asset) {
        if (asset) files.insert(asset->file());
    };
    if (world.ground()) {
        add(world.ground()->texture);
        add(world.ground()->heightmap);
    }
    for (const Entity& entity : world.entities()) {
        const EntityDef def = entity.def();
        add(def.shape);
        add(def.texture);
        if (def.voice) files.insert(def.voice->sound.file());
    }
    return files;
}

} // namespace

void check_output(const fs::path& output, Format format, const fs::path& scene, const World& world) {
    const auto refuse = [&](const std::string& found, const std::string& expected) {
        throw InputError(
            fmt::format("--output: found {:?}, {}; expected {}", output.string(), found, expected));
    };
    const auto is_output = [&](const fs::path& file) {
        std::error_code missing;
        return fs::equivalent(file, output, missing);
    };
    const bool is_picture = format == Format::picture;
    if (is_picture && is_output(scene)) refuse("which is the scene itself", "another file");
    if (is_named_as_another(output, is_picture ? ".png" : ".json")) {
        refuse("which is named as another format", is_picture ? "a .png file" : "a .json file");
    }
    check_writable(output);
    if (fs::exists(output) && std::ranges::any_of(files_used_by(world), is_output)) {
        refuse("which the scene uses", "another file");
    }
}

void print_line(const std::string& text) {
    static_cast<void>(std::puts(text.c_str()));
}

void print_warning(const std::string& text) {
    static_cast<void>(std::fputs((text + '\n').c_str(), stderr));
}

void finish_printing() {
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
        throw SystemError("standard output: cannot be written: " + std::generic_category().message(errno));
    }
}

} // namespace demos
