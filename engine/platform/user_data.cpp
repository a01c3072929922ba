#include <antipode/platform/user_data.hpp>

#include "core/file_system.hpp"
#include "core/files.hpp"
#include "core/safe_write.hpp"
#include "platform/data_folder.hpp"
#include "scene/field.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace antipode {
namespace {

namespace fs = std::filesystem;

constexpr int format_version = 1;

struct Contents {
    bool is_from_later_release = false;
    std::map<std::string, UserData::Value> values{}; ///< All that could be read.
    std::string damage{};
};

Contents contents_of(const std::string& bytes) {
    Contents contents;
    try {
        constexpr std::size_t deepest = 16;
        const Json json = parse_json(bytes, deepest);
        if (!json.is_object()) refuse("the file", json.type_name(), "an object");
        const Field root(&json, "");
        if (root["version"].whole_number({1, 1e9}) > format_version) return {true};
        for (const auto& [key, value] : root["values"].members()) {
            if (value.is_text()) {
                contents.values[key] = value.text();
            } else if (value.is_number()) {
                contents.values[key] = value.number();
            } else {
                contents.damage = in_quotes(key) + " holds neither a number nor a text";
            }
        }
    } catch (const InputError& error) {
        contents.damage = error.what();
    }
    return contents;
}

std::string text_of(const std::map<std::string, UserData::Value>& values) {
    Json::object_t members;
    members.reserve(values.size());
    for (const auto& [key, value] : values) {
        members.emplace_back(key, std::visit([](const auto& held) { return Json(held); }, value));
    }
    return Json{{"version", format_version}, {"values", std::move(members)}}.dump(2) + '\n';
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

} // namespace

fs::path UserData::folder() {
    std::error_code reported_by_writing;
    fs::create_directories(chosen_data_folder(), reported_by_writing);
    return chosen_data_folder();
}

UserData::UserData(const std::string& name) {
    check_data_name("name", name);
    if (chosen_data_folder().empty()) {
        notice_ = "Nothing will be kept, since neither HOME nor XDG_DATA_HOME is set.";
        may_write_ = false;
        return;
    }
    file_ = folder() / (name + ".json");
    const FolderLock lock(file_.parent_path());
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
    change(key, {value});
}

void UserData::raise(const std::string& key, double number) {
    change(key, {.value = number, .only_raises = true});
}

void UserData::change(const std::string& key, const Change& wanted) {
    check_utf8("key", key);
    if (const auto* words = std::get_if<std::string>(&wanted.value)) check_utf8("value", *words);
    if (const auto* amount = std::get_if<double>(&wanted.value)) {
        require_in("value", *amount, {-1e300, 1e300});
    }

    std::error_code reported_by_writing;
    fs::create_directories(file_.parent_path(), reported_by_writing);
    // From reading to writing, so that no other program comes between.
    const FolderLock lock(file_.parent_path());
    read();

    const auto held = values_.find(key);
    const auto earlier = changes_.find(key);
    const bool is_same_type = held != values_.end() && held->second.index() == wanted.value.index();
    const bool is_from_elsewhere =
        held != values_.end() && (earlier == changes_.end() || earlier->second.value != held->second);
    if (is_from_elsewhere && !is_same_type && may_write_) {
        set_aside(text_of(values_), in_quotes(key) + " held a value of another type");
    }
    Change made = wanted;
    if (is_same_type && wanted.only_raises) made.value = std::max(wanted.value, held->second);
    if (earlier != changes_.end() && !earlier->second.is_saved) {
        made.only_raises &= earlier->second.only_raises;
    }
    values_[key] = made.value;
    changes_[key] = made;
    write();
}

void UserData::read() {
    std::error_code missing;
    if (!may_write_ || !fs::exists(file_, missing)) return;
    std::string bytes;
    try {
        bytes = read_file(file_);
    } catch (const InputError& error) {
        may_write_ = false;
        notice_ = fmt::format("{} is left alone ({}).", file_.string(), error.what());
        return;
    }
    const Contents contents = contents_of(bytes);
    if (contents.is_from_later_release) {
        may_write_ = false;
        notice_ = file_.string() + " is from a later release, so it is left alone.";
        return;
    }
    for (const auto& [key, value] : contents.values) {
        const auto own = changes_.find(key);
        const bool is_waiting = own != changes_.end() && !own->second.is_saved;
        const bool is_beaten = is_waiting && own->second.only_raises &&
                               std::holds_alternative<double>(value) && value > own->second.value;
        if (!is_waiting || is_beaten) values_[key] = value;
    }
    if (contents.damage.empty()) return;
    set_aside(bytes, contents.damage);
    write();
}

void UserData::set_aside(const std::string& bytes, const std::string& reason) {
    const fs::path aside = unused_name_beside(file_);
    try {
        check_writable(file_); // or each run would leave another copy
        write_file_atomically(aside, bytes);
        notice_ = fmt::format("A damaged file is set aside as {} ({}).", aside.string(), reason);
    } catch (const Error&) {
        may_write_ = false;
        notice_ = fmt::format("{} is left alone ({}).", file_.string(), reason);
    }
}

void UserData::write() {
    if (!may_write_) return;
    try {
        write_file_atomically(file_, text_of(values_));
        for (auto& [key, made] : changes_) made.is_saved = true;
    } catch (const Error& error) {
        notice_ = error.what();
    }
}

} // namespace antipode
