#pragma once

#include "shipping/contents.hpp"

#include <antipode/shipping/export.hpp>

namespace antipode::shipping {

/// The folder that is given, or else the target's that was built or installed with this program. Throws an
/// Error that says how to get one, unless it is there and whole.
std::filesystem::path find_runtime(ExportTarget target, const std::filesystem::path& given);

Contents contents_of_runtime(const std::filesystem::path& folder);

} // namespace antipode::shipping
