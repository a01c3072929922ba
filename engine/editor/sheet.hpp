#pragma once

#include "scene/document.hpp"

namespace antipode {

/// The members of one object in a document, or the items of one list.
class Sheet {
public:
    /// The object is made when a member is first set. What is set is also set at the `others`, wherever those
    /// are of the same kind.
    Sheet(Document& document, JsonPath path, std::vector<JsonPath> others = {})
        : document_(&document), path_(std::move(path)), others_(std::move(others)) {}

    /// A text that stands in the place of that object is its member `short_key`.
    Sheet inner(const std::string& key, const std::string& short_key = {}) const;
    Sheet alone() const { return {*document_, path_}; }
    const JsonPath& path() const { return path_; }

    /// Null if it is absent.
    const Json* find(const std::string& key) const;
    bool has(const std::string& key) const { return find(key) != nullptr; }
    std::string text(const std::string& key) const; ///< Empty unless it is one.

    /// It removes any member that cannot stand beside this one.
    void set(const std::string& key, const Json& value) const;
    /// Some numbers of a vector. The others keep the rest of theirs.
    void set_parts(const std::string& key, const Json& vector, const std::vector<std::size_t>& parts) const;
    /// For an item of a list, which goes too once it is empty.
    void remove_from_list() const;
    void append(const std::string& list, const Json& item) const;
    void erase(const std::string& key) const;

private:
    void set_at(const JsonPath& path, const std::string& key, const Json& value) const;
    /// What an object is, if it says: its type, or a script's name.
    std::string kind_at(const JsonPath& path) const;

    Document* document_;
    JsonPath path_;
    std::vector<JsonPath> others_;
    std::string short_key_;
    std::string outer_short_key_; ///< That of the object which holds it.
};

} // namespace antipode
