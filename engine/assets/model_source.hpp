#pragma once

#include "assets/model.hpp"

#include <map>
#include <variant>

namespace antipode {

/// A running total that is refused once it passes a limit.
class Allowance {
public:
    Allowance(std::string_view what, std::uint64_t limit) : what_(what), limit_(limit) {}

    void spend(std::uint64_t amount);

private:
    std::string_view what_;
    std::uint64_t limit_;
    std::uint64_t spent_ = 0;
};

/// What the readers of all formats share: the files that a model names, its images and its warnings.
class ModelSource {
public:
    /// A model cannot do without its colour maps. It loses any other with a warning.
    enum class MapUse : std::uint8_t { color, other };

    /// For a model in memory, which has no other files.
    ModelSource();
    ModelSource(std::filesystem::path file, PartListener on_part);

    /// Empty for a model in memory.
    const std::filesystem::path& file() const { return file_; }

    /// The file that the model calls `name`, which may be missing. It is tried as it stands, then as a URI,
    /// and then beside the model.
    std::filesystem::path find(const std::string& name);
    /// The same, for a file that is about to be read.
    std::filesystem::path part(const std::string& name);

    /// Calls `decode` only the first time for each `key`. Messages begin with `place`.
    std::optional<Image> image(const std::string& key, const std::string& place, MapUse use,
                               const std::function<Image()>& decode);
    std::optional<Image> image_file(const std::string& name, const std::string& place, MapUse use);

    void warn(std::string warning);
    const std::vector<std::string>& warnings() const { return warnings_; }

private:
    std::filesystem::path file_;
    PartListener on_part_;
    std::map<std::string, std::variant<std::string, Image>> images_; ///< Or why there is none.
    Allowance color_pixels_;
    Allowance other_pixels_;
    std::vector<std::string> warnings_;
};

/// Without the mark that some editors put at the start of UTF-8 text.
std::string_view without_bom(std::string_view text);

/// A library's message, made to fit in one line.
std::string on_one_line(std::string message);

} // namespace antipode
