#include "scene/field.hpp"

#include "core/checks.hpp"
#include "core/color_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace antipode {

void Field::reject(std::string_view expected) const {
    std::string found = "nothing";
    if (value_ != nullptr) {
        constexpr std::size_t longest = 60;
        found = value_->is_string() ? in_quotes(value_->get<std::string>()) : json();
        if (value_->is_structured() && found.size() > longest) {
            found = value_->is_array() ? fmt::format("a list of {}", value_->size()) : "an object";
        }
    }
    refuse(path_.empty() ? "the scene" : path_, found, expected);
}

Field Field::operator[](const std::string& key) const {
    if (value_ != nullptr && !value_->is_object()) reject("an object");
    return {member(key), path_of(key)};
}

const Json* Field::member(std::string_view key) const {
    if (value_ == nullptr || !value_->is_object()) return nullptr;
    for (const auto& [name, value] : value_->get_ref<const Json::object_t&>()) {
        if (name == key) return &value;
    }
    return nullptr;
}

void Field::allow_keys(const std::vector<std::string>& known) const {
    if (value_ == nullptr) return;
    if (!value_->is_object()) reject("an object");
    for (const auto& [key, value] : value_->get_ref<const Json::object_t&>()) {
        if (std::ranges::find(known, key) != known.end()) continue;
        const std::string hint = suggestion(key, known);
        throw InputError(fmt::format("{}unknown key {}{} Allowed: {}", path_.empty() ? "" : path_ + ": ",
                                     in_quotes(key), hint.empty() ? "." : hint, fmt::join(known, ", ")));
    }
}

std::size_t Field::list_size() const {
    if (value_ == nullptr || !value_->is_array()) reject("a list");
    return value_->size();
}

Field Field::item(std::size_t index) const {
    Field item(&value_->at(index), fmt::format("{}[{}]", path_, index));
    if (item.value_->is_binary()) {
        item.unpacked_ = std::make_shared<const Json>(unpacked(*item.value_));
        item.value_ = item.unpacked_.get();
    }
    return item;
}

double Field::number() const {
    if (value_ == nullptr || !value_->is_number()) reject("a number");
    return value_->get<double>();
}

std::int64_t Field::whole_number(Range allowed) const {
    if (value_ == nullptr || !value_->is_number() || !allowed.contains(number()) ||
        number() != std::floor(number())) {
        reject(fmt::format("a whole number from {} to {}", allowed.min, allowed.max));
    }
    return static_cast<std::int64_t>(number());
}

std::vector<std::pair<std::string, Field>> Field::members() const {
    if (value_ == nullptr || !value_->is_object()) reject("an object");
    std::vector<std::pair<std::string, Field>> members;
    for (const auto& [key, value] : value_->get_ref<const Json::object_t&>()) {
        members.emplace_back(key, Field(&value, path_of(key)));
    }
    return members;
}

bool Field::boolean() const {
    if (value_ == nullptr || !value_->is_boolean()) reject("true or false");
    return value_->get<bool>();
}

std::string Field::text() const {
    if (value_ == nullptr || !value_->is_string()) reject("text in quotes");
    return value_->get<std::string>();
}

Vec3 Field::vector() const {
    if (value_ == nullptr || !value_->is_array() || value_->size() != 3 ||
        !std::ranges::all_of(*value_, &Json::is_number)) {
        reject("three numbers, as [x, y, z]");
    }
    return {(*value_)[0].get<double>(), (*value_)[1].get<double>(), (*value_)[2].get<double>()};
}

Range Field::range() const {
    if (value_ == nullptr || !value_->is_array() || value_->size() != 2 ||
        !std::ranges::all_of(*value_, &Json::is_number) || (*value_)[0] > (*value_)[1]) {
        reject("two numbers, as [least, greatest]");
    }
    return {(*value_)[0].get<double>(), (*value_)[1].get<double>()};
}

Color Field::color() const {
    const std::optional<Color> color = is_text() ? color_in(text()) : std::nullopt;
    if (!color) reject("a colour, as \"#rrggbb\"");
    return *color;
}

std::size_t Field::choice(const std::vector<std::string>& words) const {
    const auto match =
        value_ != nullptr && value_->is_string() ? std::ranges::find(words, text()) : words.end();
    if (match == words.end()) reject(one_of(words));
    return static_cast<std::size_t>(match - words.begin());
}

} // namespace antipode
