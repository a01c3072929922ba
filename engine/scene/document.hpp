#pragma once

#include "core/json.hpp"

#include <deque>
#include <filesystem>

namespace antipode {

/// A scene file as its author wrote it, with the history of its edits. It knows nothing of worlds.
class Document {
public:
    /// `text` is what the file holds, which must be valid JSON.
    Document(std::filesystem::path file, const std::string& text);

    const std::filesystem::path& file() const { return file_; }
    const Json& json() const { return json_; }
    /// For changing it. The changes since the last `checkpoint` are undone as one.
    Json& edit();
    void checkpoint();
    /// Drops the changes since the last checkpoint.
    void revert();
    /// Counts every change, so that what is made from it can tell when it is stale.
    std::uint64_t revision() const { return revision_; }

    bool can_undo() const { return is_touched_ || present_ > 0; }
    bool can_redo() const { return !is_touched_ && present_ + 1 < history_.size(); }
    void undo();
    void redo();

    bool is_unsaved() const { return is_touched_ || history_[present_] != saved_; }
    /// Whether the file has comments, which a save would lose.
    bool has_comments() const { return has_comments_; }
    /// Takes the file's new text, as an edit that can be undone.
    void reload(const std::string& text);
    /// Writes the file atomically, and returns its text.
    std::string save();

private:
    void recall(std::size_t index);

    std::filesystem::path file_;
    Json json_;
    std::deque<std::string> history_;
    std::size_t present_ = 0;
    std::string saved_;
    std::uint64_t revision_ = 0;
    bool is_touched_ = false;
    bool has_comments_ = false;
};

/// Rounded to a multiple of 1 / `parts`, and with no point if it is whole.
Json rounded_number(double value, double parts = 1000);

} // namespace antipode
