#pragma once

#include "entities/components.hpp"
#include "entities/ground_properties.hpp"
#include "scene/asset_paths.hpp"
#include "scene/properties.hpp"
#include "scene/spelling.hpp"
#include "world/properties.hpp"

#include <set>

namespace antipode {

/// Writes properties for a save, by their tables, and gathers the meshes that they name.
class Speller {
public:
    Speller(const Surface& surface, AssetPaths& paths) : surface_(surface), paths_(paths) {}

    template <Tabled Owner>
    Object& add_properties(Object& object, const Owner& owner) {
        for_each_property<Owner>([&](const auto& row) {
            if (is_written(row.about, owner.*row.member, usual<Owner>().*row.member)) {
                object.add_json(row.about.key, spell(row.about, owner.*row.member));
            }
        });
        return object;
    }

    template <Tabled Owner>
    std::string spell_whole(const Owner& owner) {
        Object object;
        return add_properties(object, owner).on_one_line();
    }

    std::string spell_shape(const Shape& shape);

    /// Unless the name is taken.
    void add_mesh(const std::string& name, const MeshDef& mesh);
    const Object& meshes() const { return meshes_; }

private:
    template <class Value>
    static bool is_written(const About& about, const Value& value, const Value& usual) {
        if constexpr (Optional<Value>) {
            return value.has_value();
        } else if constexpr (List<Value>) {
            return about.presence != Presence::optional || !value.empty();
        } else {
            return about.presence != Presence::optional || value != usual;
        }
    }

    template <class Value>
    std::string spell(const About& about, const Value& value) {
        if constexpr (Optional<Value>) {
            return spell(about, *value);
        } else if constexpr (List<Value>) {
            std::string list = "[";
            for (const auto& item : value) {
                list.append(list.size() > 1 ? ", " : "").append(spell(about, item));
            }
            return list + "]";
        } else if constexpr (std::same_as<Value, ScriptDef>) {
            return value.parameters.empty() ? spelt(value.name) : spell_whole(value);
        } else if constexpr (Tabled<Value>) {
            return spell_whole(value);
        } else if constexpr (std::is_enum_v<Value>) {
            return spelt(word_for(value));
        } else if constexpr (std::same_as<Value, Image> || std::same_as<Value, Sound>) {
            return spelt(paths_.of(value));
        } else if constexpr (std::same_as<Value, MusicFile>) {
            return spelt(paths_.of_file(value.file()));
        } else if constexpr (std::same_as<Value, Shape>) {
            return spell_shape(value);
        } else if constexpr (std::same_as<Value, Place>) {
            return spelt_place(surface_, value);
        } else if constexpr (std::same_as<Value, std::string>) {
            return about.is_json ? compact_json(value, SIZE_MAX) : spelt(value);
        } else {
            return spelt(value);
        }
    }

    const Surface& surface_;
    AssetPaths& paths_;
    std::map<const MeshDef*, std::string> mesh_names_;
    std::set<std::string> taken_names_;
    Object meshes_;
};

} // namespace antipode
