#pragma once

#include <string>
#include <vector>

/// How scene files spell each enumeration, in the order of its values.
namespace antipode::words {

inline const std::vector<std::string> bodies{"static", "kinematic", "dynamic", "character", "projectile"};
inline const std::vector<std::string> shapes{"box",  "cylinder", "ball",
                                             "cone", "mesh",     "model"}; // a model is a mesh
inline const std::vector<std::string> optics{"exact", "flat"};

} // namespace antipode::words
