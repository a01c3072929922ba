#include "scene/document.hpp"

#include "core/safe_write.hpp"
#include "scene/load.hpp"

#include <algorithm>
#include <cmath>

namespace antipode {
namespace {

/// The scene, its prefabs and each list of entities get a line for each member.
bool is_spread(std::span<const std::string> path, const Json& /*value*/) {
    return path.empty() || (path[0] == "entities" && path.size() == 1) ||
           (path[0] == "prefabs" && path.size() <= 2);
}

} // namespace

Document::Document(std::filesystem::path file, const std::string& text) : file_(std::move(file)) {
    reload(text);
}

Json& Document::edit() {
    is_touched_ = true;
    ++revision_;
    return json_;
}

void Document::checkpoint() {
    if (!std::exchange(is_touched_, false)) return;
    std::string text = json_text(json_);
    if (!history_.empty() && text == history_[present_]) return;
    history_.resize(std::min(history_.size(), present_ + 1));
    constexpr std::size_t most_bytes = std::size_t{128} << 20U;
    const std::size_t most = std::max<std::size_t>(most_bytes / text.size(), 4);
    while (history_.size() >= most) history_.pop_front();
    present_ = history_.size();
    history_.push_back(std::move(text));
}

void Document::recall(std::size_t index) {
    json_ = parse_scene_json(history_[present_ = index]);
    is_touched_ = false;
    ++revision_;
}

void Document::revert() {
    recall(present_);
}

void Document::undo() {
    checkpoint();
    if (can_undo()) recall(present_ - 1);
}

void Document::redo() {
    if (can_redo()) recall(present_ + 1);
}

void Document::reload(const std::string& text) {
    checkpoint();
    edit() = parse_scene_json(text);
    checkpoint();
    saved_ = history_[present_];
    has_comments_ = !Json::accept(std::string_view(text));
}

std::string Document::save() {
    checkpoint();
    std::string text = laid_out(json_, is_spread);
    write_file_atomically(file_, text);
    saved_ = history_[present_];
    has_comments_ = false;
    return text;
}

Json rounded_number(double value, double parts) {
    const double number = std::round(value * parts) / parts;
    return number == std::floor(number) && std::abs(number) < 1e15 ? Json(static_cast<std::int64_t>(number))
                                                                   : Json(number);
}

} // namespace antipode
