#pragma once

#include <cstdint>
#include <string_view>

namespace antipode {

/// Scrambles a number, so that those near it give unrelated ones. It is the last stage of SplitMix64.
constexpr std::uint64_t scrambled_bits(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31U);
}

/// FNV-1a. Users' files are named by it, so unlike std::hash it is the same in every release.
constexpr std::uint64_t lasting_hash(std::string_view text) {
    std::uint64_t hash = 0xcbf29ce484222325U;
    for (const char byte : text) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3U;
    return hash;
}

} // namespace antipode
