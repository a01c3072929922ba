#include "core/checks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <locale>
#include <numeric>

namespace antipode {
namespace {

constexpr std::size_t longest_quote = 80; // bytes

/// How many letters must be added, dropped, changed or swapped with their neighbour.
std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> before(b.size() + 1);
    std::vector<std::size_t> last(b.size() + 1);
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (std::size_t i = 0; i < a.size(); ++i) {
        std::swap(before, last);
        std::swap(last, row);
        row[0] = i + 1;
        for (std::size_t j = 0; j < b.size(); ++j) {
            row[j + 1] = std::min({last[j] + (a[i] == b[j] ? 0 : 1), last[j + 1] + 1, row[j] + 1});
            if (i > 0 && j > 0 && a[i] == b[j - 1] && a[i - 1] == b[j]) {
                row[j + 1] = std::min(row[j + 1], before[j - 1] + 1);
            }
        }
    }
    return row.back();
}

std::string in_lower_case(std::string_view word) {
    return with_lower_case(std::string(word.substr(0, longest_quote)));
}

/// As "lat" is of "latitude", but not of "later".
bool is_short_for(const std::string& part, const std::string& whole) {
    return part.size() >= 3 && whole.starts_with(part) && (part.size() > 3 || whole.size() > 5);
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

std::string with_lower_case(std::string text) {
    for (char& letter : text) letter = std::tolower(letter, std::locale::classic());
    return text;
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

std::string suggestion(std::string_view word, const std::vector<std::string>& candidates) {
    const std::string wanted = in_lower_case(word);
    std::string nearest;
    std::size_t fewest = SIZE_MAX;
    for (const std::string& candidate : candidates) {
        const std::string offered = in_lower_case(candidate);
        const std::size_t edits = edit_distance(wanted, offered);
        const bool is_near = 3 * edits <= std::max(wanted.size(), offered.size()) ||
                             is_short_for(wanted, offered) || is_short_for(offered, wanted);
        if (is_near && edits < fewest) {
            fewest = edits;
            nearest = candidate;
        }
    }
    return nearest.empty() ? "" : fmt::format("; did you mean {}?", in_quotes(nearest));
}

} // namespace antipode
