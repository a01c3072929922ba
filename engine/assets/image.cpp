#include <antipode/assets/image.hpp>

#include "core/checks.hpp"
#include "core/files.hpp"
#include "core/safe_write.hpp"

#include <antipode/limits.hpp>

#include <fmt/format.h>
#include <stb_image.h>
#include <stb_image_write.h>

#include <cerrno>

namespace antipode {
namespace {

/// The size of the pixels in bytes.
std::size_t checked_bytes(Size size) {
    const Range side{1, limits::image_side};
    if (!side.contains(size.width) || !side.contains(size.height)) {
        refuse("image size", fmt::format("{}x{}", size.width, size.height),
               fmt::format("1 to {} pixels a side", side.max));
    }
    return 4 * static_cast<std::size_t>(size.width) * static_cast<std::size_t>(size.height);
}

} // namespace

struct Image::Data {
    Size size;
    std::vector<std::uint8_t> rgba;
    bool is_opaque;
    std::filesystem::path file{};
    std::vector<std::uint16_t> fine_grey{}; ///< These two are empty unless it came with 16 bits.
    std::string fine_png{};
};

Image::Image(Size size, std::vector<std::uint8_t> rgba) {
    if (rgba.size() != checked_bytes(size)) {
        refuse("rgba", fmt::format("{} bytes", rgba.size()), "four for each pixel");
    }
    bool opaque = true;
    for (std::size_t alpha = 3; alpha < rgba.size() && opaque; alpha += 4) opaque = rgba[alpha] == 255;
    data_ = std::make_shared<Data>(Data{size, std::move(rgba), opaque});
}

Image Image::load(const std::filesystem::path& file) {
    const std::string bytes = read_file(file);
    Image image = prefix_errors(file.string() + ": ", [&] { return decode(bytes); });
    image.data_->file = std::filesystem::canonical(file);
    return image;
}

Image Image::decode(std::string_view bytes) {
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const auto length = static_cast<int>(std::min(bytes.size(), limits::file_bytes));
    errno = 0;
    const auto damaged = [] {
        check_memory_sufficed();
        return InputError(
            fmt::format("cannot be decoded ({}); expected a PNG or JPEG image", stbi_failure_reason()));
    };
    Size size;
    int channels = 0;
    if (stbi_info_from_memory(data, length, &size.width, &size.height, &channels) == 0) throw damaged();
    const std::size_t count = checked_bytes(size);
    const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels(
        stbi_load_from_memory(data, length, &size.width, &size.height, &channels, 4), stbi_image_free);
    if (!pixels) throw damaged();
    Image image(size, std::vector<std::uint8_t>(pixels.get(), pixels.get() + count));
    if (stbi_is_16_bit_from_memory(data, length) != 0) {
        const std::unique_ptr<stbi_us, decltype(&stbi_image_free)> grey(
            stbi_load_16_from_memory(data, length, &size.width, &size.height, &channels, 1), stbi_image_free);
        if (!grey) throw damaged();
        image.data_->fine_grey.assign(grey.get(), grey.get() + count / 4);
        image.data_->fine_png = bytes;
    }
    return image;
}

std::string Image::encode_png() const {
    if (!data_->fine_png.empty()) return data_->fine_png;
    std::vector<std::uint8_t> rgb;
    const bool opaque = is_opaque();
    for (std::size_t i = 0; i < rgba().size() && opaque; i += 4) {
        rgb.insert(rgb.end(), &rgba()[i], &rgba()[i + 3]);
    }
    std::string png;
    const auto append = [](void* out, void* bytes, int count) {
        static_cast<std::string*>(out)->append(static_cast<const char*>(bytes),
                                               static_cast<std::size_t>(count));
    };
    const std::uint8_t* pixels = opaque ? rgb.data() : rgba().data();
    if (stbi_write_png_to_func(append, &png, size().width, size().height, opaque ? 3 : 4, pixels, 0) == 0) {
        throw SystemError("out of memory while encoding a PNG");
    }
    return png;
}

void Image::save(const std::filesystem::path& file) const {
    write_file_atomically(file, encode_png());
}

bool Image::is_opaque() const {
    return data_->is_opaque;
}
Size Image::size() const {
    return data_->size;
}
std::span<const std::uint8_t> Image::rgba() const {
    return data_->rgba;
}
const std::filesystem::path& Image::file() const {
    return data_->file;
}

Color Image::pixel(int x, int y) const {
    require_in("x", x, {0, size().width - 1.0});
    require_in("y", y, {0, size().height - 1.0});
    const auto* at = &rgba()[4 * static_cast<std::size_t>(y * size().width + x)];
    return {at[0], at[1], at[2]};
}

double Image::grey(int x, int y) const {
    const Color color = pixel(x, y);
    if (!data_->fine_grey.empty()) {
        const int index = y * size().width + x;
        return data_->fine_grey[static_cast<std::size_t>(index)] / 65535.0;
    }
    return (299 * color.r + 587 * color.g + 114 * color.b) / 255'000.0;
}

} // namespace antipode
