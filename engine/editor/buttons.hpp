#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

/// Small widgets of the editor. Each shows the user's text as it is, with no markup.
namespace antipode {

/// The `index`-th of a row of `count`.
bool row_button(const std::string& text, int index, int count, bool is_enabled = true, bool is_lit = false);
bool list_row(const std::string& text, bool is_selected);
/// Those that show, of any number. Returns the one that was clicked.
std::optional<std::string> list_rows(const std::vector<std::string>& texts, const std::string& current);

/// For the last widget.
void tooltip(const std::string& text);
void note(const std::string& text); ///< Dim, and wrapped.

/// True at Enter. `text` follows what is typed.
bool text_field(const char* id, std::string& text, const char* hint = "");

/// Calls `take` with new text once the user presses Enter or leaves the field. If that returns false, the
/// text stays there to be corrected.
void settled_text_field(const char* id, const std::string& current, const char* hint,
                        const std::function<bool(const std::string&)>& take);

} // namespace antipode
