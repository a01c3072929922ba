#pragma once

#include "app/session.hpp"

namespace antipode {

/// Draws all the text and markers that lie over the two views. `layout` is the extrinsic view's.
void show_overlay(const Session& session, const Viewpoint& viewpoint, const Layout* layout,
                  double pixels_per_point);

/// Keys, and what they do, as labelled on the user's keyboard. The most needed come first.
std::vector<std::pair<std::string, std::string>> key_help(const Session& session);

} // namespace antipode
