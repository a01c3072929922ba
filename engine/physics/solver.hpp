#pragma once

#include "core/processor.hpp"
#include "physics/mover.hpp"
#include "physics/skyline.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace antipode {

/// The number of the mover that stands for all that nothing can push.
inline constexpr std::uint32_t immovable = 0;

/// One way in which two movers can move against each other. Each side is in its own mover's axes, which is
/// why a ring of bodies can enclose curvature or a mirror.
struct Freedom {
    std::uint32_t a = immovable;
    std::uint32_t b = immovable;
    Twist of_a{};
    Twist of_b{};
    double given = 0; ///< The speed that it has from kinematic things.
};

/// What a row asks of its freedom: speed + softness * impulse = target, as far as its bounds allow.
struct Demand {
    static constexpr double unbounded = std::numeric_limits<double>::infinity();

    double target = 0;
    Range impulse{-unbounded, unbounded};
    double softness = 0;
    double* force = nullptr; ///< If given, the solve starts from this, and `keep_forces` writes it back.
};

/// Finds the impulses of one island's rows together: contacts, joints and water alike.
///
/// It is projected Gauss-Seidel, sped up by nonlinear conjugate gradients (Silcowitz-Hansen, Niebe and
/// Erleben, 2010), which is what lets a light body carry a heavy one. Velocities are scaled by the root of
/// the mass, so a row needs one vector for each side.
class Solver {
public:
    /// Forgets all rows. `members` are the movers that they may name, besides the immovable one. The rows act
    /// for `duration`. Both lists must outlive the solve.
    void begin(std::span<const Mover> movers, std::span<const std::uint32_t> members, Seconds duration);

    double speed_of(const Freedom& freedom) const {
        return dot(freedom.of_a, movers_[freedom.a].velocity) +
               dot(freedom.of_b, movers_[freedom.b].velocity) + freedom.given;
    }
    /// The speed that a unit impulse gives it.
    double mobility_of(const Freedom& freedom) const;

    /// Returns the row's number.
    std::size_t add(const Freedom& freedom, const Demand& demand);

    /// Two rows that resist any speed, with an impulse that is at most `coefficient` times that of the row
    /// `load`. `forces` is null, or points at two. They are quickest straight after their load.
    void add_friction(const Freedom& first, const Freedom& second, std::size_t load, double coefficient,
                      double* forces);

    /// Has the rows from `first` on, at most six and none of them friction, solved together in each pass.
    /// Those of a joint with a long arm are too much alike to be solved in turn.
    void bind_from(std::size_t first);

    /// Makes all rows so far a linkage, none of them friction. If a few passes do not settle them, those that
    /// are within their bounds are solved exactly in each. A light hub could not otherwise carry a long arm.
    void bind_linkage();

    /// As `bind_from`, for the rows of a flat patch: up to `most_face_points` loads, and then three that
    /// share its friction, whose impulse is at most `coefficient` times their sum.
    void bind_face_from(std::size_t first, double coefficient);
    static constexpr std::size_t most_face_points = 8;

    void raise_target(std::size_t row, double by) { rows_[row].target += by; }

    /// It stops once no row is wrong by more than about `tolerance` metres a second, and returns true; or
    /// else after `passes`. A second call goes on from the first.
    bool solve(int passes, double tolerance = 1e-6);

    /// Rows from `first` up to `end`, which are whole contacts.
    struct Run {
        std::size_t first;
        std::size_t end;
    };

    /// Solves some rows further by changing one mover alone, as if the others could not give way. That spoils
    /// those rows for any later solve.
    void seat(std::uint32_t mover, std::span<const Run> runs);
    bool is_loaded(const Run& run) const {
        return std::any_of(&impulses_[run.first], &impulses_[run.end - 1] + 1,
                           [](double impulse) { return impulse != 0; });
    }

    std::size_t size() const { return rows_.size(); }
    double impulse_of(std::size_t row) const { return impulses_[row]; }
    Twist change_of(std::uint32_t mover) const;
    void keep_forces() const;

private:
    /// Of the first row of each. A contact is a single row, and its friction.
    enum class Kind : std::uint8_t { single, friction, contact, block, face };

    /// A scaled twist, in the pairs that a processor works on at once.
    struct Packed {
        using Pair = DoublePair;
        Pair x{};
        Pair y{};
        Pair z{};

        Packed operator*(double factor) const { return {x * factor, y * factor, z * factor}; }
        Packed operator+(const Packed& other) const { return {x + other.x, y + other.y, z + other.z}; }
        Pair products(const Packed& other) const { return x * other.x + y * other.y + z * other.z; }
    };

    /// Something for each of a row's two movers.
    struct Sides {
        Packed a;
        Packed b;

        Sides operator*(double factor) const { return {a * factor, b * factor}; }
        Sides operator+(const Sides& other) const { return {a + other.a, b + other.b}; }
        [[gnu::always_inline]] double dot(const Sides& other) const {
            const Packed::Pair sum = a.products(other.a) + b.products(other.b);
            return sum[0] + sum[1];
        }
    };

    using Block = std::array<std::array<double, 6>, 6>; ///< The inverse of its rows' mobilities.

    struct Row {
        Sides way;
        std::uint32_t a;
        std::uint32_t b;
        Kind kind;
        std::uint8_t size;  ///< How many rows it begins.
        std::uint32_t link; ///< The number of its block, of its face's first coupling, or of the row that
                            ///< loads its friction.
        double target;      ///< Less the speed before the solve.
        double softness;
        double mass;
        double mobility; ///< The inverse of that.
        Range bounds;    ///< For friction, the upper one is the coefficient.
        double coupling =
            0; ///< For a contact's friction, the speed that a unit impulse of its load gives it.
    };

    /// How an unknown changed in the last pass, and the direction in which the passes have been leading it.
    template <class Value>
    struct Trend {
        Value before{};
        Value direction{};

        void follow(Value& value, double share) {
            const Value leap = direction * share;
            direction = leap + value + before * -1.0;
            before = value = value + leap;
        }
    };

    struct Progress {
        double work = 0; ///< The sum of the squared changes, each weighed as an energy.
        double worst = 0;

        void add(double impulse, double speed) {
            work += impulse * speed;
            worst = std::max(worst, std::abs(speed));
        }
    };

    struct Linkage {
        static constexpr int most_tries = 8;

        std::size_t end = 0;               ///< Of its rows.
        int tries_left = 0;                ///< How many more times it may be factored.
        std::vector<std::size_t> factored; ///< The rows that are in the matrix.
        Skyline matrix;
        std::vector<std::size_t> loose;      ///< The rest is working room.
        std::vector<std::size_t> first_rows; ///< By mover.
        std::vector<double> values;
        std::vector<double> errors;
    };

    Sides way_of(const Freedom& freedom) const;
    Sides changes_at(const Row& row) const { return {changes_[row.a], changes_[row.b]}; }
    void set_changes(const Row& row, const Sides& changes) {
        changes_[row.a] = changes.a;
        changes_[row.b] = changes.b;
    }
    void weigh_friction(std::size_t number);
    void weigh_face(std::size_t first);
    void warm_start();
    /// Makes the rows act on one mover alone, with the others held at their present changes.
    void confine_to(std::uint32_t mover, const Run& run);

    // These set impulses, and return by how much.
    double settle_single(std::size_t number, const Sides& changes, Progress& progress);
    Vec2 settle_friction(std::size_t number, const Vec2& errors, Progress& progress);
    Sides settle_block(std::size_t first, const Sides& changes, Progress& progress);
    Sides settle_face(std::size_t first, std::size_t size, const Sides& changes, Progress& progress);
    void pass(const Run& run, Progress& so_far);
    void start_trends();
    /// Moves each unknown on by that share of its trend.
    void follow_trends(double leap);

    /// Brings the matrix up to date with the rows that are within their bounds. False if that costs too much.
    bool factor_linkage();
    /// Returns whether it was cut short by a row that reached a bound.
    bool settle_linkage(Progress& progress);
    /// Settles it again each time that it is cut short, up to `most_tries` times.
    void solve_linkage(Progress& progress);

    std::span<const Mover> movers_;
    std::span<const std::uint32_t> members_;
    Seconds duration_ = 0;
    bool is_started_ = false;
    std::vector<Row> rows_;
    std::vector<double> impulses_;
    std::vector<double*> forces_;
    std::vector<Block> blocks_;
    Linkage linkage_;
    std::vector<double> couplings_; ///< For each load of a face, the speed that it gives each later row.
    std::vector<Packed> changes_;   ///< By mover.
    std::vector<Trend<double>> row_trends_;
    std::vector<Trend<Packed>> member_trends_;
};

} // namespace antipode
