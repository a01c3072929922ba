#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace antipode::obj {

/// One statement of an OBJ or MTL file.
struct Statement {
    std::size_t line = 0; ///< Where it begins, from 1.
    std::string_view keyword{};
    std::string_view rest{}; ///< With no space at either end.
};

/// Skips blank lines and comments, and joins a line that ends in a backslash to the next.
void for_each_statement(std::string_view text, const std::function<void(const Statement&)>& visit);

/// Takes the first word off `text`. It is empty if there are no more.
std::string_view take_word(std::string_view& text);

std::size_t count_words(std::string_view text);

} // namespace antipode::obj
