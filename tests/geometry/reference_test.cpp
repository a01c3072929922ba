#include "support/support.hpp"

#include <fstream>
#include <sstream>

namespace antipode::test {
namespace {

struct Row {
    std::string line;
    std::map<std::string, std::string> cells;

    double operator[](const std::string& column) const {
        return std::strtod(cells.at(column).c_str(), nullptr);
    }
    disk::Point point(const std::string& x, const std::string& y) const { return {(*this)[x], (*this)[y]}; }
    Curvature curvature() const { return static_cast<Curvature>(static_cast<int>((*this)["K"])); }
};

std::vector<std::string> cells_of(const std::string& line) {
    std::vector<std::string> cells;
    std::istringstream stream(line.substr(0, line.find('\r')));
    for (std::string cell; std::getline(stream, cell, ',');) cells.push_back(cell);
    return cells;
}

void for_each_row(const std::string& name, const std::function<void(const Row&)>& check) {
    const char* const folder = std::getenv("ANTIPODE_REFERENCE_DIR");
    std::ifstream file((folder != nullptr ? fs::path(folder) : source_file("tests/reference")) / name);
    std::string line;
    std::getline(file, line);
    const std::vector<std::string> columns = cells_of(line);
    int rows = 0;
    for (; std::getline(file, line) && !cells_of(line).empty(); ++rows) {
        Row row{line, {}};
        for (std::size_t i = 0; i < columns.size(); ++i) row.cells[columns[i]] = cells_of(line).at(i);
        SCOPED_TRACE(line);
        check(row);
    }
    EXPECT_GT(rows, 0) << name << " is missing or empty";
}

/// NaN means that there is no answer.
void expect_angle(Radians found, Radians answer, Radians tolerance) {
    if (std::isnan(answer)) return;
    EXPECT_LE(std::abs(std::remainder(found - answer, 2 * pi)), tolerance);
}

Radians bearing_tolerance(const Row& row) {
    return 1e-9 + 1e-14 / std::abs(std::sin(row["distance"] / row["R"]));
}

/// The tables have x through latitude 0 and longitude 0, and z north.
Vec3 in_table_axes(const Vec3& model) {
    return {model.z, model.x, model.y};
}

TEST(Reference, SphereDirect) {
    for_each_row("sphere_direct.csv", [](const Row& row) {
        const Surface planet = sphere(row["R"]);
        const Place end = planet.go(planet.place(LatLon{row["lat1"], row["lon1"], 0, row["bearing1"]}),
                                    {0, 0, row["distance"]});
        EXPECT_LE(glm::distance(in_table_axes(end.frame.position()), Vec3(row["px"], row["py"], row["pz"])),
                  1e-9);
        EXPECT_LE(glm::distance(in_table_axes(end.frame.forward()), Vec3(row["fx"], row["fy"], row["fz"])),
                  1e-9);
        const LatLon at = planet.lat_lon(end);
        expect_angle(radians(at.lat), radians(row["lat2"]), 1e-9);
        expect_angle(radians(at.lon), radians(row["lon2"]), 1e-9 / std::cos(radians(row["lat2"])));
        expect_angle(radians(at.heading), radians(row["bearing2"]), bearing_tolerance(row));
    });
}

TEST(Reference, SphereInverse) {
    for_each_row("sphere_inverse.csv", [](const Row& row) {
        const Surface planet = sphere(row["R"]);
        const Place from = planet.place(LatLon{row["lat1"], row["lon1"]});
        const Place to = planet.place(LatLon{row["lat2"], row["lon2"]});
        EXPECT_NEAR(planet.distance(from, to), row["distance"], 1e-9 * row["R"]);
        EXPECT_FALSE(std::isnan(planet.bearing(from, to)));
        expect_angle(radians(planet.bearing(from, to)), radians(row["bearing1"]), bearing_tolerance(row));
        expect_angle(radians(planet.bearing(to, from) + 180), radians(row["bearing2"]),
                     bearing_tolerance(row));
    });
}

TEST(Reference, DiskDistance) {
    for_each_row("disk_distance.csv", [](const Row& row) {
        const disk::Point a = row.point("x1", "y1");
        const disk::Point b = row.point("x2", "y2");
        EXPECT_NEAR(disk::distance(row.curvature(), a, b), row["distance"], 1e-9);
        EXPECT_NEAR((disk::frame(row.curvature(), a).inverse() * disk::frame(row.curvature(), b)).length(),
                    row["distance"], 1e-9);
    });
}

TEST(Reference, DiskGeodesic) {
    for_each_row("disk_geodesic.csv", [](const Row& row) {
        const Curvature k = row.curvature();
        const Frame end =
            disk::frame(k, row.point("x1", "y1"), row["angle1"]) * Frame::exp(k, {0, row["length"]});
        EXPECT_LE(disk::distance(k, disk::point(end), row.point("x2", "y2")), 1e-9);
        expect_angle(disk::angle(end), row["angle2"], 1e-9);
    });
}

TEST(Reference, QuotientDistance) {
    const std::map<std::string, Surface> surfaces{
        {"torus", torus(4, 4)}, {"projective_plane", projective_plane(1)}, {"genus2", genus2(1)}};
    for_each_row("quotient_distance.csv", [&](const Row& row) {
        const Surface& surface = surfaces.at(row.cells.at("surface"));
        const Place from{disk::frame(surface.geometry().curvature, row.point("x1", "y1"))};
        const Place to{disk::frame(surface.geometry().curvature, row.point("x2", "y2"))};
        EXPECT_NEAR(surface.distance(from, to), row["distance"], 1e-9);
        const std::complex<double> aim = std::polar(1.0, -radians(surface.bearing(from, to)));
        if (std::isnan(row["aim_x"])) return;
        EXPECT_LE(std::abs(aim - row.point("aim_x", "aim_y")), 1e-9 + 1e-14 / row["distance"]);
    });
}

TEST(Reference, CapInertia) {
    for_each_row("cap_inertia.csv", [](const Row& row) {
        const DiscInertia cap = disc_inertia({Curvature::spherical, 1}, row["angular_radius"]);
        EXPECT_NEAR(cap.spin / row["spin_inertia"], 1, 1e-9);
        EXPECT_NEAR(cap.travel / row["orbit_inertia"], 1, 1e-9);
        EXPECT_NEAR(cap.centre_of_mass, row["centre_of_mass"], 1e-9 * row["centre_of_mass"] + 1e-30);
        EXPECT_NEAR(cap.mean_arm / row["friction_torque"], 1, 1e-9);
        EXPECT_NEAR(cap.mean_arm / row["mean_spin_speed"], 1, 1e-9);
    });
}

MapProjection projection_in(const Row& row) {
    const std::map<std::string, MapKind> kinds{{"equirectangular", MapKind::rectangular},
                                               {"mercator", MapKind::mercator},
                                               {"sinusoidal", MapKind::sinusoidal},
                                               {"winkel_tripel", MapKind::winkel_tripel},
                                               {"orthographic", MapKind::orthographic},
                                               {"perspective", MapKind::perspective},
                                               {"azimuthal_equidistant", MapKind::azimuthal_equidistant},
                                               {"albers", MapKind::albers},
                                               {"stereographic", MapKind::stereographic}};
    MapProjection projection{kinds.at(row.cells.at("name"))};
    const std::map<std::string, double*> fields{{"lat_0", &projection.lat_0},
                                                {"lon_0", &projection.lon_0},
                                                {"lat_2", &projection.lat_2},
                                                {"lat_ts", &projection.lat_ts},
                                                {"h", &projection.height}};
    std::istringstream parameters(row.cells.at("parameters"));
    for (std::string key; std::getline(parameters >> std::ws, key, '=');) {
        parameters >> (key == "lat_1" ? projection.lat_1.emplace() : *fields.at(key));
    }
    return projection;
}

TEST(Reference, Projections) {
    for_each_row("projections.csv", [](const Row& row) {
        const MapPoint point = project(projection_in(row), row["lat"], row["lon"]);
        EXPECT_EQ(point.hidden, std::isnan(row["x"]));
        if (point.hidden) return;
        EXPECT_NEAR(point.at.x, row["x"], 1e-9);
        EXPECT_NEAR(point.at.y, row["y"], 1e-9);
    });
}

} // namespace
} // namespace antipode::test
