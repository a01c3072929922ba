#pragma once

#include <antipode/antipode.hpp>

#include <fmt/format.h>
#include <glm/geometric.hpp>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <random>
#include <set>

namespace antipode::test {

namespace fs = std::filesystem;
using testing::HasSubstr;
using testing::IsEmpty;

inline fs::path source_file(const std::string& path) {
    return fs::absolute(ANTIPODE_SOURCE_DIR) / path; // with its drive, on Windows
}

/// A folder that is removed with all that is in it.
class Scratch {
public:
    Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch();

    const fs::path& path() const { return path_; }
    fs::path operator/(const std::string& name) const { return path_ / name; }
    fs::path write(const std::string& name, std::string_view bytes) const;

private:
    fs::path path_;
};

std::string contents(const fs::path& file);

/// Each stretch of `text` that lies between the two marks.
std::vector<std::string> stretches_between(const std::string& text, const std::string& open,
                                           const std::string& close);

struct Outcome {
    int status = 0;
    std::string out;
    std::string err;
};

/// Runs a shell command in `folder`, and waits for it. Windows lacks it.
Outcome shell(const std::string& command, const fs::path& folder = "/");

/// Runs the program in `folder`, and waits for it. It gets no display, except on Windows. Only double quotes
/// work on every system.
Outcome run_antipode(const std::string& arguments, const fs::path& folder);

/// From now on, that stands for the folder under which the system keeps a user's data.
void keep_data_under(const fs::path& folder);

/// Sets the C library's locale, and may write in the folder to do so.
void use_german_locale(const fs::path& folder);

/// The message of the InputError that `work` throws; empty if it throws none.
std::string complaint(const std::function<void()>& work);

/// Presses and lets go of each in turn, with a step after each.
void tap(World& world, Game& game, std::initializer_list<Button> buttons);

/// Whether two places are copies of one another, to within `metres` and about as many radians.
testing::AssertionResult same_place(const Surface& surface, const Place& a, const Place& b,
                                    Metres metres = 1e-9);

struct NamedSurface {
    std::string name;
    Surface surface;
};

/// All of the catalogue, with both Möbius modes, and the docs' cylinder. Each is about 100 m round.
std::vector<NamedSurface> every_surface();

Catalogue catalogue_with_cylinder();

/// Every surface but those that are seen side-on.
std::vector<NamedSurface> walkable_surfaces();

/// Each by its type.
std::vector<NamedSurface> named(const std::vector<Surface>& surfaces);

inline std::string name_of(const testing::TestParamInfo<NamedSurface>& info) {
    return info.param.name;
}
inline std::ostream& operator<<(std::ostream& out, const NamedSurface& named) {
    return out << named.name;
}

class OnSurface : public testing::TestWithParam<NamedSurface> {
protected:
    static const Surface& surface() { return GetParam().surface; }

    /// Where things are most likely to go wrong: on each seam facing across it, and at each pole.
    static std::vector<Place> awkward_places();
};

/// The same numbers on every run.
class Dice {
public:
    double between(double low, double high) { return std::uniform_real_distribution(low, high)(engine_); }
    Place place(const Surface& surface);

private:
    std::mt19937_64 engine_{2}; // NOLINT(cert-msc32-c,cert-msc51-cpp)
};

/// The share of pixels whose channels all differ by at most `tolerance`.
double share_alike(const Image& a, const Image& b, int tolerance);

int id_at(const Image& ids, int x, int y);

/// 1, less the pixels at which either id picture shows what the other lacks within a pixel, as a share of
/// those that show an entity.
double id_agreement(const Image& a, const Image& b);

} // namespace antipode::test
