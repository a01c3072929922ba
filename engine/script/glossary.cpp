#include "script/glossary.hpp"

#include <fmt/format.h>

namespace antipode::scripting {

Glossary::Entry::Entry(const About& about, std::string type_name)
    : name(about.key), type(std::move(type_name)),
      help(*about.unit == 0 ? about.help : fmt::format("{} In {}.", about.help, about.unit)) {}

std::string list_type(const std::string& item) {
    return item.find('|') == std::string::npos ? item + "[]" : "(" + item + ")[]";
}

std::string last_type_in(std::string_view signature) {
    signature.remove_prefix(signature.rfind("antipode::"));
    signature = signature.substr(0, signature.find_first_of(";]>"));
    return std::string(signature.substr(signature.rfind(':') + 1));
}

} // namespace antipode::scripting
