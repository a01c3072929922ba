#pragma once

#include "core/json.hpp"

namespace antipode::scripting {

/// What a script says of itself. It is read from the text, and nothing is run.
struct Declaration {
    struct Parameter {
        std::string name;
        Json usual;       ///< Null unless it is written as a plain value, a `vector` or a table of those.
        std::string help; ///< The comment on its line.
    };

    std::string about; ///< Its opening comment.
    std::vector<Parameter> parameters;
};

Declaration declaration_in(std::string_view source);

} // namespace antipode::scripting
