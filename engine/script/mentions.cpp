#include "script/mentions.hpp"

#include "script/lua_tokens.hpp"

#include <fmt/format.h>

namespace antipode::scripting {
namespace {

std::string with_formats_open(std::string text) {
    for (std::size_t at = text.find('%'); at != std::string::npos; at = text.find('%', at + 1)) {
        const std::size_t letter = text.find_first_not_of("-+.0123456789", at + 1);
        const bool is_format = letter != std::string::npos && text.find_first_of("dfgisxX", letter) == letter;
        if (is_format) text.replace(at, letter + 1 - at, "*");
    }
    return text;
}

class ScriptReader {
public:
    ScriptReader(std::string_view source, std::string file)
        : tokens_(lua_tokens(source)), is_joined_(tokens_.size()), file_(std::move(file)) {}

    std::vector<Mention> read() {
        for (std::size_t at = 0; at < tokens_.size(); ++at) {
            if (is_joined_[at]) continue;
            if (is(at, Kind::string) || is(at, Kind::join)) read_chain(at);
            if (calls_require(at)) read_require(at);
        }
        return std::move(mentions_);
    }

private:
    using Kind = LuaToken::Kind;

    bool is(std::size_t at, Kind kind) const { return at < tokens_.size() && tokens_[at].kind == kind; }

    /// A table's member of that name is another function.
    bool calls_require(std::size_t at) const {
        if (!is(at, Kind::word) || tokens_[at].text != "require") return false;
        return !is(at - 1, Kind::sign) || (tokens_[at - 1].text != "." && tokens_[at - 1].text != ":");
    }

    /// An operator that binds less tightly than `..`, or the next statement.
    bool ends_operand(std::size_t at) const {
        if (is(at, Kind::sign)) return tokens_[at].text.find_first_of(",;=<>~") == 0;
        if (!is(at, Kind::word)) return is(at, Kind::join) || is(at, Kind::close);
        return is(at - 1, Kind::word) || is(at - 1, Kind::string) || is(at - 1, Kind::close);
    }

    std::size_t end_of_operand(std::size_t at) const {
        for (int depth = 0; at < tokens_.size() && (depth > 0 || !ends_operand(at)); ++at) {
            if (is(at, Kind::open)) ++depth;
            if (is(at, Kind::close)) --depth;
        }
        return at;
    }

    /// From its first operand if that is a string, and otherwise from its first `..`.
    void read_chain(std::size_t start, Mention::Kind kind = Mention::Kind::file) {
        const auto piece = [&](std::size_t at) {
            is_joined_[at] = true;
            return with_formats_open(tokens_[at].text);
        };
        const bool starts_known = is(start, Kind::string);
        std::string text = starts_known ? piece(start) : "*";
        std::size_t at = starts_known ? start + 1 : start;
        while (is(at, Kind::join)) {
            is_joined_[at++] = true;
            const std::size_t end = end_of_operand(at);
            text += end == at + 1 && is(at, Kind::string) ? piece(at) : "*";
            at = end;
        }
        add(std::move(text), start, kind);
    }

    void read_require(std::size_t word) {
        const bool has_bracket = is(word + 1, Kind::open);
        const std::size_t start = word + (has_bracket ? 2 : 1);
        if (is(start, Kind::string)) {
            if (has_bracket) {
                read_chain(start, Mention::Kind::module);
            } else {
                is_joined_[start] = true;
                add(tokens_[start].text, start, Mention::Kind::module);
            }
        } else if (const std::size_t end = end_of_operand(start); has_bracket && is(end, Kind::join)) {
            read_chain(end, Mention::Kind::module);
        } else {
            add("*", word, Mention::Kind::module);
        }
    }

    void add(std::string text, std::size_t at, Mention::Kind kind) {
        mentions_.push_back({std::move(text), fmt::format("{}:{}", file_, tokens_[at].line), kind});
    }

    std::vector<LuaToken> tokens_;
    std::vector<bool> is_joined_; ///< It is part of a mention already.
    std::string file_;
    std::vector<Mention> mentions_;
};

} // namespace

std::vector<Mention> script_mentions(std::string_view source, const std::string& file) {
    return ScriptReader(source, file).read();
}

} // namespace antipode::scripting
