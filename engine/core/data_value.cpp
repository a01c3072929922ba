#include <antipode/data_value.hpp>

#include "core/checks.hpp"
#include "core/color_text.hpp"
#include "core/json.hpp"

#include <antipode/limits.hpp>

#include <fmt/format.h>

#include <cmath>

namespace antipode {
namespace {

/// Only for a value that is no list or object.
Json plain_value(const std::string& json) {
    return json.front() == '[' || json.front() == '{' ? Json() : Json::parse(json);
}

/// Empty unless it is a whole number that a `Whole` can hold. 3.0 counts.
template <class Whole>
std::optional<Whole> whole_in(const Json& json) {
    const auto if_it_fits = [](auto number) {
        return std::in_range<Whole>(number) ? std::optional(static_cast<Whole>(number)) : std::nullopt;
    };
    if (json.is_number_unsigned()) return if_it_fits(json.get<std::uint64_t>());
    const bool is_whole =
        json.is_number_integer() ||
        (json.is_number() && std::abs(json.get<double>()) < 9e18 && std::fmod(json.get<double>(), 1) == 0);
    return is_whole ? if_it_fits(json.get<std::int64_t>()) : std::nullopt;
}

} // namespace

DataValue::DataValue(double number) : json_(fmt::format("{}", number + 0.0)) {
    if (!std::isfinite(number)) refuse("data", json_, "a finite number");
}

DataValue::DataValue(const std::string& text) {
    check_utf8("data", text);
    json_ = json_string(text);
}

DataValue::DataValue(Color color) : DataValue(color_text(color)) {}

DataValue::DataValue(const std::vector<DataValue>& items) : json_("[") {
    for (const DataValue& item : items) json_.append(json_.size() > 1 ? "," : "").append(item.json_);
    json_ += ']';
}

DataValue::DataValue(const std::map<std::string, DataValue>& members) : json_("{") {
    for (const auto& [key, member] : members) {
        json_.append(json_.size() > 1 ? "," : "")
            .append(DataValue(key).json_)
            .append(":")
            .append(member.json_);
    }
    json_ += '}';
}

void DataValue::reject(const std::string& expected) const {
    constexpr std::size_t longest = 60;
    std::string found = exists() ? json_ : "nothing";
    if (found.size() > longest) found = json_.front() == '"' ? "a long text" : "a long value";
    refuse(path_, found, expected);
}

DataValue DataValue::operator[](const std::string& key) const {
    auto members = value_or(std::map<std::string, DataValue>());
    const auto member = members.find(key);
    return member != members.end() ? std::move(member->second) : DataValue("null", path_ + "." + key);
}

std::int64_t DataValue::signed_number(std::int64_t least, std::int64_t most) const {
    const auto number = whole_in<std::int64_t>(plain_value(json_));
    if (!number || *number < least || *number > most) {
        reject(fmt::format("a whole number from {} to {}", least, most));
    }
    return *number;
}

std::uint64_t DataValue::unsigned_number(std::uint64_t most) const {
    const auto number = whole_in<std::uint64_t>(plain_value(json_));
    if (!number || *number > most) reject(fmt::format("a whole number from 0 to {}", most));
    return *number;
}

void DataValue::read(bool& out) const {
    if (json_ != "true" && json_ != "false") reject("true or false");
    out = json_ == "true";
}

void DataValue::read(double& out) const {
    const Json json = plain_value(json_);
    if (!json.is_number()) reject("a number");
    out = json.get<double>();
}

void DataValue::read(float& out) const {
    const auto number = as<double>();
    if (std::abs(number) > std::numeric_limits<float>::max()) reject("a number that a float can hold");
    out = static_cast<float>(number);
}

void DataValue::read(std::string& out) const {
    if (json_.front() != '"') reject("text in quotes");
    out = plain_value(json_).get<std::string>();
}

void DataValue::read(Vec3& out) const {
    const auto parts = json_.front() == '[' ? as<std::vector<double>>() : std::vector<double>();
    if (parts.size() != 3) reject("three numbers, as [x, y, z]");
    out = {parts[0], parts[1], parts[2]};
}

void DataValue::read(Color& out) const {
    const std::optional<Color> color = json_.front() == '"' ? color_in(as<std::string>()) : std::nullopt;
    if (!color) reject("a colour, as \"#rrggbb\"");
    out = *color;
}

void DataValue::read(std::vector<DataValue>& out) const {
    if (json_.front() != '[') reject("a list");
    for (auto& [unused, item] : json_members(json_, limits::nesting)) {
        out.push_back(DataValue(std::move(item), fmt::format("{}[{}]", path_, out.size())));
    }
}

void DataValue::read(std::map<std::string, DataValue>& out) const {
    if (json_.front() != '{') reject("an object");
    for (auto& [key, member] : json_members(json_, limits::nesting)) {
        out.emplace(key, DataValue(std::move(member), path_ + "." + key));
    }
}

} // namespace antipode
