#pragma once

#include "assets/model_source.hpp"

#include <antipode/limits.hpp>

#include <set>

namespace antipode::obj {

/// The materials in an OBJ file's MTL files. A file that cannot be read gets a warning.
class Materials {
public:
    /// `libraries` holds what follows each `mtllib`.
    Materials(std::span<const std::string> libraries, ModelSource& source);

    /// Reads its images. One that is in no library is grey.
    MaterialDef find(const std::string& name);

private:
    struct Entry {
        std::string text{};               ///< Its statements, as tinyobjloader spells them.
        std::set<std::string> keywords{}; ///< In lower case. tinyobjloader does not say which it met.
    };

    void add_library(const std::string& name);

    ModelSource& source_;
    std::map<std::string, Entry> entries_;
    std::set<std::filesystem::path> files_;
    bool is_whole_ = true;
    Allowance count_{"materials", limits::model_nodes};
    Allowance bytes_{"bytes in MTL files", limits::file_bytes};
};

} // namespace antipode::obj
