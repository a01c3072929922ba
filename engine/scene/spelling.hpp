#pragma once

#include "core/json_text.hpp"

#include <antipode/world/world.hpp>

/// How values are written in a save.
namespace antipode {

/// Throws InputError unless it is finite.
std::string spelt(double number);
std::string spelt(bool truth);
std::string spelt(const std::string& text);
std::string spelt(const Vec2& v);
std::string spelt(const Vec3& v);
std::string spelt(Color color);
std::string spelt(Range range);
std::string spelt(const Layers& layers);

template <std::integral Whole>
std::string spelt(Whole number) {
    return std::to_string(number);
}

template <class Item>
std::string spelt(const std::vector<Item>& items) {
    std::string list = "[";
    for (const Item& item : items) list.append(list.size() > 1 ? ", " : "").append(spelt(item));
    return list + "]";
}

/// A JSON object whose members stay in the order they were added.
class Object {
public:
    Object& add_json(const std::string& key, const std::string& json) {
        members_.push_back(spelt(key) + ": " + json);
        return *this;
    }

    template <class Value>
    Object& add(const std::string& key, const Value& value) {
        return add_json(key, spelt(value));
    }

    template <class Value>
    Object& add_unless(const std::string& key, const Value& value, const Value& usual) {
        return value == usual ? *this : add(key, value);
    }

    bool empty() const { return members_.empty(); }

    std::string on_one_line() const;
    std::string line_by_line() const;

private:
    std::vector<std::string> members_;
};

/// Throws InputError for a place that could not be read back.
std::string spelt_place(const Surface& surface, const Place& place);
std::string spelt_mesh(const MeshDef& mesh);
std::string spelt_surface(const Surface& surface);

} // namespace antipode
