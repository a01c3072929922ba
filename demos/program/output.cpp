#include "program/output.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <cstdio>
#include <fstream>
#include <set>

namespace demos {
namespace {

using namespace antipode;
namespace fs = std::filesystem;

std::string extension_of(const fs::path& file) {
    std::string extension = file.extension().string();
    for (char& letter : extension) letter = std::tolower(letter, std::locale::classic());
    return extension;
}

/// A name with no extension, or one such as `frame.001`, promises no format.
bool names_a_format(const std::string& extension) {
    static const std::set<std::string> known{".png", ".jpg",  ".jpeg", ".bmp",  ".gif",  ".tga",
                                             ".tif", ".tiff", ".webp", ".avif", ".exr",  ".hdr",
                                             ".ppm", ".svg",  ".pdf",  ".mp4",  ".json", ".jsonc",
                                             ".glb", ".gltf", ".obj",  ".mtl",  ".wav",  ".ogg"};
    return known.contains(extension);
}

/// By its first byte. One that is missing or empty holds nothing to lose.
bool holds_something_else(const fs::path& file, Format format) {
    char first = 0;
    return std::ifstream(file, std::ios::binary).get(first) &&
           first != (format == Format::picture ? '\x89' : '{');
}

} // namespace

void check_output(const fs::path& output, Format format, const fs::path& scene, const World& world) {
    const auto refuse = [&](const std::string& found, const std::string& expected) {
        throw InputError(
            fmt::format("--output: found {:?}, {}; expected {}", output.string(), found, expected));
    };
    const bool is_picture = format == Format::picture;
    std::error_code missing;
    const bool is_scene = fs::equivalent(scene, output, missing);
    if (is_picture && is_scene) refuse("which is the scene itself", "another file");
    const std::string extension = extension_of(output);
    const bool is_foreign = !extension.empty() && !extension.starts_with(is_picture ? ".png" : ".json");
    const char* const wanted = is_picture ? "a .png file" : "a .json file";
    if (is_foreign && names_a_format(extension)) refuse("which is named as another format", wanted);
    check_writable(output);
    if (uses_file(world, output)) refuse("which the scene uses", "another file");
    if (is_foreign && !is_scene && holds_something_else(output, format)) {
        refuse("which holds something else", wanted);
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
