#pragma once

#include <antipode/error.hpp>
#include <antipode/units.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace antipode {

/// Throws "FIELD: found FOUND; expected EXPECTED", the form that every complaint about input takes.
[[noreturn]] void refuse(std::string_view field, std::string_view found, std::string_view expected);

void require_in(std::string_view field, double value, Range allowed);
void require_in(std::string_view field, const Vec3& value, Range allowed);

/// Runs `work`, and puts `prefix` before the message of any InputError from it.
template <class Work>
decltype(auto) prefix_errors(std::string_view prefix, const Work& work) {
    try {
        return work();
    } catch (const InputError& error) {
        throw InputError(std::string(prefix) + error.what());
    }
}

/// Only A to Z change.
std::string with_lower_case(std::string text);

/// A user's text made fit for a one-line message: quoted, escaped and cut short.
std::string in_quotes(std::string_view text);

/// `"a", "b" or "c"`.
std::string one_of(const std::vector<std::string>& choices);

/// `; did you mean "that"?`, for the candidate that `word` may be a slip of the hand for, or a longer or
/// shorter form of. Empty if none is near.
std::string suggestion(std::string_view word, const std::vector<std::string>& candidates);

} // namespace antipode
