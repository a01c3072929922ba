#pragma once

#include <antipode/color.hpp>
#include <antipode/units.hpp>

#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace antipode {

/// Eight-bit RGBA pixels, top row first. Immutable, and cheap to copy: copies share their pixels.
class Image {
public:
    /// `rgba` holds four bytes for each pixel.
    Image(Size size, std::vector<std::uint8_t> rgba);

    /// PNG or JPEG. Throws an InputError that names the file if it is missing, damaged or too large.
    static Image load(const std::filesystem::path& file);

    /// The same for a file's bytes, such as those embedded in a program.
    static Image decode(std::string_view bytes);

    /// The bytes of a PNG file, with no alpha channel if every pixel is opaque.
    std::string encode_png() const;

    /// Writes a PNG file atomically.
    void save(const std::filesystem::path& file) const;

    Size size() const;
    std::span<const std::uint8_t> rgba() const;
    Color pixel(int x, int y) const;
    double grey(int x, int y) const; ///< From 0 to 1, with 16 bits if it was decoded from them.
    bool is_opaque() const;

    /// The absolute path that it was loaded from; empty if it was made in memory.
    const std::filesystem::path& file() const;

    /// True for copies of one image.
    bool operator==(const Image&) const = default;

private:
    struct Data;
    std::shared_ptr<Data> data_;
};

} // namespace antipode
