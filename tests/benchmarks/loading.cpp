// The time and the memory that the largest models take to load.
#include "crowd.hpp"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <fstream>

namespace antipode {
namespace {

constexpr std::uint32_t sheet_columns = 1000;

/// A bumpy sheet, in which no two triangles lie in one plane.
struct BumpySheet {
    explicit BumpySheet(std::uint32_t triangles) {
        const std::uint32_t rows = triangles / (2 * sheet_columns);
        for (std::uint32_t i = 0; i < (rows + 1) * (sheet_columns + 1); ++i) {
            const glm::vec2 at(i % (sheet_columns + 1), i / (sheet_columns + 1));
            positions.emplace_back(at.x / 100, std::sin(0.7F * at.x * at.y + at.x) / 100, at.y / 100);
            normals.push_back(glm::normalize(glm::vec3(std::sin(at.x), 4, std::sin(at.y))));
            if (at.x == 0 || at.y == 0) continue;
            const std::uint32_t above = i - sheet_columns - 1;
            indices.insert(indices.end(), {above - 1, i - 1, i, above - 1, i, above});
        }
    }

    std::vector<glm::vec3> positions;
    std::vector<glm::vec3> normals;
    std::vector<std::uint32_t> indices;
};

void write_sheet_gltf(const BumpySheet& sheet, bool has_normals, const std::filesystem::path& file) {
    std::ofstream buffer(file.parent_path() / "sheet.bin", std::ios::binary);
    const auto append = [&](const auto& list) {
        buffer.write(reinterpret_cast<const char*>(list.data()), std::ssize(std::as_bytes(std::span(list))));
    };
    append(sheet.positions);
    append(sheet.normals);
    append(sheet.indices);
    const std::size_t vectors = 12 * sheet.positions.size();
    std::ofstream(file) << fmt::format(
        R"({{"asset": {{"version": "2.0"}}, "scenes": [{{"nodes": [0]}}], "nodes": [{{"mesh": 0}}],
        "meshes": [{{"primitives": [{{"attributes": {{"POSITION": 0{0}}}, "indices": 2}}]}}],
        "buffers": [{{"uri": "sheet.bin", "byteLength": {1}}}], "bufferViews": [{{"buffer": 0, "byteLength": {1}}}],
        "accessors": [{{"bufferView": 0, "componentType": 5126, "count": {2}, "type": "VEC3"}},
        {{"bufferView": 0, "byteOffset": {3}, "componentType": 5126, "count": {2}, "type": "VEC3"}},
        {{"bufferView": 0, "byteOffset": {4}, "componentType": 5125, "count": {5}, "type": "SCALAR"}}]}})",
        has_normals ? R"(, "NORMAL": 1)" : "", 2 * vectors + 4 * sheet.indices.size(), sheet.positions.size(),
        vectors, 2 * vectors, sheet.indices.size());
}

void write_sheet_obj(const BumpySheet& sheet, bool has_normals, const std::filesystem::path& file) {
    std::ofstream text(file);
    for (std::size_t i = 0; i < sheet.positions.size(); ++i) {
        text << fmt::format("v {} {} {}\n", sheet.positions[i].x, sheet.positions[i].y, sheet.positions[i].z);
        if (has_normals) {
            text << fmt::format("vn {} {} {}\n", sheet.normals[i].x, sheet.normals[i].y, sheet.normals[i].z);
        }
    }
    for (std::size_t i = 0; i < sheet.indices.size(); ++i) {
        const std::uint32_t index = sheet.indices[i] + 1;
        text << (i % 3 == 0 ? "\nf " : " ") << index;
        if (has_normals) text << "//" << index;
    }
}

/// Runs `work` in a process of its own, and returns the most memory that it held, in MB.
double peak_megabytes(const std::function<void()>& work) {
    static_cast<void>(std::fflush(stdout));
    const pid_t child = fork();
    if (child == 0) {
        const int status = report_errors(work);
        static_cast<void>(std::fflush(stdout));
        _exit(status);
    }
    int status = 0;
    rusage usage{};
    if (child < 0 || wait4(child, &status, 0, &usage) < 0 || status != 0) throw SystemError("a load failed");
    return static_cast<double>(usage.ru_maxrss) * 1024 / 1e6;
}

void time_load(const std::filesystem::path& file, std::uint32_t triangles, bool has_normals) {
    const auto write = file.extension() == ".obj" ? write_sheet_obj : write_sheet_gltf;
    peak_megabytes([&] { write(BumpySheet(triangles), has_normals, file); });
    const double peak = peak_megabytes([&] {
        bool is_refused = false;
        const double time = milliseconds([&] {
            try {
                model(file);
            } catch (const InputError&) {
                is_refused = true;
            }
        });
        fmt::print(R"({{"load": "{}", "triangles": {}, "normals": {}, "refused": {}, "ms": {:.0f}, )",
                   file.filename().string(), triangles, has_normals, is_refused, time);
    });
    fmt::print("\"peak_mb\": {:.0f}}}\n", peak);
}

} // namespace

void time_loading() {
    const std::filesystem::path folder =
        std::filesystem::temp_directory_path() / fmt::format("antipode-loading-{}", getpid());
    std::filesystem::create_directory(folder);
    for (const char* const name : {"sheet.gltf", "sheet.obj"}) {
        time_load(folder / name, 990'000, true);
        time_load(folder / name, 990'000, false);
        time_load(folder / name, 1'010'000, false);
    }
    std::filesystem::remove_all(folder);
}

} // namespace antipode
