#include <antipode/surfaces/catalogue.hpp>

#include "core/checks.hpp"

#include <algorithm>

namespace antipode {

Catalogue::Catalogue() {
    static const std::vector<SurfaceType> standard{
        sphere(1).type(),   circle(1).type(),           mobius(1, 1).type(), torus(1, 1).type(),
        klein(1, 1).type(), projective_plane(1).type(), genus2(1).type(),
    };
    types_ = standard;
}

void Catalogue::add(SurfaceType type) {
    if (std::ranges::find(types_, type.name, &SurfaceType::name) != types_.end()) {
        refuse("name", in_quotes(type.name), "a name that no other surface has");
    }
    types_.push_back(std::move(type));
}

const SurfaceType& Catalogue::find(const std::string& name) const {
    std::vector<std::string> names;
    for (const SurfaceType& type : types_) {
        if (type.name == name) return type;
        names.push_back(type.name);
    }
    refuse("type", in_quotes(name), one_of(names));
}

} // namespace antipode
