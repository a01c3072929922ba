#include "editor/sheet.hpp"

#include <map>

namespace antipode {
namespace {

std::vector<std::string> rivals_of(const std::string& key) {
    static const std::map<std::string, std::vector<std::string>> rivals{
        {"noise", {"heightmap"}},
        {"heightmap", {"noise"}},
        {"patrol", {"at", "parent", "offset", "follow", "flee"}},
        {"at", {"parent", "patrol", "pause"}},
        {"parent", {"at", "patrol", "pause"}},
        {"follow", {"flee"}},
        {"flee", {"follow"}}};
    return rivals.contains(key) ? rivals.at(key) : std::vector<std::string>();
}

} // namespace

std::string Sheet::kind_at(const JsonPath& path) const {
    const Json* const object = document_->find(path);
    if (object == nullptr) return "absent";
    if (object->is_array()) return std::to_string(object->size());
    if (object->is_string()) return object->get<std::string>();
    return short_key_.empty() ? text_in(*object, "type") : text_in(*object, short_key_);
}

Sheet Sheet::inner(const std::string& key, const std::string& short_key) const {
    Sheet sheet(*document_, path_ / key);
    sheet.short_key_ = short_key;
    sheet.outer_short_key_ = short_key_;
    for (const JsonPath& other : others_) {
        const bool is_alike = sheet.kind_at(other / key) == sheet.kind_at(sheet.path_);
        if (is_alike || key == "parameters") sheet.others_.push_back(other / key);
    }
    return sheet;
}

const Json* Sheet::find(const std::string& key) const {
    const Json* const whole = document_->find(path_);
    if (whole == nullptr) return nullptr;
    return key == short_key_ && whole->is_string() ? whole : member_of(*whole, key);
}

std::string Sheet::text(const std::string& key) const {
    const Json* const value = find(key);
    return value != nullptr && value->is_string() ? value->get<std::string>() : "";
}

void Sheet::set_at(const JsonPath& path, const std::string& key, const Json& value) const {
    const auto spell_out = [&](const JsonPath& object, const std::string& short_key) {
        const Json* const whole = document_->find(object);
        if (whole != nullptr && whole->is_string()) {
            document_->edit(object) = Json::object({{short_key, *whole}});
        }
    };
    if (!outer_short_key_.empty()) spell_out({path.begin(), path.end() - 1}, outer_short_key_);
    const Json* const whole = document_->find(path);
    if (key == short_key_ && (whole == nullptr || whole->is_string())) {
        document_->edit(path) = value;
        return;
    }
    spell_out(path, short_key_);
    const bool is_scripts_own = std::ranges::count(path, "parameters") > 0;
    for (const std::string& rival : is_scripts_own ? std::vector<std::string>() : rivals_of(key)) {
        document_->erase(path / rival);
    }
    document_->edit(path / key) = value;
}

void Sheet::set(const std::string& key, const Json& value) const {
    set_at(path_, key, value);
    for (const JsonPath& other : others_) set_at(other, key, value);
}

void Sheet::set_parts(const std::string& key, const Json& vector,
                      const std::vector<std::size_t>& parts) const {
    set_at(path_, key, vector);
    for (const JsonPath& other : others_) {
        const Json* const own = document_->find(other / key);
        Json merged = own != nullptr && own->is_array() && own->size() == vector.size() ? *own : vector;
        for (const std::size_t part : parts) merged[part] = vector[part];
        set_at(other, key, merged);
    }
}

void Sheet::remove_from_list() const {
    std::vector<JsonPath> paths = others_;
    paths.push_back(path_);
    for (JsonPath& path : paths) {
        document_->erase(path);
        path.pop_back();
        if (document_->find(path)->empty()) document_->erase(path);
    }
}

void Sheet::append(const std::string& list, const Json& item) const {
    document_->append(path_ / list, item);
    for (const JsonPath& other : others_) document_->append(other / list, item);
}

void Sheet::erase(const std::string& key) const {
    document_->erase(path_ / key);
    for (const JsonPath& other : others_) document_->erase(other / key);
}

} // namespace antipode
