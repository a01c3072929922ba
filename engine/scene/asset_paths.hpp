#pragma once

#include "core/json.hpp"

#include <antipode/entities/entity_def.hpp>

#include <functional>
#include <map>

namespace antipode {

/// The paths by which a save names its images, sounds and models.
class AssetPaths {
public:
    explicit AssetPaths(std::filesystem::path save) : save_(std::move(save)) {}

    /// An image or a sound that has no file is given one beside the save.
    std::string of(const Image& image);
    std::string of(const Sound& sound);

    /// Throws InputError if the file is gone, since the save would not open.
    std::string of_file(const std::filesystem::path& file);

    std::string of_folder(const std::filesystem::path& folder) const;

    /// Makes the paths of a valid scene's assets start at the save, and not at `folder`.
    void redirect(Json& scene, const std::filesystem::path& folder);
    /// The same for the text of its prefabs.
    std::string in_prefabs(const std::string& prefabs, const std::filesystem::path& folder);

    bool has_new_files() const { return !new_files_.empty(); }
    /// Writes the files that were given out.
    void write_new_files() const;

private:
    std::string of_asset(const void* asset, const std::filesystem::path& source, const char* extension,
                         const std::function<std::string()>& encode);

    std::filesystem::path save_;
    std::map<const void*, std::string> of_assets_;
    std::map<std::string, std::string> of_files_;
    std::map<std::string, std::string> new_files_; ///< Each one's bytes, by its name.
};

} // namespace antipode
