#pragma once

#include <antipode/shipping/export.hpp>

namespace demos {

/// Returns an exit status, or throws an antipode::Error.
int export_command(const antipode::ExportOptions& options);

} // namespace demos
