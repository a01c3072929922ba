#pragma once

#include <antipode/assets/shape.hpp>

#include <functional>

namespace antipode {

/// Hears of each other file that a model needs, before that is read.
using PartListener = std::function<void(const std::filesystem::path&)>;

/// As `model`, at a scale of 1.
Shape read_model(const std::filesystem::path& file, const PartListener& on_part);

} // namespace antipode
