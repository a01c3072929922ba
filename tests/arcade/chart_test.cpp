#include "support/support.hpp"

namespace antipode::test {
namespace {

using namespace experimental;

constexpr int side = 200;

/// Red grows to its right and green forward, and blue is full.
Image ramps() {
    std::vector<std::uint8_t> rgba;
    for (int row = 0; row < 128; ++row) {
        for (int column = 0; column < 128; ++column) {
            rgba.insert(rgba.end(), {static_cast<std::uint8_t>(2 * column + 1),
                                     static_cast<std::uint8_t>(255 - 2 * row), 255, 255});
        }
    }
    return {{128, 128}, rgba};
}

class Chart : public testing::Test {
protected:
    Image drawn(const std::function<void(Canvas&)>& draw) {
        Screen screen{Canvas({side, side})};
        screen.intrinsic.background = rgb(0);
        draw(screen.intrinsic);
        offscreen_.draw(World(sphere(10)), {.size = {side, side}, .views = Views::intrinsic}, screen);
        return offscreen_.image();
    }

    static Vec2 centre_of(int x, int y) { return Vec2(2 * x + 1 - side, side - 2 * y - 1) / double{side}; }

    /// `seen` gives the frame at a point of the canvas, or nothing outside the chart.
    static void expect_pulled_back(const Image& picture, const Surface& surface, const Place& sprite,
                                   Metres radius, const std::function<std::optional<Frame>(Vec2)>& seen) {
        const auto& [k, scale] = surface.geometry();
        int covered = 0;
        for (int pixel = 0; pixel < side * side; ++pixel) {
            const std::optional<Frame> frame = seen(centre_of(pixel % side, pixel / side));
            if (!frame) continue;
            const disk::Point local =
                disk::point((sprite.inverse() * surface.nearest_copy(sprite, {*frame})).frame) /
                tan_k(k, radius / scale / 2);
            const Color color = picture.pixel(pixel % side, pixel / side);
            ASSERT_TRUE(std::abs(local) < 1.05 || color.b < 200) << pixel;
            if (std::abs(local) > 0.85) continue;
            ASSERT_LT(std::abs(disk::Point(color.r, color.g) / 128.0 - disk::Point(1, 1) - local), 0.04)
                << pixel;
            ++covered;
        }
        EXPECT_GT(covered, 20);
    }

private:
    Offscreen offscreen_;
};

TEST_F(Chart, SpritesOnABoardAreWhatTheCpuPullsBack) {
    const double octagon = std::pow(2, -0.25) * std::cos(pi / 8);
    for (const auto& board : {std::pair{torus(4, 4), 1.0},
                              {klein(4, 4), 1.0},
                              {projective_plane(1), 1.0},
                              {genus2(1), octagon}}) {
        const Surface& surface = board.first;
        const auto seen = [&](const Vec2& at) -> std::optional<Frame> {
            const disk::Point z = board.second * disk::Point(at.x, at.y);
            if (std::abs(z) > 0.95 && surface.geometry().curvature == Curvature::hyperbolic) return {};
            const Frame past =
                disk::frame(surface.geometry().curvature, 1.04 * z); // clear of the edge's line
            if (surface.wrap({past}).frame.length() < past.length() - 1e-9) return {};
            return disk::frame(surface.geometry().curvature, z);
        };
        // In the open, on an edge, and at a corner.
        for (const XY& at :
             {XY{0.4, -0.3, 0, 70}, XY{1.6, 0.2, 0, 10}, XY{-0.1, 1.9}, XY{2, 0.9}, XY{1.9, 1.9}}) {
            SCOPED_TRACE(fmt::format("{} at {}, {}", surface.type().name, at.x, at.y));
            Sketch sketch(surface);
            sketch.sprite(surface.place(at), 0.7, ramps());
            expect_pulled_back(drawn([&](Canvas& canvas) { draw_board(canvas, {}, sketch); }), surface,
                               surface.place(at), 0.7, seen);
        }
    }
}

TEST_F(Chart, TheViewFromAPlaceTilesOutward) {
    for (const Surface& surface : {klein(3, 3), projective_plane(1), genus2(1)}) {
        SCOPED_TRACE(surface.type().name);
        const Curvature k = surface.geometry().curvature;
        const Place viewer = surface.place(XY{1, 0.5, 0, 30, true});
        const Place sprite = surface.place(XY{-0.6, 0.8, 0, 100});
        Sketch sketch(surface);
        sketch.sprite(sprite, 0.6, ramps());
        const Image picture =
            drawn([&](Canvas& canvas) { draw_view_from(canvas, {}, sketch, viewer, 2, {}); });
        expect_pulled_back(picture, surface, sprite, 0.6, [&](const Vec2& at) -> std::optional<Frame> {
            if (glm::length(at) > 0.97) return {};
            return viewer.frame * disk::frame(k, tan_k(k, 1) * disk::Point(at.x, at.y));
        });
    }
}

/// Of the triangles that a map gains from what is in a sketch, as a share of the map's width.
double longest_edge_added(const Sketch& sketch, const MapView& view) {
    const auto edges = [&](const Sketch& drawn) {
        Canvas canvas({600, 600});
        draw_map(canvas, {}, drawn, view, {.grid = {}});
        std::multiset<double> lengths;
        for (const Canvas::Batch& batch : canvas.batches()) {
            for (std::size_t i = 0; i < batch.vertices.size(); i += 3) {
                lengths.insert(glm::distance(batch.vertices[i].position, batch.vertices[i + 1].position));
            }
        }
        return lengths;
    };
    std::vector<double> added{0};
    std::ranges::set_difference(edges(sketch), edges(Sketch(sketch.surface())), std::back_inserter(added));
    return added.back() / 2;
}

TEST_F(Chart, NothingStreaksAcrossACutOrAPoleOfAnyMap) {
    const Surface globe = sphere(10);
    Sketch sketch(globe);
    for (const LatLon& at :
         {LatLon{90, 0}, LatLon{-88, 40}, LatLon{0, 180}, LatLon{20, 90}, LatLon{50, -179}}) {
        sketch.sprite(globe.place(at), 2, ramps());
        sketch.circle(globe.place(at), 0.5, {});
        sketch.line(globe.go(globe.place(at), {0, 0, -3}), {0, 6}, {});
    }
    for (int kind = 0; kind < 12; ++kind) {
        const MapView view{static_cast<MapKind>(kind), static_cast<MapKind>((kind + 5) % 12)};
        for (const double morph : {0.0, 0.5}) {
            const double longest = longest_edge_added(sketch, {view.from, view.to, morph});
            EXPECT_GT(longest, 0);
            EXPECT_LT(longest, 0.15) << kind << " " << morph;
        }
    }
}

TEST_F(Chart, ASpriteOnAMapIsWhereTheProjectionPutsIt) {
    const Surface globe = sphere(10);
    const Place sprite = globe.place(LatLon{50, 170, 0, 30});
    Sketch sketch(globe);
    sketch.sprite(sprite, 8, ramps());
    const Image picture =
        drawn([&](Canvas& canvas) { draw_map(canvas, {}, sketch, {MapKind::rectangular}); });
    expect_pulled_back(picture, globe, sprite, 8, [&](const Vec2& at) -> std::optional<Frame> {
        if (std::abs(at.y) > 0.47 || std::abs(at.x) > 0.97) return {};
        return globe.place(LatLon{180 * at.y, 180 * at.x}).frame;
    });
}

TEST_F(Chart, ASurfaceThatDoesNotFitIsRefused) {
    Canvas canvas;
    EXPECT_THAT(complaint([&] { draw_map(canvas, {}, Sketch(torus(9, 9)), {}); }),
                HasSubstr("a whole sphere"));
    EXPECT_THAT(complaint([&] { draw_board(canvas, {}, Sketch(circle(9))); }), HasSubstr("open end"));
}

TEST(ViewFrom, LeavesOutWhatIsAtTheViewersAntipode) {
    experimental::Sketch sketch(sphere(20));
    const Place antipode = sketch.surface().place(LatLon{0, 180});
    sketch.line(antipode, {1, 0}, {});
    sketch.dot(antipode, 1, {});
    experimental::Canvas with;
    experimental::Canvas without;
    draw_view_from(with, {}, sketch, sketch.surface().place(XY{}), 30);
    draw_view_from(without, {}, experimental::Sketch(sphere(20)), sketch.surface().place(XY{}), 30);
    EXPECT_EQ(with.batches().back().vertices.size(), without.batches().back().vertices.size());
}

/// Of the blue pixels.
std::optional<Vec2> middle_of_blue(const Image& picture) {
    Vec3 sum(0);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const Color color = picture.pixel(x, y);
            if (color.b > 200 && color.g < 60) sum += Vec3(x + 0.5, y + 0.5, 1);
        }
    }
    return sum.z > 0 ? std::optional(Canvas({side, side}).at_pixel(Vec2(sum) / sum.z)) : std::nullopt;
}

TEST_F(Chart, APointGivesBackThePlaceThatIsDrawnThere) {
    const auto expect_found = [&](const Surface& surface, const auto& draw, const auto& place_at) {
        const Place place = surface.place(XY{0.5, -0.4});
        Sketch sketch(surface);
        sketch.disc(place, 0.08, {rgb(0x0000ff)});
        const std::optional<Vec2> point =
            middle_of_blue(drawn([&](Canvas& canvas) { draw(canvas, sketch); }));
        ASSERT_TRUE(point);
        EXPECT_LT(surface.distance(place_at(*point).value(), place), 0.025) << surface.type().name;
    };
    const Rectangle area{{-0.9, -1}, {1, 0.8}};
    for (const Surface& surface : {torus(4, 3), klein(4, 4), projective_plane(1), genus2(1), sphere(1)}) {
        expect_found(
            surface, [&](Canvas& canvas, const Sketch& sketch) { draw_board(canvas, area, sketch); },
            [&](const Vec2& point) { return place_on_board(area, surface, point); });
        const Place viewer = surface.place(XY{.x = 0.2, .heading = 50, .mirrored = true});
        expect_found(
            surface,
            [&](Canvas& canvas, const Sketch& sketch) { draw_view_from(canvas, area, sketch, viewer, 1); },
            [&](const Vec2& point) { return place_in_view_from(area, surface, viewer, 1, point); });
    }
    for (int kind = 0; kind < 12; ++kind) {
        const MapView view{static_cast<MapKind>(kind), MapKind::sinusoidal, kind % 3 * 0.1,
                           Frame::exp(Curvature::spherical, {0.2, 0.1})};
        expect_found(
            sphere(1), [&](Canvas& canvas, const Sketch& sketch) { draw_map(canvas, area, sketch, view); },
            [&](const Vec2& point) { return place_on_map(area, view, point); });
    }
    EXPECT_TRUE(place_on_map({}, {}, {0, 0})) << "where four octants meet";
    EXPECT_FALSE(place_on_map({}, {}, {0.95, 0.95}));
    EXPECT_FALSE(place_on_board({}, genus2(1), {3, 3}));
}

TEST_F(Chart, ADiscsMaterialIsGivenWhatASpriteIs) {
    const Surface surface = genus2(1);
    const Place place = surface.place(XY{1.2, 0.6, 0, 40});
    Sketch by_image(surface);
    by_image.sprite(place, 0.7, ramps());
    Sketch by_material(surface);
    by_material.disc(
        place, 0.7, {.material = Material{"vec4 paint(vec2 at) { return vec4(0.5 + 0.5 * at, 1.0, 1.0); }"}});
    const Image painted =
        drawn([&](Canvas& canvas) { draw_board(canvas, {}, by_material, {.rigid_sprites = true}); });
    EXPECT_GT(share_alike(painted, drawn([&](Canvas& canvas) { draw_board(canvas, {}, by_image); }), 6),
              0.995);
}

TEST_F(Chart, AWashFadesFromItsCentreOnBothSidesOfASeam) {
    for (const Surface& surface : {klein(4, 4), projective_plane(1), genus2(1), sphere(1)}) {
        const Place centre = surface.place(XY{0.48 * surface.lap(), 0.1});
        Sketch sketch(surface);
        sketch.wash(centre, 0.75, {rgb(0x0000ff)});
        const ChartStyle style{.floor = rgb(0), .grid = {}, .border = rgb(0)};
        const Image picture = drawn([&](Canvas& canvas) { draw_board(canvas, {}, sketch, style); });
        for (const int x : {25, 40, 100, 160, 175}) {
            const Metres out =
                surface.distance(centre, place_on_board({}, surface, centre_of(x, 100)).value());
            EXPECT_NEAR(picture.pixel(x, 100).b,
                        255 * std::pow(std::max(1 - out * out / (0.75 * 0.75), 0.0), 2), 30)
                << surface.type().name << ' ' << x;
        }
    }
}

} // namespace
} // namespace antipode::test
