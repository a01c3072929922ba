// Frozen: see main.cpp.
#pragma once

#include <antipode/error.hpp>
#include <antipode/units.hpp>

#include <cmath>
#include <filesystem>
#include <source_location>
#include <type_traits>

namespace released {

using namespace antipode;

void use_geometry();
void use_surfaces();
void use_assets(const std::filesystem::path& folder);
void use_world(const std::filesystem::path& folder);
void use_app();
void use_experimental();

/// Reports the caller's line if `holds` is false, and goes on.
void check(bool holds, std::source_location where = std::source_location::current());

inline bool about(double a, double b, double tolerance = 1e-6) {
    return std::abs(a - b) <= tolerance;
}

inline bool about(const Vec3& a, const Vec3& b, double tolerance = 1e-6) {
    return about(a.x, b.x, tolerance) && about(a.y, b.y, tolerance) && about(a.z, b.z, tolerance);
}

template <class Call>
bool is_refused(const Call& call) {
    try {
        call();
    } catch (const InputError&) {
        return true;
    }
    return false;
}

/// Stops compiling if one of the functions gains an overload, as `std::mem_fn(&Entity::name)` would.
template <class... Pointers>
void take_addresses(Pointers... pointers) {
    check(((pointers != nullptr) && ...));
}

/// Makes the linker find a function of exactly this type, without calling it.
template <class Function>
void link_to(Function* function) {
    Function* const volatile kept = function;
    check(kept != nullptr);
}

template <class Type>
void copy_and_move(const Type& value) {
    Type copy = value;
    Type moved = std::move(copy);
    copy = value;
    moved = std::move(copy);
}

template <class... Types>
constexpr bool are_copyable =
    ((std::is_copy_constructible_v<Types> && std::is_copy_assignable_v<Types>) && ...);

/// A visitor that takes only the listed types, with no conversions, and gives the position of the one it got.
template <class... Types>
struct PositionAmong {
    template <class Type>
        requires(std::is_same_v<Type, Types> || ...)
    int operator()(const Type& /*value*/) const {
        int position = 0;
        for (const bool same : {std::is_same_v<Type, Types>...}) {
            if (same) break;
            ++position;
        }
        return position;
    }
};

} // namespace released
