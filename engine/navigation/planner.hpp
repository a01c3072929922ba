#pragma once

#include "navigation/ground_search.hpp"
#include "navigation/tightening.hpp"

namespace antipode {

/// A survey's walker is this much wider than the real one, so that the chords of its slides are clear too.
inline constexpr double survey_girth = 1.045;

/// For a leg that is known to be near enough, which may touch a wall.
inline constexpr double checking_girth = 0.95;

/// If there is no way, only a change within this can open one.
struct Enclosure {
    bool is_round_goal = false; ///< Or else round the start.
    Metres radius = 1e30;
};

/// What a search came to.
struct Finding {
    std::vector<Waypoint> way; ///< Empty if there is none.
    Enclosure enclosure;
    Work work = 0;
};

/// Finds one way, a little at a time. It first goes round obstacles on the ground, which is quick and exact.
/// If that fails, or if climbing, a link or a cheaper area may do better, it surveys from both ends.
class Planner {
public:
    /// A way keeps `margin` times the walker's radius from obstacles on the ground.
    Planner(const Land& land, Climber walker, const Place& from, const Place& to, double margin);
    Planner(const Planner&) = delete;
    Planner& operator=(const Planner&) = delete;
    ~Planner() = default;

    /// False once it has finished.
    bool advance();

    /// Advances until it has done about so much work in all. Empty if it has still not finished.
    std::optional<Finding> run(Work until);

    Work work() const { return work_; }

    /// From where the walker can stand at the start, to where it can at the goal. Empty if there is none.
    const std::vector<Waypoint>& way() const { return way_; }

private:
    enum class Stage : std::uint8_t { starting, ground, checking, surveying, tightening, tracing, finished };

    struct Meeting {
        std::uint32_t forward;
        std::uint32_t backward;
        double bridge; ///< The cost between them.
        double cost;
    };

    Stage start();
    Stage leave_ground();
    Stage check_leg();
    Stage start_surveys();
    bool may_do_better(double cost) const;
    void try_meeting(std::uint32_t forward, std::uint32_t backward);
    Stage set_out();
    Stage end_surveys(bool has_run_out);
    Stage survey();
    Stage trace_leg();

    Land land_;
    Climber walker_;
    Climber padded_;
    Place from_;
    Place to_;
    Work work_ = 0;
    Stage stage_ = Stage::starting;
    Scout scout_;
    Scout puller_;  ///< A little thinner, so that it can set out along a wall that the survey touched.
    Scout checker_; ///< Thinner, for legs that are known to be near enough.
    ObstacleMap map_;

    std::optional<Stand> start_;
    std::optional<Stand> goal_;
    std::optional<GroundSearch> ground_;
    std::optional<Survey> forward_;
    std::optional<Survey> backward_;
    std::optional<Meeting> meeting_;
    std::optional<Tightening> tightening_;
    bool has_ground_verdict_ = false; ///< The ground has no way, so only a climb or a link can give one.
    double cost_to_beat_ = INFINITY;
    Work most_work_ = 0;
    bool is_coarse_ = true; ///< It looks more closely only if that finds no way.
    int turns_of_grace_ = 0;
    std::size_t turn_ = 0; ///< Counts the strides of the surveys, or the legs that have been walked.
    std::vector<Waypoint> way_;
    Enclosure enclosure_;
};

/// The way as a game sees it. It is drawn out to two places that may be nearer to a wall.
Path path_along(const Land& land, const std::vector<Waypoint>& way, const Place& from, const Place& to);

/// For a path's length: level on foot or for a jump, with the climb for a ladder, and 0 for a teleport.
Metres length_of_leg(const Surface& surface, const Place& from, const Waypoint& to);

} // namespace antipode
