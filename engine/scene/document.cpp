#include "scene/document.hpp"

#include "core/safe_write.hpp"
#include "scene/load.hpp"

#include <algorithm>
#include <cmath>

namespace antipode {
namespace {

/// The scene, its prefabs and each list of entities get a line for each member.
// NOLINTNEXTLINE(misc-no-recursion): it goes three deep
void lay_out(const Json& json, std::size_t depth, std::string& out) {
    if (!json.is_structured() || json.empty()) {
        out += json_text(json);
        return;
    }
    out += json.is_object() ? '{' : '[';
    for (auto member = json.begin(); member != json.end(); ++member) {
        out += (member == json.begin() ? "\n" : ",\n") + std::string(2 * (depth + 1), ' ');
        if (json.is_object()) out += json_string(member.key()) + ": ";
        if (depth == 0 ? member.key() == "entities" || member.key() == "prefabs"
                       : depth == 1 && json.is_object()) {
            lay_out(*member, depth + 1, out);
        } else {
            out += json_text(*member, true);
        }
    }
    out += '\n' + std::string(2 * depth, ' ') + (json.is_object() ? '}' : ']');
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
    std::string text;
    lay_out(json_, 0, text);
    write_file_atomically(file_, text += '\n');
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
