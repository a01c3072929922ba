#pragma once

#include "scene/document.hpp"

#include <antipode/world/world.hpp>

#include <functional>
#include <map>

/// The names of a scene's entities, and where they are mentioned.
namespace antipode::edits {

/// Gives names that no entity has: "rock", "rock 2" and so on.
class Namer {
public:
    explicit Namer(const World& world) : world_(world) {}

    std::string fresh(std::string name);

private:
    const World& world_;
    std::set<std::string> given_;
    std::map<std::string, int> last_counts_; ///< By stem.
};

/// From old names to new ones.
using Renaming = std::map<std::string, std::string>;

/// Each to itself.
Renaming names_of(const Json& entities);

/// The new name for an entity, or for a member of its prefab, such as "house/door". Empty if it has none.
std::optional<std::string> renamed(const Renaming& renaming, const std::string& name);

/// The paths, within an entity, of the names that it mentions: its parent, its goals and its behaviours'
/// targets.
std::vector<JsonPath> mentions_in(const Json& entity);

/// Calls `visit` with the path of each name that is mentioned in the scene and is among these, and its new
/// one.
void for_each_mention(const Document& document, const Renaming& renaming,
                      const std::function<void(const JsonPath&, const std::string&)>& visit);

} // namespace antipode::edits
