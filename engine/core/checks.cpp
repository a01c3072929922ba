#include "core/checks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <numeric>

namespace antipode {
namespace {

constexpr std::size_t longest_quote = 80; // bytes

std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 1; j < row.size(); ++j) {
            const std::size_t substitution = diagonal + (letter == b[j - 1] ? 0 : 1);
            diagonal = row[j];
            row[j] = std::min({substitution, row[j] + 1, row[j - 1] + 1});
        }
    }
    return row.back();
}

} // namespace

void refuse(std::string_view field, std::string_view found, std::string_view expected) {
    throw InputError(fmt::format("{}: found {}; expected {}", field, found, expected));
}

void require_in(std::string_view field, double value, Range allowed) {
    if (allowed.contains(value)) return;
    refuse(field, fmt::format("{}", value),
           fmt::format("a number from {:g} to {:g}", allowed.min, allowed.max));
}

void require_in(std::string_view field, const Vec3& value, Range allowed) {
    for (int axis = 0; axis < 3; ++axis) {
        if (!allowed.contains(value[axis])) {
            require_in(fmt::format("{}[{}]", field, axis), value[axis], allowed);
        }
    }
}

std::string in_quotes(std::string_view text) {
    return fmt::format("{:?}{}", text.substr(0, longest_quote), text.size() > longest_quote ? "..." : "");
}

std::string one_of(const std::vector<std::string>& choices) {
    std::string list;
    for (std::size_t i = 0; i < choices.size(); ++i) {
        if (i > 0) list += i + 1 == choices.size() ? " or " : ", ";
        list += in_quotes(choices[i]);
    }
    return list;
}

std::string nearest_word(std::string_view word, const std::vector<std::string>& candidates) {
    std::string nearest;
    std::size_t fewest = SIZE_MAX;
    for (const std::string& candidate : candidates) {
        const std::size_t edits =
            edit_distance(word.substr(0, longest_quote), candidate.substr(0, longest_quote));
        if (edits < fewest) {
            fewest = edits;
            nearest = candidate;
        }
    }
    return nearest;
}

} // namespace antipode
