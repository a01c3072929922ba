#pragma once

#include <antipode/color.hpp>
#include <antipode/units.hpp>

#include <concepts>
#include <limits>
#include <map>
#include <string>
#include <vector>

namespace antipode {

/// A part of a game's own `data`. It can be made from, and read as: bool, any number, std::string, Vec3,
/// Color, and a std::vector or a std::map with string keys of those.
///
///     chest.set_value("gold", 12);
///     const int gold = chest.value("gold", 0);
///     const auto key = chest.value("lock")["key"].as<std::string>();
class DataValue {
public:
    /// Nothing: what a missing key gives. Setting a key to it removes the key.
    DataValue() = default;

    // These throw InputError for a number that is not finite, and for text that is not UTF-8.
    DataValue(bool truth) : json_(truth ? "true" : "false") {}
    template <std::integral Whole>
    DataValue(Whole number) : json_(std::to_string(number)) {}
    DataValue(double number);
    DataValue(const std::string& text);
    DataValue(const char* text) : DataValue(std::string(text)) {}
    DataValue(const Vec3& vector) : DataValue(std::vector{vector.x, vector.y, vector.z}) {}
    DataValue(Color color);
    DataValue(const std::vector<DataValue>& items);
    DataValue(const std::map<std::string, DataValue>& members);
    template <class Item>
    DataValue(const std::vector<Item>& items)
        : DataValue(std::vector<DataValue>(items.begin(), items.end())) {}
    template <class Item>
    DataValue(const std::map<std::string, Item>& members)
        : DataValue(std::map<std::string, DataValue>(members.begin(), members.end())) {}

    /// False for nothing, and for a file's `null`.
    bool exists() const { return json_ != "null"; }

    /// A member of an object; nothing if there is no such member, or if this is nothing.
    DataValue operator[](const std::string& key) const;

    /// Throws an InputError that names the key if it is missing, of another type, or too large for the type.
    template <class Type>
    Type as() const {
        Type value{};
        read(value);
        return value;
    }

    /// The same, but gives `otherwise` for what is missing.
    template <class Type>
    Type value_or(const Type& otherwise) const {
        return exists() ? as<Type>() : otherwise;
    }
    std::string value_or(const char* otherwise) const { return value_or(std::string(otherwise)); }

    const std::string& json() const { return json_; }

private:
    friend class GameData;
    DataValue(std::string json, std::string path) : json_(std::move(json)), path_(std::move(path)) {}

    std::int64_t signed_number(std::int64_t least, std::int64_t most) const;
    std::uint64_t unsigned_number(std::uint64_t most) const;
    [[noreturn]] void reject(const std::string& expected) const;

    void read(bool& out) const;
    void read(double& out) const;
    void read(float& out) const;
    void read(std::string& out) const;
    void read(Vec3& out) const;
    void read(Color& out) const;
    void read(DataValue& out) const { out = *this; }
    void read(std::vector<DataValue>& out) const;
    void read(std::map<std::string, DataValue>& out) const;

    template <std::integral Whole>
    void read(Whole& out) const {
        using Limits = std::numeric_limits<Whole>;
        if constexpr (Limits::is_signed) {
            out = static_cast<Whole>(signed_number(Limits::min(), Limits::max()));
        } else {
            out = static_cast<Whole>(unsigned_number(Limits::max()));
        }
    }
    template <class Item>
    void read(std::vector<Item>& out) const {
        for (const DataValue& item : as<std::vector<DataValue>>()) out.push_back(item.as<Item>());
    }
    template <class Item>
    void read(std::map<std::string, Item>& out) const {
        for (const auto& [key, member] : as<std::map<std::string, DataValue>>()) {
            out.emplace(key, member.template as<Item>());
        }
    }

    std::string json_ = "null";
    std::string path_ = "data"; ///< What error messages call it.
};

} // namespace antipode
