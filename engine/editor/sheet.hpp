#pragma once

#include "core/property.hpp"
#include "scene/document.hpp"

#include <antipode/color.hpp>

#include <functional>

namespace antipode {

/// Widgets for the members of one object in a document. Each shows its `usual` value while its key is absent,
/// shows its help under the cursor, and removes its key at a right click.
class Sheet {
public:
    /// `path` is a JSON pointer. The object is made when a member is first set. A text that stands in its
    /// place is its member `short_key`.
    Sheet(Document& document, std::string path, std::string short_key = {})
        : document_(document), path_(std::move(path)), short_key_(std::move(short_key)) {}

    Sheet inner(const std::string& key, const std::string& short_key = {}) const {
        return {document_, path_ + "/" + key, short_key};
    }

    /// Null if it is absent.
    const Json* find(const std::string& key) const;
    bool has(const std::string& key) const { return find(key) != nullptr; }
    template <class Value>
    Value get(const std::string& key, const Value& usual) const {
        return has(key) ? find(key)->get<Value>() : usual;
    }
    void set(const std::string& key, const Json& value) const;
    void erase(const std::string& key) const;

    /// `step` is the change for a point of dragging. With a step of 1 or more the number is whole.
    void number(const About& about, double usual, double step) const;
    void numbers(const About& about, const std::vector<double>& usual) const;
    void flag(const About& about, bool usual) const;
    void color(const About& about, Color usual) const;

    /// Returns what the user has chosen, and leaves it to the caller to set.
    std::optional<std::string> word(const About& about, const std::vector<std::string>& words,
                                    const std::string& current) const;

    /// Calls `take` with new text once the user presses Enter or leaves the field. If that returns false, the
    /// text stays there to be corrected.
    void text(const About& about, const std::string& current, const char* hint,
              const std::function<bool(const std::string&)>& take) const;

    /// A tick box for whether the key is there at all.
    void option(const About& about, const Json& first) const;

private:
    void explain(const About& about) const;

    Document& document_;
    std::string path_;
    std::string short_key_;
};

} // namespace antipode
