#pragma once

#include <antipode/antipode.hpp>

/// The game's art: low-polygon meshes with a colour for each face.
namespace demos::courier::models {

using namespace antipode;

Shape pine();
Shape broadleaf(Color leaves);
Shape boulder();
Shape cloud();
Shape cottage(Color roof);
Shape cottage_windows(); ///< They stand where the cottage does.
Shape mill(Color roof);
Shape sails(); ///< They turn about their own z.
Shape letterbox();
Shape bot();
Shape parcel();

} // namespace demos::courier::models
