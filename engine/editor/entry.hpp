#pragma once

#include "editor/sheet.hpp"

#include <antipode/units.hpp>

#include <functional>

namespace antipode {

/// One value in the inspector, and a widget for each plain type. A widget shows the default while the value
/// is absent, shows its help under the cursor, and brings the default back at a right click.
struct Entry {
    Sheet sheet;
    std::string key;
    std::string label;
    const Json& rule;  ///< From the schema.
    const Json& hints; ///< See scene_rules.
    bool is_required = false;
    /// What a right click does, for a key that cannot just be erased.
    std::function<void()> reset = nullptr;

    /// What the document has, or else the default; null if there is neither.
    const Json* value() const;
    void set(const Json& value) const { sheet.set(key, value); }
    /// What a number starts as, where it has no default.
    double first_number() const;

    void flag() const;
    void numbers() const; ///< One, or a list of two or three.
    void color() const;
    /// Returns what the user has chosen, and leaves it to the caller to set.
    std::optional<std::string> word(const std::vector<std::string>& words, const std::string& current) const;
    /// A field with a list of `choices` beside it. `take` gets what is typed or chosen, as in
    /// settled_text_field.
    void text(const std::string& current, const char* hint,
              const std::function<bool(const std::string&)>& take,
              const std::function<std::vector<std::string>()>& choices = {}) const;
    /// A tick box for whether it is there at all. True while it is.
    bool option(const std::function<Json()>& first) const;
    /// A heading that folds. If it returns true, call ImGui::TreePop.
    bool fold(const std::string& summary = {}) const;

private:
    /// Ends the group that a widget has begun, with the label.
    void finish() const;
    void explain() const;
    /// Within their range, if they differ from those `before`.
    void set_numbers(const std::vector<double>& before, const std::vector<double>& wanted) const;
};

} // namespace antipode
