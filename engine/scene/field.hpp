#pragma once

#include "core/checks.hpp"
#include "core/json.hpp"

#include <antipode/color.hpp>
#include <antipode/units.hpp>

#include <string>
#include <vector>

namespace antipode {

/// A value in a scene file, with the path that error messages call it by. It may be absent.
class Field {
public:
    Field(const Json* value, std::string path) : value_(value), path_(std::move(path)) {}

    explicit operator bool() const { return value_ != nullptr; }
    bool is_null() const { return value_ != nullptr && value_->is_null(); }
    bool is_text() const { return value_ != nullptr && value_->is_string(); }
    bool is_number() const { return value_ != nullptr && value_->is_number(); }
    const std::string& path() const { return path_; }

    /// Whether it is an object with this member.
    bool has(std::string_view key) const { return member(key) != nullptr; }

    /// Any member of an absent object is absent.
    Field operator[](const std::string& key) const;

    /// Requires an object, if present, with no key but these.
    void allow_keys(const std::vector<std::string>& known) const;

    // Each of these refuses a value that is absent or of another type.
    std::size_t list_size() const;
    Field
    item(std::size_t index) const; ///< One that was packed is unpacked, and lasts as long as the result.
    std::vector<std::pair<std::string, Field>> members() const;
    double number() const;
    std::int64_t whole_number(Range allowed) const;
    bool boolean() const;
    std::string text() const;
    Vec3 vector() const;
    Range range() const;
    Color color() const;
    std::size_t choice(const std::vector<std::string>& words) const;
    std::string json() const { return json_text(*value_); }

    // Each of these leaves its argument alone if the value is absent.
    void read(double& out) const { out = *this ? number() : out; }
    void read(bool& out) const { out = *this ? boolean() : out; }
    void read(Vec3& out) const { out = *this ? vector() : out; }
    void read(Range& out) const { out = *this ? range() : out; }

    [[noreturn]] void reject(std::string_view expected) const;

private:
    const Json* member(std::string_view key) const;
    std::string path_of(const std::string& key) const { return path_.empty() ? key : path_ + "." + key; }

    const Json* value_;
    std::shared_ptr<const Json> unpacked_;
    std::string path_;
};

/// Runs `work`, whose errors name a member of `field`.
template <class Work>
decltype(auto) inside(const Field& field, const Work& work) {
    return prefix_errors(field.path() + ".", work);
}

} // namespace antipode
