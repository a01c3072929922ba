#include "support/support.hpp"

#include "cylinder/cylinder.hpp"

#include <fstream>
#include <sstream>

namespace antipode::test {

Scratch::Scratch()
    : path_(fs::temp_directory_path() / fmt::format("antipode-{:08x}", std::random_device()())) {
    fs::create_directory(path_);
}

Scratch::~Scratch() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

fs::path Scratch::write(const std::string& name, std::string_view bytes) const {
    fs::create_directories((path_ / name).parent_path());
    std::ofstream(path_ / name, std::ios::binary) << bytes;
    return path_ / name;
}

std::string contents(const fs::path& file) {
    std::ostringstream bytes;
    bytes << std::ifstream(file, std::ios::binary).rdbuf();
    return bytes.str();
}

std::vector<std::string> stretches_between(const std::string& text, const std::string& open,
                                           const std::string& close) {
    std::vector<std::string> found;
    for (std::size_t at = text.find(open); at != std::string::npos; at = text.find(open, at)) {
        at += open.size();
        found.push_back(text.substr(at, text.find(close, at) - at));
    }
    return found;
}

std::string complaint(const std::function<void()>& work) {
    try {
        work();
    } catch (const InputError& error) {
        return error.what();
    }
    return "";
}

void tap(World& world, Game& game, std::initializer_list<Button> buttons) {
    for (const Button button : buttons) {
        for (const double amount : {1, 0}) game.input.feed(button, amount);
        simulate(world, game);
    }
}

testing::AssertionResult same_place(const Surface& surface, const Place& a, const Place& b, Metres metres) {
    const Place change = a.inverse() * surface.nearest_copy(a, b);
    const Vec3 step = surface.displacement(a, b);
    if (glm::length(step) <= metres && std::abs(change.frame.twist()) <= metres &&
        !change.frame.is_mirrored() && !change.flipped) {
        return testing::AssertionSuccess();
    }
    return testing::AssertionFailure() << fmt::format(
               "they differ by ({}, {}, {}) m and {} degrees; mirrored {}, flipped {}", step.x, step.y,
               step.z, degrees(change.frame.twist()), change.frame.is_mirrored(), change.flipped);
}

std::vector<NamedSurface> every_surface() {
    // Each test's process calls this once for each suite, so they are made only once.
    static const std::vector<NamedSurface> all = {
        {"sphere", sphere(20)},
        {"circle", circle(16)},
        {"mobius_a", mobius(100, 40)},
        {"mobius_b", mobius(100, 40, MobiusMode::b)},
        {"torus", torus(100, 80)},
        {"klein", klein(100, 80)},
        {"projective_plane", projective_plane(32)},
        {"genus2", genus2(32)},
        {"cylinder", Surface(cylinder_type(), {{"radius", 16.0}, {"length", 40.0}})}};
    return all;
}

Catalogue catalogue_with_cylinder() {
    Catalogue catalogue;
    catalogue.add(cylinder_type());
    return catalogue;
}

std::vector<NamedSurface> named(const std::vector<Surface>& surfaces) {
    std::vector<NamedSurface> all;
    all.reserve(surfaces.size());
    for (const Surface& surface : surfaces) all.push_back({surface.type().name, surface});
    return all;
}

std::vector<NamedSurface> walkable_surfaces() {
    std::vector<NamedSurface> all = every_surface();
    std::erase_if(all, [](const NamedSurface& named) { return named.surface.definition().side_on; });
    return all;
}

std::vector<Place> OnSurface::awkward_places() {
    std::vector<Place> places;
    for (const Isometry& gluing : surface().definition().gluings) {
        const Vec2 half = gluing.frame.log() / 2.0;
        places.push_back({Frame::exp(gluing.frame.curvature(), half).turned(std::atan2(half.x, half.y))});
    }
    if (surface().has_poles()) {
        for (const LatLon& at : {LatLon{90, 30}, LatLon{-90, 0, 0, 45}, LatLon{10, 180, 0, 90}}) {
            places.push_back(surface().place(at));
        }
    }
    return places;
}

Place Dice::place(const Surface& surface) {
    for (;;) {
        const Metres lap = surface.lap();
        const Place at = surface.place(XY{
            between(-lap, lap), surface.definition().side_on ? 0 : between(-lap, lap), 0, between(0, 360)});
        if (surface.has_ground_at(at)) return at;
    }
}

double share_alike(const Image& a, const Image& b, int tolerance) {
    const std::span<const std::uint8_t> first = a.rgba();
    const std::span<const std::uint8_t> second = b.rgba();
    double alike = 0;
    for (std::size_t i = 0; i < first.size(); i += 4) {
        const auto close = [&](std::size_t channel) {
            return std::abs(first[i + channel] - second[i + channel]) <= tolerance;
        };
        alike += close(0) && close(1) && close(2) ? 1 : 0;
    }
    return 4 * alike / static_cast<double>(first.size());
}

int id_at(const Image& ids, int x, int y) {
    const Color color =
        ids.pixel(std::clamp(x, 0, ids.size().width - 1), std::clamp(y, 0, ids.size().height - 1));
    return color.r + 256 * color.g + 65536 * color.b;
}

double id_agreement(const Image& a, const Image& b) {
    const auto lacks = [](const Image& ids, int id, int x, int y) {
        for (int neighbour = 0; neighbour < 9; ++neighbour) {
            if (id_at(ids, x + neighbour % 3 - 1, y + neighbour / 3 - 1) == id) return false;
        }
        return true;
    };
    double shown = 0;
    double wrong = 0;
    for (int y = 0; y < a.size().height; ++y) {
        for (int x = 0; x < a.size().width; ++x) {
            const int first = id_at(a, x, y);
            const int second = id_at(b, x, y);
            shown += std::max(first, second) >= 2 ? 1 : 0;
            wrong += first != second && (lacks(b, first, x, y) || lacks(a, second, x, y)) ? 1 : 0;
        }
    }
    return shown > 0 ? 1 - wrong / shown : 0;
}

} // namespace antipode::test
