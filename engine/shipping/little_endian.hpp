#pragma once

#include <cstddef>
#include <initializer_list>
#include <string>

namespace antipode::shipping {

/// Each number in `width` bytes, the lowest first.
inline std::string little_endian(std::size_t width, std::initializer_list<std::size_t> numbers) {
    std::string bytes;
    for (std::size_t number : numbers) {
        for (std::size_t i = 0; i < width; ++i, number >>= 8U) bytes += static_cast<char>(number & 0xffU);
    }
    return bytes;
}

inline void overwrite(std::string& bytes, std::size_t at, const std::string& part) {
    bytes.replace(at, part.size(), part);
}

inline std::size_t rounded_up(std::size_t size, std::size_t unit) {
    return (size + unit - 1) / unit * unit;
}

/// With zeros, to a multiple of `unit`.
inline std::string padded(std::string bytes, std::size_t unit) {
    bytes.resize(rounded_up(bytes.size(), unit));
    return bytes;
}

} // namespace antipode::shipping
