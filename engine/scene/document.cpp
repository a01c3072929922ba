#include "scene/document.hpp"

#include "core/files.hpp"

#include <algorithm>
#include <cmath>

namespace antipode {
namespace {

/// The scene, its prefabs and each list of entities get a line for each member. `depth` is -1 on one line.
// NOLINTNEXTLINE(misc-no-recursion): limits::nesting bounds the depth
void lay_out(const Authored& json, int depth, std::string& out) {
    if (!json.is_structured() || json.empty()) {
        out += json.dump();
        return;
    }
    const auto new_line = [&](int level) {
        return depth < 0 ? "" : "\n" + std::string(2 * static_cast<std::size_t>(level), ' ');
    };
    out += json.is_object() ? '{' : '[';
    const char* comma = "";
    for (const auto& member : json.items()) {
        out += std::exchange(comma, depth < 0 ? ", " : ",") + new_line(depth + 1);
        if (json.is_object()) out += Authored(member.key()).dump() + ": ";
        const bool spreads = depth == 0 ? member.key() == "entities" || member.key() == "prefabs"
                                        : depth == 1 && json.is_object();
        lay_out(member.value(), spreads ? depth + 1 : -1, out);
    }
    out += new_line(depth) + (json.is_object() ? '}' : ']');
}

} // namespace

Document::Document(std::filesystem::path file, const std::string& text) : file_(std::move(file)) {
    reload(text);
}

Authored& Document::edit() {
    is_touched_ = true;
    ++revision_;
    return json_;
}

void Document::checkpoint() {
    if (!std::exchange(is_touched_, false)) return;
    std::string text = json_.dump();
    if (!history_.empty() && text == history_[present_]) return;
    history_.resize(std::min(history_.size(), present_ + 1));
    constexpr std::size_t most_bytes = std::size_t{128} << 20U;
    const std::size_t most = std::max<std::size_t>(most_bytes / text.size(), 4);
    while (history_.size() >= most) history_.pop_front();
    present_ = history_.size();
    history_.push_back(std::move(text));
}

void Document::recall(std::size_t index) {
    json_ = Authored::parse(history_[present_ = index]);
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
    edit() = Authored::parse(text, nullptr, true, true);
    checkpoint();
    saved_ = history_[present_];
    has_comments_ = !Json::accept(text);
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

Authored rounded_number(double value, double parts) {
    const double number = std::round(value * parts) / parts;
    return number == std::floor(number) && std::abs(number) < 1e15
               ? Authored(static_cast<std::int64_t>(number))
               : Authored(number);
}

} // namespace antipode
