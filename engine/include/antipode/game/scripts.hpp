#pragma once

#include <antipode/error.hpp>
#include <antipode/surfaces/catalogue.hpp>

#include <functional>
#include <memory>
#include <optional>

namespace antipode {

class World;
struct Game;
struct ScriptHost;

/// A script has failed. `what` is the reason, and then the stack, with a line for each call.
class ScriptError : public InputError {
public:
    struct Call {
        std::string file; ///< From the game's folder, or the name of a ready behaviour.
        int line = 0;
        std::string function{}; ///< Empty if it has no name.
    };

    ScriptError(const std::string& reason, std::vector<Call> stack);

    /// It begins with the file and the line, if there are any: "game.lua:12: ...".
    const std::string& reason() const { return reason_; }
    const std::vector<Call>& stack() const { return stack_; } ///< The innermost first.

private:
    std::string reason_;
    std::vector<Call> stack_;
};

/// How a Game runs the Lua scripts of whatever world it plays. It does so with no setting up, after its own
/// `update`. `simulate` throws a script's error, and a window shows it and pauses.
///
/// The world holds the scripts' state, so a save or a clone has it. A script that changes the scene assigns
/// to the world.
class Scripts {
public:
    std::optional<Catalogue> catalogue; ///< For the scenes that scripts open. By default, the usual surfaces.
    std::function<void(const std::string&)> print; ///< Takes their lines in place of standard error.

private:
    friend const std::shared_ptr<ScriptHost>& script_host(Game& game);

    /// A copy has nothing in common with its original.
    struct Link {
        Link() = default;
        Link(const Link& /*other*/) {}
        Link(Link&& other) noexcept;
        Link& operator=(Link other) noexcept;
        ~Link() = default;

        std::shared_ptr<ScriptHost> host;
    };
    Link link_;
};

/// Runs a line of Lua with the globals of the scene's script, as the console does, and describes its results.
/// Throws ScriptError, but the game can go on.
std::string evaluate_script(World& world, Game& game, const std::string& line);

/// Compiles every script that the world or its prefabs name, and tries their declarations and parameters on a
/// copy of the world. It calls no callback. Throws ScriptError.
void check_scripts(const World& world);

/// A file that gives the Lua language server completion and checks for all that scripts can call.
std::string script_annotations();
/// The same as a page of Markdown.
std::string script_reference();

} // namespace antipode
