#include "scene/speller.hpp"

#include "assets/person.hpp"
#include "assets/primitive.hpp"

#include <fmt/format.h>

namespace antipode {

void Speller::add_mesh(const std::string& name, const MeshDef& mesh) {
    if (!taken_names_.insert(name).second) return;
    mesh_names_.emplace(&mesh, name);
    meshes_.add_json(name, spelt_mesh(mesh));
}

std::string Speller::spell_shape(const Shape& shape) {
    Object object;
    object.add("type", std::string(shape.kind()));
    if (const std::optional<PersonDef> def = person_def(shape)) {
        return add_properties(object, *def).on_one_line();
    }
    if (const Primitive* primitive = Primitive::of(shape)) {
        using enum Primitive::Measures;
        if (primitive->measures == size) return object.add("size", shape.size()).on_one_line();
        object.add("radius", shape.size().x / 2);
        if (primitive->measures == radius_and_height) object.add("height", shape.size().y);
        return object.on_one_line();
    }
    if (!shape.file().empty()) {
        return object.add("file", paths_.of_file(shape.file())).add("scale", shape.scale()).on_one_line();
    }
    for (std::size_t number = mesh_names_.size() + 1; !mesh_names_.contains(shape.mesh()); ++number) {
        add_mesh(fmt::format("mesh {}", number), *shape.mesh());
    }
    return object.add("mesh", mesh_names_.at(shape.mesh()))
        .add_unless("scale", shape.scale(), 1.0)
        .on_one_line();
}

} // namespace antipode
