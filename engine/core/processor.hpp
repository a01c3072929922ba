#pragma once

#include <array>
#include <bit>
#include <cstdint>

// What GCC and Clang offer for speed, and the same in plain C++ for other compilers.
#ifdef __GNUC__

/// For a lambda, after its parameters.
#define ANTIPODE_ALWAYS_INLINE __attribute__((always_inline))

namespace antipode {

/// Two numbers that a processor works on at once.
using DoublePair = double __attribute__((vector_size(16)));

/// Whether any of four floats in `a` exceeds its like in `b`, or any in `c` its like in `d`. It has no branch
/// to guess wrongly.
template <class Four>
[[gnu::always_inline]] inline bool any_exceeds(const Four& a, const Four& b, const Four& c, const Four& d) {
    using Floats = float __attribute__((vector_size(16)));
    const auto exceeds = (std::bit_cast<Floats>(a) > std::bit_cast<Floats>(b)) |
                         (std::bit_cast<Floats>(c) > std::bit_cast<Floats>(d));
    const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(exceeds);
    return (halves[0] | halves[1]) != 0;
}

/// Starts to bring a cache line in. At a `Nearness` of 3 it comes to the nearest cache.
template <int Nearness = 3>
[[gnu::always_inline]] inline void prefetch_line(const void* address) {
    __builtin_prefetch(address, 0, Nearness);
}

} // namespace antipode

#else

#define ANTIPODE_ALWAYS_INLINE

namespace antipode {

struct DoublePair {
    double first;
    double second;

    double operator[](int index) const { return index == 0 ? first : second; }
    DoublePair operator+(const DoublePair& other) const {
        return {first + other.first, second + other.second};
    }
    DoublePair operator*(const DoublePair& other) const {
        return {first * other.first, second * other.second};
    }
    DoublePair operator*(double factor) const { return {first * factor, second * factor}; }
};

template <class Four>
bool any_exceeds(const Four& a, const Four& b, const Four& c, const Four& d) {
    for (int i = 0; i < 4; ++i) {
        if (a[i] > b[i] || c[i] > d[i]) return true;
    }
    return false;
}

template <int Nearness = 3>
void prefetch_line(const void* /*address*/) {}

} // namespace antipode

#endif
