#include "entities/user_data.hpp"

#include "core/checks.hpp"
#include "core/json.hpp"

#include <antipode/limits.hpp>

namespace antipode {

void check_user_text(const std::string& name, const std::string& data) {
    try {
        if (!name.empty()) Json(name).dump();
    } catch (const Json::type_error&) {
        refuse("name", in_quotes(name), "UTF-8 text");
    }
    constexpr std::size_t levels_above = 3; // in a save: the scene, its entities, the entity
    if (!data.empty())
        prefix_errors("data: ", [&] { return parse_json(data, limits::nesting - levels_above); });
}

} // namespace antipode
