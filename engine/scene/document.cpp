#include "scene/document.hpp"

#include "scene/load.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace antipode {
namespace {

/// The scene, its prefabs and its long lists get a line for each member.
bool is_spread(std::span<const std::string> path, const Json& value) {
    if (path.empty()) return true;
    if (path[0] == "ground") return path.size() == 1 ? value.contains("strokes") : path.back() == "strokes";
    return ((path[0] == "entities" || path[0] == "joints") && path.size() == 1) ||
           (path[0] == "prefabs" && path.size() <= 2);
}

std::size_t position_in(const Json& object, const std::string& key) {
    return static_cast<std::size_t>(std::distance(object.begin(), object.find(key)));
}

/// An object that grows by itself copies all its members, and one of them may be a long list.
void insert_member(Json& object, std::size_t position, const std::string& key, Json value) {
    auto& members = object.get_ref<Json::object_t&>();
    Json::object_t grown;
    grown.reserve(members.size() + 1);
    const auto split = members.begin() + static_cast<std::ptrdiff_t>(std::min(position, members.size()));
    const auto take = [&](auto& member) { grown.emplace_back(member.first, std::move(member.second)); };
    std::for_each(members.begin(), split, take);
    grown.emplace_back(key, std::move(value));
    std::for_each(split, members.end(), take);
    members.swap(grown);
}

/// It is made if need be.
Json& value_at(Json& root, std::span<const std::string> path) {
    Json* value = &root;
    for (const std::string& key : path) {
        if (!value->is_structured()) *value = Json::object();
        if (value->is_object() && !value->contains(key)) insert_member(*value, SIZE_MAX, key, nullptr);
        value = value->is_array() ? &(*value)[std::stoul(key)] : &(*value)[key];
    }
    return *value;
}

JsonPath first_keys_of(const JsonPath& path, std::size_t count) {
    return {path.begin(), path.begin() + static_cast<std::ptrdiff_t>(std::min(count, path.size()))};
}

} // namespace

JsonPath operator/(JsonPath path, std::string key) {
    path.push_back(std::move(key));
    return path;
}

bool Touched::has(const std::string& key) const {
    const auto first = paths.lower_bound({key});
    return first != paths.end() && first->front() == key;
}

void Touched::add(const Touched& more) {
    is_whole = is_whole || more.is_whole;
    entities.insert(more.entities.begin(), more.entities.end());
    paths.insert(more.paths.begin(), more.paths.end());
}

Document::Document(std::filesystem::path file, const std::string& text) : file_(std::move(file)) {
    reload(text);
    forget_history();
    touched_ = {};
}

const Json* Document::find(const JsonPath& path) const {
    const Json* value = &json_;
    for (auto key = path.begin(); key != path.end() && value != nullptr; ++key) {
        value = member_of(*value, *key);
    }
    return value;
}

bool Document::has(Serial serial) const {
    return std::ranges::binary_search(serials_, serial);
}

std::size_t Document::number_of(Serial serial) const {
    return static_cast<std::size_t>(std::ranges::lower_bound(serials_, serial) - serials_.begin());
}

void Document::touch(const JsonPath& path) {
    ++revision_;
    if (path.empty()) {
        touched_.is_whole = true;
    } else if (path[0] != "entities") {
        touched_.paths.insert(first_keys_of(path, 3));
    } else if (path.size() > 1) {
        touched_.entities.insert(serials_.at(std::stoul(path[1])));
    }
}

/// Keeps the value there, or the fact that the first key which is missing on the way was so.
void Document::remember(const JsonPath& path) {
    touch(path);
    const Json* holder = nullptr;
    const Json* value = &json_;
    JsonPath reached;
    while (reached.size() < path.size() && value != nullptr && value->is_structured()) {
        reached.push_back(path[reached.size()]);
        if (remembered_.contains(reached)) return;
        holder = std::exchange(value, member_of(*value, reached.back()));
    }
    Swap swap{reached, std::nullopt,
              holder != nullptr && holder->is_object() ? position_in(*holder, reached.back()) : 0};
    if (value != nullptr) swap.other.emplace(*value);
    open_.emplace_back(std::move(swap));
    remembered_.insert(reached);
}

Json& Document::edit(const JsonPath& path) {
    remember(path);
    return value_at(json_, path);
}

void Document::append(const JsonPath& list, Json item) {
    if (find(list) == nullptr) edit(list) = Json::array();
    edit(list / std::to_string(find(list)->size())) = std::move(item);
}

void Document::erase(const JsonPath& path) {
    if (find(path) == nullptr) return;
    const JsonPath holder = first_keys_of(path, path.size() - 1);
    if (find(holder)->is_array()) {
        edit(holder).erase(std::stoul(path.back()));
        return;
    }
    remember(path);
    value_at(json_, holder).erase(path.back());
}

void Document::splice(Splice change) {
    if (change.serials.empty()) return;
    flip(change);
    open_.emplace_back(std::move(change));
    remembered_.clear(); // their numbers may be other entities' now
}

Serial Document::add_entity(Json entity) {
    if (!json_.contains("entities")) edit(JsonPath{"entities"}) = Json::array();
    Splice change{{++last_serial_}, {}};
    change.entities.push_back(std::move(entity));
    splice(std::move(change));
    return last_serial_;
}

void Document::remove_entities(std::vector<Serial> serials) {
    std::ranges::sort(serials);
    serials.erase(std::ranges::unique(serials).begin(), serials.end());
    splice({std::move(serials), {}});
}

void Document::replace(Json scene) {
    remove_entities(serials_);
    Splice added;
    if (scene.contains("entities")) scene["entities"].swap(added.entities);
    added.serials.resize(added.entities.size());
    std::iota(added.serials.begin(), added.serials.end(), last_serial_ + 1);
    last_serial_ += added.serials.size();
    Swap rest{{}, std::nullopt, 0};
    rest.other.emplace(std::move(scene));
    flip(rest);
    open_.emplace_back(std::move(rest));
    remembered_.clear();
    splice(std::move(added));
}

void Document::flip(Swap& swap) {
    touch(swap.path);
    const bool is_there = find(swap.path) != nullptr;
    if (is_there && swap.other) {
        value_at(json_, swap.path).swap(*swap.other);
        return;
    }
    Json& holder = value_at(json_, std::span(swap.path).first(swap.path.size() - 1));
    const std::string& key = swap.path.back();
    if (is_there) {
        swap.other.emplace(std::move(value_at(json_, swap.path)));
        if (holder.is_object()) swap.position = position_in(holder, key);
        holder.is_array() ? holder.erase(holder.size() - 1) : static_cast<void>(holder.erase(key));
    } else if (swap.other) {
        Json value = *std::exchange(swap.other, std::nullopt);
        holder.is_array() ? holder.push_back(std::move(value))
                          : insert_member(holder, swap.position, key, std::move(value));
    }
}

void Document::flip(Splice& splice) {
    ++revision_;
    touched_.entities.insert(splice.serials.begin(), splice.serials.end());
    // Only the entities from the first of them on have to move.
    auto& list = json_["entities"].get_ref<Json::array_t&>();
    const auto first = static_cast<std::ptrdiff_t>(number_of(splice.serials.front()));
    const std::vector<Serial> later_serials(serials_.begin() + first, serials_.end());
    std::vector<Json> later(std::move_iterator(list.begin() + first), std::move_iterator(list.end()));
    serials_.erase(serials_.begin() + first, serials_.end());
    list.erase(list.begin() + first, list.end());
    const auto keep = [&](Serial serial, Json& entity) {
        serials_.push_back(serial);
        list.push_back(std::move(entity));
    };
    std::vector<Json> entering = std::exchange(splice.entities, {});
    std::size_t next = 0;
    for (std::size_t i = 0; i < splice.serials.size(); ++i) {
        for (; next < later.size() && later_serials[next] < splice.serials[i]; ++next) {
            keep(later_serials[next], later[next]);
        }
        entering.empty() ? splice.entities.push_back(std::move(later[next++]))
                         : keep(splice.serials[i], entering[i]);
    }
    for (; next < later.size(); ++next) keep(later_serials[next], later[next]);
}

void Document::flip_all(std::vector<Change>& changes, bool is_backward) {
    for (std::size_t i = 0; i < changes.size(); ++i) {
        std::visit([this](auto& change) { this->flip(change); },
                   changes[is_backward ? changes.size() - 1 - i : i]);
    }
}

void Document::checkpoint() {
    const auto changes_nothing = [&](const Change& change) {
        const auto* swap = std::get_if<Swap>(&change);
        const Json* const now = swap != nullptr ? find(swap->path) : nullptr;
        return swap != nullptr && (now != nullptr ? swap->other && *swap->other == *now : !swap->other);
    };
    if (!std::ranges::all_of(open_, changes_nothing)) {
        history_.erase(history_.begin() + static_cast<std::ptrdiff_t>(present_), history_.end());
        history_.push_back({std::move(open_), revision_});
        trim_history();
        present_ = history_.size();
    }
    open_.clear();
    remembered_.clear();
    checked_ = present_;
}

/// Each reload keeps a whole scene, so many reloads of a large one would fill the memory.
void Document::trim_history() {
    constexpr std::size_t most_entities = 500'000;
    constexpr std::size_t fewest_steps = 4;
    const auto entities_in = [](const Step& step) {
        std::size_t count = 0;
        for (const Change& change : step.changes) {
            if (const auto* held = std::get_if<Splice>(&change)) count += held->entities.size();
        }
        return count;
    };
    if (entities_in(history_.back()) == 0) return;
    std::size_t held = 0;
    for (const Step& step : history_) held += entities_in(step);
    for (; held > most_entities && history_.size() > fewest_steps; history_.pop_front()) {
        held -= entities_in(history_.front());
        first_version_ = history_.front().version;
    }
}

void Document::forget_history() {
    checkpoint();
    first_version_ = version();
    history_.clear();
    present_ = checked_ = 0;
}

void Document::go_to(std::size_t step) {
    while (present_ > step) flip_all(history_[--present_].changes, true);
    while (present_ < step) flip_all(history_[present_++].changes, false);
}

void Document::revert() {
    const bool has_edits = !open_.empty();
    flip_all(open_, true);
    open_.clear();
    remembered_.clear();
    if (!has_edits) go_to(checked_);
}

void Document::undo() {
    checkpoint();
    if (can_undo()) go_to(present_ - 1);
}

void Document::redo() {
    checkpoint();
    if (can_redo()) go_to(present_ + 1);
}

void Document::reload(const std::string& text) {
    Json scene = parse_scene_json(text);
    checkpoint();
    replace(std::move(scene));
    mark_saved(file_, text);
}

void Document::mark_saved(std::filesystem::path file, const std::string& text) {
    checkpoint();
    file_ = std::move(file);
    saved_version_ = version();
    has_comments_ = !Json::accept(std::string_view(text));
}

std::string scene_text(const Json& scene) {
    return laid_out(scene, is_spread);
}

const Json* member_of(const Json& holder, const std::string& key) {
    if (holder.is_array()) {
        const bool is_number =
            !key.empty() && key.size() < 10 && key.find_first_not_of("0123456789") == std::string::npos;
        return is_number && std::stoul(key) < holder.size() ? &holder[std::stoul(key)] : nullptr;
    }
    const auto found = holder.find(key);
    return found != holder.end() ? &*found : nullptr;
}

std::string text_in(const Json& holder, const std::string& key) {
    const Json* const member = member_of(holder, key);
    return member != nullptr && member->is_string() ? member->get<std::string>() : "";
}

Json rounded_number(double value, double parts) {
    const double number = std::round(value * parts) / parts;
    return number == std::floor(number) && std::abs(number) < 1e15 ? Json(static_cast<std::int64_t>(number))
                                                                   : Json(number);
}

} // namespace antipode
