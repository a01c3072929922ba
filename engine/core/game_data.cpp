#include "core/game_data.hpp"

#include "core/checks.hpp"
#include "core/json_text.hpp"

#include <antipode/limits.hpp>

#include <algorithm>

namespace antipode {
namespace {

constexpr std::size_t deepest_data = limits::nesting - 3; // in a save: the scene, its entities, the entity

} // namespace

void check_data(const std::string& data) {
    if (!data.empty()) prefix_errors("data: ", [&] { check_json(data, deepest_data); });
}

const std::string& GameData::text() const {
    if (text_) return *text_;
    std::vector<const std::pair<const std::string, Member>*> in_order;
    for (const auto& entry : members()) in_order.push_back(&entry);
    std::ranges::sort(in_order, {}, [](const auto* entry) { return entry->second.rank; });
    std::string& json = text_.emplace("{");
    for (const auto* entry : in_order) {
        json.append(json.size() > 1 ? "," : "").append(json_string(entry->first)).append(":");
        json.append(entry->second.json);
    }
    return json += '}';
}

std::map<std::string, GameData::Member>& GameData::members() const {
    if (members_) return *members_;
    const DataValue whole(text_->empty() ? "{}" : compact_json(*text_, deepest_data), "data");
    if (whole.exists() && whole.json().front() != '{') whole.reject("an object, whose members have names");
    members_.emplace();
    for (auto& [key, json] : json_members(whole.json(), deepest_data)) {
        members_->emplace(std::move(key), Member{next_rank_++, std::move(json)});
    }
    return *members_;
}

DataValue GameData::value(const std::string& key, const std::string& owner) const {
    DataValue found("null", owner + "." + key);
    if (text_ && text_->empty()) return found; // worlds on several threads may share a blank one
    if (const auto member = members().find(key); member != members_->end()) found.json_ = member->second.json;
    return found;
}

void GameData::set_value(const std::string& key, const DataValue& value) {
    check_utf8("key", key);
    const std::string& json = value.json();
    if (json.front() == '[' || json.front() == '{') {
        prefix_errors("data: ", [&] { check_json(json, deepest_data - 1); });
    }
    std::map<std::string, Member>& all = members();
    if (value.exists()) {
        all.try_emplace(key, Member{next_rank_++, ""}).first->second.json = json;
    } else {
        all.erase(key);
    }
    text_.reset();
}

} // namespace antipode
