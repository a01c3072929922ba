#include <antipode/app/user_data.hpp>

#include "core/files.hpp"
#include "scene/field.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace antipode {
namespace {

namespace fs = std::filesystem;

constexpr int format_version = 1;

/// Empty if the user has no home.
fs::path data_folder() {
    const auto absolute_path_in = [](const char* variable) {
        const char* const value = std::getenv(variable);
        return value != nullptr && fs::path(value).is_absolute() ? fs::path(value) : fs::path();
    };
    if (const fs::path data = absolute_path_in("XDG_DATA_HOME"); !data.empty()) return data / "antipode";
    const fs::path home = absolute_path_in("HOME");
    return home.empty() ? home : home / ".local/share/antipode";
}

/// Empty if a later release wrote it. Throws InputError if it is damaged.
std::optional<std::map<std::string, UserData::Value>> values_in(const std::string& bytes) {
    constexpr std::size_t deepest = 16;
    const Json json = parse_json(bytes, deepest);
    if (!json.is_object()) refuse("the file", json.type_name(), "an object");
    const Field root(&json, "");
    if (root["version"].whole_number({1, 1e9}) > format_version) return std::nullopt;
    std::map<std::string, UserData::Value> values;
    for (const std::string& key : root["values"].keys()) {
        const Field value = root["values"][key];
        values[key] = json["values"][key].is_string() ? UserData::Value(value.text()) : value.number();
    }
    return values;
}

fs::path unused_name_beside(const fs::path& file) {
    std::error_code ignored;
    for (int number = 1;; ++number) {
        fs::path aside = fmt::format("{}.damaged-{}", file.string(), number);
        if (!fs::exists(aside, ignored)) return aside;
    }
}

template <class Type>
std::optional<Type> value_at(const std::map<std::string, UserData::Value>& values, const std::string& key) {
    const auto entry = values.find(key);
    if (entry == values.end() || !std::holds_alternative<Type>(entry->second)) return std::nullopt;
    return std::get<Type>(entry->second);
}

void check_text(const char* field, const std::string& text) {
    try {
        static_cast<void>(Json(text).dump());
    } catch (const Json::type_error&) {
        refuse(field, in_quotes(text), "UTF-8");
    }
}

} // namespace

UserData::UserData(const std::string& name) {
    const auto is_plain = [](unsigned char letter) {
        return std::isalnum(letter) != 0 || letter == '-' || letter == '_';
    };
    if (name.empty() || !std::ranges::all_of(name, is_plain)) {
        refuse("name", in_quotes(name), "letters, digits, - and _");
    }
    if (data_folder().empty()) {
        notice_ = "Nothing will be kept, since neither HOME nor XDG_DATA_HOME is set.";
        may_write_ = false;
        return;
    }
    file_ = data_folder() / (name + ".json");
    read();
}

std::optional<double> UserData::number(const std::string& key) const {
    return value_at<double>(values_, key);
}
std::optional<std::string> UserData::text(const std::string& key) const {
    return value_at<std::string>(values_, key);
}
std::string UserData::take_notice() {
    return std::exchange(notice_, {});
}

void UserData::set(const std::string& key, const Value& value) {
    check_text("key", key);
    if (const auto* words = std::get_if<std::string>(&value)) check_text("value", *words);
    if (const auto* amount = std::get_if<double>(&value)) require_in("value", *amount, {-1e300, 1e300});
    read();
    values_[key] = value;
    write();
}

void UserData::raise(const std::string& key, double number) {
    read();
    set(key, std::max(number, this->number(key).value_or(number)));
}

void UserData::read() {
    std::error_code error;
    if (!may_write_ || !fs::exists(file_, error)) return;
    std::optional<std::string> bytes;
    try {
        bytes = read_file(file_);
        auto values = values_in(*bytes);
        may_write_ = values.has_value();
        if (values) {
            values->merge(values_);
            values_ = *values;
        } else {
            notice_ = file_.string() + " is from a later release, so it is left alone.";
        }
    } catch (const InputError& damage) {
        const fs::path aside = unused_name_beside(file_);
        if (bytes) fs::rename(file_, aside, error);
        may_write_ = bytes && !error;
        notice_ = may_write_
                      ? fmt::format("A damaged file is set aside as {} ({}).", aside.string(), damage.what())
                      : fmt::format("{} is left alone ({}).", file_.string(), damage.what());
    }
}

void UserData::write() {
    if (!may_write_) return;
    Json values = Json::object();
    for (const auto& entry : values_) {
        std::visit([&](const auto& value) { values[entry.first] = value; }, entry.second);
    }
    std::error_code reported_below;
    fs::create_directories(file_.parent_path(), reported_below);
    try {
        write_file_atomically(file_, Json{{"version", format_version}, {"values", values}}.dump(2) + '\n');
    } catch (const Error& error) {
        notice_ = error.what();
    }
}

} // namespace antipode
