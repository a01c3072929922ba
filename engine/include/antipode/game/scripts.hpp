#pragma once

#include <antipode/error.hpp>

#include <string>
#include <vector>

namespace antipode {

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

} // namespace antipode
