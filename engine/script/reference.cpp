// The annotations for the Lua language server, and the reference page. Both are made from the Api.
#include "core/embedded.hpp"
#include "script/objects.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace antipode {
namespace scripting {
namespace {

/// The names that stand for several of Lua's types.
const std::vector<std::pair<std::string, std::string>> unions{{"Location", "Entity|Place|Offset|XY|LatLon"},
                                                              {"Shape", "Mesh|table"},
                                                              {"Image", "string|Pixels"},
                                                              {"Sound", "string|Samples"}};

struct Described {
    const Function* function;
    std::vector<std::pair<std::string, std::string>> arguments; ///< Names and types, without "self".
    std::string result;
};

/// All that the Api has, with the types that it mentions.
struct Account {
    Glossary glossary;
    std::map<const Class*, std::vector<Described>> functions;
    std::map<const Class*, std::vector<Glossary::Entry>> fields;

    Account() {
        glossary.define_words("Button", button_words());
        type_name(glossary, Tag<Definition>());
        type_name(glossary, Tag<ui::MenuPage>());
        add(api().globals);
        add(api().callbacks);
        for (const Class& type : api().classes) add(type);
    }

    void add(const Class& type) {
        std::vector<Glossary::Entry>& entries = fields[&type];
        for (const Member& field : type.fields) {
            entries.emplace_back(*field.about, field.kind->name(glossary));
        }
        std::vector<Described>& listed = functions[&type];
        for (const Function& function : type.functions) {
            if (function.name.starts_with("__")) continue;
            const Signature signature = function.signature(glossary);
            Described& described = listed.emplace_back(Described{&function, {}, signature.result});
            for (std::size_t i = function.self_key != nullptr ? 1 : 0; i < function.arguments.size(); ++i) {
                described.arguments.emplace_back(function.arguments[i], signature.arguments[i]);
            }
        }
    }
};

/// "number?" is "number".
std::string plain_type(std::string type) {
    if (type.ends_with('?')) type.pop_back();
    return type;
}

std::string as_argument(const std::string& type) {
    const std::string plain = plain_type(type);
    if (plain == "Vector") return "Vector|number[]";
    return plain == "Place" ? "Location" : plain;
}

std::string annotate_function(const std::string& holder, const Described& described) {
    std::string text = fmt::format("\n---{}\n", described.function->help);
    std::vector<std::string> names;
    for (const auto& [name, type] : described.arguments) {
        const bool may_be_left_out = (type.ends_with('?') || type == "any") && name != "...";
        text += fmt::format("---@param {}{} {}\n", name, may_be_left_out ? "?" : "", as_argument(type));
        names.push_back(name);
    }
    if (!described.result.empty()) text += fmt::format("---@return {}\n", described.result);
    return text +
           fmt::format("function {}{}({}) end\n", holder, described.function->name, fmt::join(names, ", "));
}

/// Nearly every key may be left out of what is given, and is there in what is returned.
std::string annotate_record(const std::string& name, const std::vector<Glossary::Entry>& fields,
                            bool is_result) {
    std::string text = fmt::format("\n---@class {}\n", name);
    for (const auto& [key, type, help] : fields) {
        const char* const option = type.ends_with('?') ? "|false" : "";
        text += is_result ? fmt::format("---@field {} {} {}\n", key, type, help)
                          : fmt::format("---@field {}? {}{} {}\n", key, as_argument(type), option, help);
    }
    return text;
}

std::string annotate_class(const Account& account, const Class& type) {
    std::string text = fmt::format("\n---{}\n---@class {}\n", type.help, type.name);
    for (const auto& [key, field_type, help] : account.fields.at(&type)) {
        text += fmt::format("---@field {} {} {}\n", key, field_type, help);
    }
    for (const Class& part : api().classes) {
        if (type.global == "game" && part.global.starts_with("game.")) {
            text += fmt::format("---@field {} {} {}\n", part.global.substr(part.global.find('.') + 1),
                                part.name, part.help);
        }
    }
    if (type.name == "Vector") {
        text +=
            "---@field x number\n---@field y number\n---@field z number\n---@field [integer] number\n"
            "---@operator add(Vector|number[]): Vector\n---@operator sub(Vector|number[]): Vector\n"
            "---@operator mul(number): Vector\n---@operator div(number): Vector\n---@operator unm: Vector\n";
    }
    const bool is_global = !type.global.empty() && type.global.find('.') == std::string::npos;
    const std::string& holder = is_global ? type.global : type.name;
    text += fmt::format("{}{} = {{}}\n", is_global ? "" : "local ", holder);
    for (const Described& function : account.functions.at(&type)) {
        text += annotate_function(holder + ":", function);
    }
    return text;
}

/// Whether any function takes it, by itself or inside another.
bool is_given(const Account& account, const std::string& record) {
    const auto mentions = [&](const std::string& type) { return type.find(record) != std::string::npos; };
    for (const auto& [type, functions] : account.functions) {
        for (const Described& function : type == &api().callbacks ? std::vector<Described>() : functions) {
            if (std::ranges::any_of(function.arguments,
                                    [&](const auto& one) { return mentions(one.second); })) {
                return true;
            }
        }
        if (std::ranges::any_of(account.fields.at(type),
                                [&](const auto& one) { return mentions(one.type); })) {
            return true;
        }
    }
    return std::ranges::any_of(account.glossary.records,
                               [&](const auto& other) {
                                   return std::ranges::any_of(
                                       other.second, [&](const auto& field) { return mentions(field.type); });
                               }) ||
           record == "XY" || record == "LatLon";
}

std::string in_cell(const std::string& type) {
    std::string text;
    for (const char letter : type) text += letter == '|' ? std::string(" or ") : std::string{letter};
    return text;
}

std::string field_rows(const std::vector<Glossary::Entry>& fields) {
    std::string text = fields.empty() ? "" : "\n| Key | Type | |\n|---|---|---|\n";
    for (const auto& [key, type, help] : fields) {
        text += fmt::format("| `{}` | {} | {} |\n", key, in_cell(plain_type(type)), help);
    }
    return text;
}

std::string page_section(const Account& account, const Class& type) {
    std::string text =
        fmt::format("\n## {}\n\n{}\n", type.global.empty() ? type.name : type.global, type.help);
    text += field_rows(account.fields.at(&type));
    if (!account.functions.at(&type).empty()) text += "\n| Call | Gives | |\n|---|---|---|\n";
    for (const auto& [function, arguments, result] : account.functions.at(&type)) {
        std::vector<std::string> typed;
        typed.reserve(arguments.size());
        for (const auto& [name, argument] : arguments) {
            typed.push_back(argument == "any" ? name : name + ": " + in_cell(argument));
        }
        text += fmt::format("| `{}({})` | {} | {} |\n", function->name, fmt::join(typed, ", "),
                            in_cell(result), function->help);
    }
    if (!type.left_out.empty()) text += "\nOnly C++ has these.\n\n| Function | Why |\n|---|---|\n";
    for (const auto& [name, reason] : type.left_out) text += fmt::format("| `{}` | {} |\n", name, reason);
    return text;
}

/// Its opening comment, and its parameters as it declares them.
std::string behaviour_section(const std::string& name) {
    const std::string_view source = embedded_file(name + ".lua");
    std::string about(source.substr(0, source.find("\n\n")));
    for (std::size_t at = 0; (at = about.find("-- ", at)) != std::string::npos;) about.erase(at, 3);
    const std::size_t start = source.find("parameters = {");
    return fmt::format("\n### {}\n\n{}\n\n```lua\n{}\n}}\n```\n", name, about,
                       source.substr(start, source.find("\n}", start) - start));
}

} // namespace
} // namespace scripting

std::string script_annotations() {
    using namespace scripting;
    const Account account;
    std::string text = "---@meta\n-- What Antipode's scripts can call, for the Lua language server. "
                       "`antipode annotations` prints it.\n"
                       "\n---In an entity's script, that entity.\n---@type Entity\nself = nil\n";
    for (const auto& [name, types] : unions) text += fmt::format("\n---@alias {} {}\n", name, types);
    for (const auto& [name, words] : account.glossary.choices) {
        text += fmt::format("\n---@alias {} \"{}\"{}\n", name, fmt::join(words, "\"|\""),
                            name == "Button" ? "|string" : "");
    }
    for (const auto& [name, fields] : account.glossary.records) {
        text += annotate_record(name, fields, !is_given(account, name));
    }
    for (const Class& type : api().classes) text += annotate_class(account, type);
    for (const Described& function : account.functions.at(&api().globals)) {
        text += annotate_function("", function);
    }
    return text;
}

std::string script_reference() {
    using namespace scripting;
    const Account account;
    std::string text = "# Script reference\n\nAll that a script can use. [Scripts](scripts.md) explains how "
                       "they work. A type with `?` may be nil.\n"
                       "`antipode annotations --markdown` writes this page.\n";
    text += page_section(account, api().callbacks);
    text += "\nThe scene's own script can have those from `on_enter` down for every entity. It is given that "
            "entity first:\n"
            "`on_enter(trigger, visitor)`.\n";
    text += page_section(account, api().globals);
    for (const Class& type : api().classes) text += page_section(account, type);
    text += "\n## Ready behaviours\n\nEach is shown with its parameters and their defaults. A pick-up, goal, "
            "switch or checkpoint makes\nits entity a trigger. On a body that falls, it adds a trigger as a "
            "child.\n";
    for (const std::string& name : behaviour_names()) text += behaviour_section(name);
    text += "\n## Tables\n\nA Shape is a table as in a [scene](scenes.md), and an Image or a Sound is a "
            "file's name. A Location is\n"
            "an Entity, a Place, an Offset, an XY or a LatLon. Any Location will do for a Place.\n";
    for (const auto& [name, fields] : account.glossary.records) {
        text += fmt::format("\n### {}\n{}", name, field_rows(fields));
    }
    text += "\n## Words\n\nA Button is named by its place on a US keyboard. A capital letter means the key "
            "with that label.\n\n| Type | Values |\n|---|---|\n";
    for (const auto& [name, words] : account.glossary.choices) {
        text += fmt::format("| {} | {} |\n", name, fmt::join(words, ", "));
    }
    return text;
}

} // namespace antipode
