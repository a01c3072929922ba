#include "shipping/windows_program.hpp"

#include "core/checks.hpp"
#include "core/files.hpp"
#include "shipping/little_endian.hpp"
#include "shipping/windows_resources.hpp"

namespace antipode::shipping {
namespace {

/// Where the fields of a PE32+ file lie, from its signature.
namespace pe {

constexpr std::size_t section_count = 6;
constexpr std::size_t optional_header_size = 20;
constexpr std::size_t optional_header = 24;
constexpr std::size_t section_alignment = optional_header + 32;
constexpr std::size_t file_alignment = optional_header + 36;
constexpr std::size_t image_size = optional_header + 56;
constexpr std::size_t headers_size = optional_header + 60;
constexpr std::size_t checksum = optional_header + 64;
constexpr std::size_t resource_table = optional_header + 128;

} // namespace pe

} // namespace

// The resources go in a section after the last, so nothing in the program moves.
std::string windows_program(const std::filesystem::path& runtime, const GameDef& game) {
    const std::filesystem::path file = runtime / "runtime.exe";
    std::string program = read_file(file);
    const auto require = [&](bool is_sound) {
        if (!is_sound) refuse(file.string(), "a damaged file", "the runtime for Windows");
    };
    const auto number_at = [&](std::size_t at, std::size_t width = 4) {
        require(at < program.size() && width <= program.size() - at);
        std::size_t number = 0;
        while (width-- > 0) number = number << 8U | static_cast<unsigned char>(program[at + width]);
        return number;
    };
    const std::size_t start = number_at(0x3c);
    require(number_at(start) == 0x4550 && number_at(start + pe::optional_header, 2) == 0x20b);

    constexpr std::size_t header_size = 40;
    constexpr std::size_t largest_unit = 0x10000;
    const std::size_t count = number_at(start + pe::section_count, 2);
    const std::size_t header =
        start + pe::optional_header + number_at(start + pe::optional_header_size, 2) + count * header_size;
    const std::size_t file_unit = number_at(start + pe::file_alignment);
    const std::size_t memory_unit = number_at(start + pe::section_alignment);
    require(file_unit > 0 && file_unit <= memory_unit && memory_unit <= largest_unit);
    require(header > start + pe::resource_table + 8 &&
            header + header_size <= std::min(number_at(start + pe::headers_size), program.size()));

    const std::size_t address = rounded_up(number_at(start + pe::image_size), memory_unit);
    const std::string section = resource_section(game, read_file(runtime / "windows.manifest"), address);
    program = padded(std::move(program), file_unit);
    constexpr std::size_t readable_data = 0x40000040;
    overwrite(program, header,
              padded(".rsrc", 8) +
                  little_endian(4, {section.size(), address, rounded_up(section.size(), file_unit),
                                    program.size(), 0, 0, 0, readable_data}));
    overwrite(program, start + pe::section_count, little_endian(2, {count + 1}));
    overwrite(program, start + pe::image_size,
              little_endian(4, {rounded_up(address + section.size(), memory_unit)}));
    overwrite(program, start + pe::checksum, little_endian(4, {0})); // only drivers need one
    overwrite(program, start + pe::resource_table, little_endian(4, {address, section.size()}));
    return program + padded(section, file_unit);
}

} // namespace antipode::shipping
