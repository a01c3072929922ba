#pragma once

#include <antipode/game/game.hpp>

#include <deque>
#include <filesystem>
#include <set>

/// What a game's step and a window ask of a world's scripts. The module script/ defines it.
namespace antipode {

namespace scripting {
class Session;
}

/// Where a game's scripts keep their saves and their user data.
class GameStorage {
public:
    using Value = std::variant<double, std::string>;

    GameStorage() = default;
    GameStorage(const GameStorage&) = delete;
    GameStorage& operator=(const GameStorage&) = delete;
    virtual ~GameStorage() = default;

    virtual bool has_save(int slot) = 0;
    // Each of these three throws an Error if the disk fails.
    virtual std::string read_save(int slot) = 0;
    virtual void write_save(int slot, const std::string& text) = 0;
    virtual void delete_save(int slot) = 0;

    virtual std::optional<double> number(const std::string& key) = 0;
    virtual std::optional<std::string> text(const std::string& key) = 0;
    virtual void set(const std::string& key, const Value& value) = 0;

    /// What has gone wrong with the user data since the last call.
    virtual std::string take_notice() { return ""; }
};

/// With no window nothing is kept, so that a run neither depends on the user's files nor changes them.
std::unique_ptr<GameStorage> storage_in_memory();

enum class CursorWish : std::uint8_t { normal, hidden, captured };

struct WindowWishes {
    CursorWish cursor = CursorWish::normal;
    bool full_screen = false;
};

/// What a Game holds for its scripts, from one scene to the next.
struct ScriptHost {
    /// What scripts may change in a Game, as it was before they did.
    struct Controls {
        bool steers;
        Pace pace;
        CameraRig camera;
        CharacterController controller;
        std::optional<Minimap> minimap;
    };

    Game* game = nullptr; ///< Null from when it is moved until its next step.
    std::unique_ptr<GameStorage> storage = storage_in_memory();
    bool is_in_window = false;
    WindowWishes window;
    std::deque<std::string> log;                 ///< The last lines that were printed.
    std::set<std::filesystem::path> scene_files; ///< Scripts may load these, wherever they lie.
    std::map<std::filesystem::path, std::string> edited_scenes; ///< Their texts, which the files lack as yet.
    std::weak_ptr<scripting::Session> session;                  ///< The last that it played.
    std::optional<Controls> first_controls;
    bool has_pause_page = false; ///< The Game's is a script's.
    /// What updates have pushed, and how far. It waits, since a step forgets its presses as it ends.
    std::vector<std::pair<Binding, double>> fed;

    void add_to_log(std::string line);
};

/// Made when it is first asked for.
const std::shared_ptr<ScriptHost>& script_host(Game& game);

/// Undoes what the scripts of the last scene did to the game.
void clear_stage(Game& game);

/// Adds it to the log, and gives it to Scripts::print or to standard error.
void print_for_scripts(Game& game, const std::string& line);

/// Whether a game has anything to do for its scripts.
bool is_scripted(const World& world);

// The parts of a step. Each throws the fault, if there is one or one arises.

/// Loads and starts those that are new. True if the last step's updates were cut short by a fault, and so
/// this step goes on from there.
bool start_scripts(World& world, Game& game);
void update_scripts(World& world, Game& game, Seconds duration);
/// Tells them what happened in the step, if there was one, and then saves or changes the scene as they asked.
void finish_scripts(World& world, Game& game, std::optional<Seconds> stepped);

// For a window. These throw no ScriptError.

/// Starts them, and calls `on_open`.
void open_scripts(World& world, Game& game);
/// Loads again each whose file has changed, and lets the game go on if there was any. Returns their names.
std::vector<std::string> reload_scripts(World& world, Game& game);

/// While there is one, nothing more runs. Null if there is none.
const ScriptError* script_fault(const World& world);
/// Lets the game go on with the call that failed.
void retry_script_fault(World& world);
/// Lets the game go on without the call that failed.
void skip_script_fault(World& world, Game& game);
/// Throws InputError if the world came from no file, or that no longer opens.
void restart_scene(World& world, Game& game);

} // namespace antipode
