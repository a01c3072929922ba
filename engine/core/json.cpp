#include "core/json.hpp"

#include "core/checks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace antipode {
namespace {

/// Reads a document once without building it, to refuse what the parser would take in silence.
class Inspector final : public nlohmann::json_sax<Json> {
public:
    Inspector(std::string_view text, std::size_t deepest) : text_(text), deepest_(deepest) {}

    bool null() override { return value(); }
    bool boolean(bool /*unused*/) override { return value(); }
    bool number_integer(number_integer_t /*unused*/) override { return value(); }
    bool number_unsigned(number_unsigned_t /*unused*/) override { return value(); }
    bool number_float(number_float_t /*unused*/, const string_t& /*unused*/) override { return value(); }
    bool string(string_t& /*unused*/) override { return value(); }
    bool binary(binary_t& /*unused*/) override { return value(); }
    bool start_object(std::size_t /*unused*/) override { return open(); }
    bool start_array(std::size_t /*unused*/) override { return open(); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t& name) override {
        Level& level = levels_.back();
        level.key = name;
        if (!level.keys.insert(name).second) refuse(path(), "this key twice", "it once");
        return true;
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
        std::set<std::string> keys;
        std::string key;
        std::size_t values = 0;
    };

    bool value() {
        if (!levels_.empty()) ++levels_.back().values;
        return true;
    }

    bool open() {
        if (levels_.size() >= deepest_) {
            refuse(path(), "deeper nesting", fmt::format("at most {} levels", deepest_));
        }
        levels_.emplace_back();
        return true;
    }

    bool close() {
        levels_.pop_back();
        return value();
    }

    std::string path() const {
        constexpr std::size_t most_shown = 5;
        std::string path;
        for (std::size_t i = 0; i < std::min(levels_.size(), most_shown); ++i) {
            const Level& level = levels_[i];
            const std::string key = in_quotes(level.key);
            path += level.keys.empty() ? fmt::format("[{}]", level.values)
                                       : (i > 0 ? "." : "") + key.substr(1, key.rfind('"') - 1);
        }
        return levels_.size() > most_shown ? path + "..." : path;
    }

    std::string_view text_;
    std::size_t deepest_;
    std::vector<Level> levels_;
};

} // namespace

void check_utf8(std::string_view field, const std::string& text) {
    try {
        if (!text.empty()) Json(text).dump();
    } catch (const Json::type_error&) {
        refuse(field, in_quotes(text), "UTF-8 text");
    }
}

Json parse_json(std::string_view text, std::size_t deepest) {
    constexpr bool ignore_comments = true;
    Inspector inspector(text, deepest);
    Json::sax_parse(text, &inspector, Json::input_format_t::json, true, ignore_comments);
    return Json::parse(text, nullptr, true, ignore_comments);
}

} // namespace antipode
