#pragma once

#include <antipode/antipode.hpp>

namespace demos {

enum class Format : std::uint8_t { picture, scene };

/// Throws an InputError if `output` is of another format, or is a file that the world was made from.
/// `scene` is the world's own file, which only a scene may replace.
void check_output(const std::filesystem::path& output, Format format, const std::filesystem::path& scene,
                  const antipode::World& world);

/// These two add a newline. They never throw: `finish_printing` reports trouble.
void print_line(const std::string& text);
void print_warning(const std::string& text);

/// Throws a SystemError unless standard output took all that was printed.
void finish_printing();

} // namespace demos
