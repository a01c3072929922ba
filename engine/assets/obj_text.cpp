#include "assets/obj_text.hpp"

#include "assets/model_source.hpp"

#include <algorithm>

namespace antipode::obj {
namespace {

bool is_blank(char letter) {
    return static_cast<unsigned char>(letter) <= ' ';
}

std::string_view without_blanks(std::string_view text) {
    while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
    while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
    return text;
}

std::string_view take_line(std::string_view& text) {
    const auto is_break = [](char letter) { return letter == '\n' || letter == '\r'; };
    const std::string_view line(text.begin(), std::ranges::find_if(text, is_break));
    text.remove_prefix(line.size());
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
    return without_blanks(line);
}

} // namespace

void for_each_statement(std::string_view text, const std::function<void(const Statement&)>& visit) {
    text = without_bom(text);
    std::string joined;
    for (std::size_t line = 1; !text.empty(); ++line) {
        Statement statement{.line = line, .rest = take_line(text)};
        if (statement.rest.empty() || statement.rest.starts_with('#')) continue;
        if (statement.rest.ends_with('\\')) {
            for (joined = statement.rest; joined.ends_with('\\'); ++line) {
                joined.back() = ' ';
                joined += take_line(text);
            }
            statement.rest = joined;
        }
        statement.keyword = take_word(statement.rest);
        statement.rest = without_blanks(statement.rest);
        visit(statement);
    }
}

std::string_view take_word(std::string_view& text) {
    text = without_blanks(text);
    const std::string_view word(text.begin(), std::ranges::find_if(text, is_blank));
    text.remove_prefix(word.size());
    return word;
}

std::size_t count_words(std::string_view text) {
    std::size_t count = 0;
    while (!take_word(text).empty()) ++count;
    return count;
}

} // namespace antipode::obj
