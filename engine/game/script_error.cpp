#include <antipode/game/scripts.hpp>

#include <fmt/format.h>

namespace antipode {
namespace {

std::string with_stack(std::string reason, const std::vector<ScriptError::Call>& stack) {
    for (const auto& [file, line, function] : stack) {
        reason += fmt::format("\n  at {}:{}{}{}", file, line, function.empty() ? "" : " in ", function);
    }
    return reason;
}

} // namespace

ScriptError::ScriptError(const std::string& reason, std::vector<Call> stack)
    : InputError(with_stack(reason, stack)), reason_(reason), stack_(std::move(stack)) {}

} // namespace antipode
