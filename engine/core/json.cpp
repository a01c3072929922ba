#include "core/json.hpp"

#include "core/checks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <clocale>
#include <set>

namespace antipode {
namespace {

/// Builds a document, and refuses what the library's own parser would take in silence.
class Builder final : public nlohmann::json_sax<Json> {
public:
    Builder(std::string_view text, std::size_t deepest, const JsonRules& rules)
        : text_(text), deepest_(deepest), rules_(rules) {}

    Json take() { return std::move(whole_.values.at(0)); }

    bool null() override { return add(nullptr); }
    bool boolean(bool truth) override { return add(truth); }
    bool number_integer(number_integer_t number) override { return add(number); }
    bool number_unsigned(number_unsigned_t number) override { return add(number); }
    bool string(string_t& text) override { return add(text); }
    bool binary(binary_t& /*unused*/) override { return false; }
    bool start_object(std::size_t /*unused*/) override { return open(); }
    bool start_array(std::size_t /*unused*/) override { return open(); }

    bool number_float(number_float_t number, const string_t& digits) override {
        if (rules_.is_own == nullptr || !rules_.is_own(path_)) return add(number);
        std::vector<std::uint8_t> bytes(digits.begin(), digits.end());
        // The parser has put in the locale's decimal point.
        std::ranges::replace(bytes, static_cast<std::uint8_t>(*std::localeconv()->decimal_point),
                             std::uint8_t{'.'});
        return add(Json::binary(std::move(bytes)));
    }

    bool key(string_t& name) override {
        Level& level = levels_.back();
        // Most objects are small, and a set would cost more than it saves.
        constexpr std::size_t few = 16;
        if (level.keys.size() == few) level.seen.insert(level.keys.begin(), level.keys.end());
        const bool is_new = level.keys.size() < few ? std::ranges::count(level.keys, name) == 0
                                                    : level.seen.insert(name).second;
        level.keys.reserve(4);
        level.keys.push_back(path_.back() = name);
        if (!is_new) refuse(where(), "this key twice", "it once");
        return true;
    }

    bool end_array() override { return close(std::move(levels_.back().values)); }

    bool end_object() override {
        // Adding by key would search the object each time, and growing would copy all that it holds.
        Level& level = levels_.back();
        Json::object_t members;
        members.reserve(level.keys.size());
        for (std::size_t i = 0; i < level.keys.size(); ++i) {
            members.emplace_back(std::move(level.keys[i]), std::move(level.values[i]));
        }
        return close(std::move(members));
    }

    bool parse_error(std::size_t position, const std::string& /*unused*/,
                     const Json::exception& error) override {
        const std::string_view before = text_.substr(0, position > 0 ? position - 1 : 0);
        // The parser's message starts with its own error code, and often a position.
        std::string_view cause = error.what();
        const std::size_t detail = cause.find(" - ");
        cause.remove_prefix(detail != std::string_view::npos ? detail + 3 : cause.find("] ") + 2);
        constexpr std::size_t longest = 200;
        const std::string printable =
            Json(cause.substr(0, longest)).dump(-1, ' ', false, Json::error_handler_t::replace);
        throw InputError(fmt::format("line {}: not valid JSON in UTF-8: {}",
                                     std::ranges::count(before, '\n') + 1,
                                     Json::parse(printable).get<std::string>()));
    }

private:
    struct Level {
        std::vector<Json> values;
        std::vector<std::string> keys;
        std::set<std::string> seen;
    };

    bool add(Json value) {
        (levels_.empty() ? whole_ : levels_.back()).values.push_back(std::move(value));
        return true;
    }

    bool open() {
        if (levels_.size() >= deepest_) {
            refuse(where(), "deeper nesting", fmt::format("at most {} levels", deepest_));
        }
        levels_.emplace_back().values.reserve(4);
        path_.emplace_back();
        return true;
    }

    bool close(Json value) {
        levels_.pop_back();
        path_.pop_back();
        if (rules_.is_packed != nullptr && rules_.is_packed(path_)) {
            value = Json::binary(Json::to_cbor(value));
        }
        return add(std::move(value));
    }

    std::string where() const {
        constexpr std::size_t most_shown = 5;
        std::string path;
        for (std::size_t i = 0; i < std::min(levels_.size(), most_shown); ++i) {
            const std::string key = in_quotes(path_[i]);
            path += levels_[i].keys.empty() ? fmt::format("[{}]", levels_[i].values.size())
                                            : (i > 0 ? "." : "") + key.substr(1, key.rfind('"') - 1);
        }
        return levels_.size() > most_shown ? path + "..." : path;
    }

    std::string_view text_;
    std::size_t deepest_;
    JsonRules rules_;
    Level whole_;
    std::vector<Level> levels_;
    std::vector<std::string> path_; ///< The latest key of each level.
};

// NOLINTNEXTLINE(misc-no-recursion): parse_json bounds the depth
void append_json(const Json& json, bool is_spaced, std::string& out) {
    if (!json.is_structured()) {
        out +=
            json.is_binary() ? std::string(json.get_binary().begin(), json.get_binary().end()) : json.dump();
        return;
    }
    out += json.is_object() ? '{' : '[';
    for (auto member = json.begin(); member != json.end(); ++member) {
        if (member != json.begin()) out += is_spaced ? ", " : ",";
        if (json.is_object()) out += json_string(member.key()) + (is_spaced ? ": " : ":");
        append_json(*member, is_spaced, out);
    }
    out += json.is_object() ? '}' : ']';
}

// NOLINTNEXTLINE(misc-no-recursion): parse_json bounds the depth
void append_laid_out(const Json& json, SpreadTest is_spread, std::vector<std::string>& path,
                     std::string& out) {
    if (!json.is_structured() || json.empty() || !is_spread(path, json)) {
        append_json(json, true, out);
        return;
    }
    out += json.is_object() ? '{' : '[';
    for (auto member = json.begin(); member != json.end(); ++member) {
        path.push_back(json.is_object() ? member.key() : "");
        out += (member == json.begin() ? "\n" : ",\n") + std::string(2 * path.size(), ' ');
        if (json.is_object()) out += json_string(member.key()) + ": ";
        append_laid_out(*member, is_spread, path, out);
        path.pop_back();
    }
    out += '\n' + std::string(2 * path.size(), ' ') + (json.is_object() ? '}' : ']');
}

Json parse_with_digits(std::string_view text, std::size_t deepest) {
    return parse_json(text, deepest, {.is_own = [](std::span<const std::string>) { return true; }});
}

} // namespace

Json parse_json(std::string_view text, std::size_t deepest, const JsonRules& rules) {
    constexpr bool ignore_comments = true;
    Builder builder(text, deepest, rules);
    Json::sax_parse(text, &builder, Json::input_format_t::json, true, ignore_comments);
    return builder.take();
}

Json unpacked(const Json& packed) {
    return Json::from_cbor(packed.get_binary());
}

std::string json_text(const Json& json, bool is_spaced) {
    std::string text;
    append_json(json, is_spaced, text);
    return text;
}

std::string laid_out(const Json& json, SpreadTest is_spread) {
    std::vector<std::string> path;
    std::string text;
    append_laid_out(json, is_spread, path, text);
    return text + '\n';
}

std::string json_string(const std::string& text) {
    return Json(text).dump();
}

std::string compact_json(std::string_view text, std::size_t deepest) {
    return json_text(parse_with_digits(text, deepest));
}

std::vector<std::pair<std::string, std::string>> json_members(std::string_view text, std::size_t deepest) {
    const Json json = parse_with_digits(text, deepest);
    std::vector<std::pair<std::string, std::string>> members;
    for (auto member = json.begin(); json.is_structured() && member != json.end(); ++member) {
        members.emplace_back(json.is_object() ? member.key() : "", json_text(*member));
    }
    return members;
}

void check_json(std::string_view text, std::size_t deepest) {
    parse_json(text, deepest);
}

void check_utf8(std::string_view field, const std::string& text) {
    try {
        if (!text.empty()) json_string(text);
    } catch (const Json::type_error&) {
        refuse(field, in_quotes(text), "UTF-8 text");
    }
}

} // namespace antipode
