#pragma once

#include "core/json.hpp"

#include <deque>
#include <filesystem>
#include <optional>
#include <set>
#include <variant>

namespace antipode {

/// The keys that lead to a value. An item of a list has its number as its key.
using JsonPath = std::vector<std::string>;
JsonPath operator/(JsonPath path, std::string key);

/// What an entity of a document is known by, however those before it come and go. They rise along the list.
using Serial = std::uint64_t;

/// What has changed in a document.
struct Touched {
    bool is_whole = false;
    std::set<Serial> entities; ///< Also those that have come or gone.
    std::set<JsonPath> paths;  ///< Of all else, cut to three keys.

    bool empty() const { return !is_whole && entities.empty() && paths.empty(); }
    bool has(const std::string& key) const; ///< Whether any path starts with it.
    void add(const Touched& more);
};

/// A scene file as its author wrote it, with the history of its edits. That holds only what each edit
/// changed, so an edit costs no more in a large scene. It knows nothing of worlds.
class Document {
public:
    /// `text` is what the file holds, which must be a valid scene.
    Document(std::filesystem::path file, const std::string& text);

    const std::filesystem::path& file() const { return file_; }
    const Json& json() const { return json_; }
    const Json* find(const JsonPath& path) const; ///< Null if it is absent.

    const std::vector<Serial>& serials() const { return serials_; } ///< One for each entity.
    bool has(Serial serial) const;
    // These three need one that it has.
    std::size_t number_of(Serial serial) const;
    JsonPath path_of(Serial serial) const { return {"entities", std::to_string(number_of(serial))}; }
    const Json& entity(Serial serial) const { return json_["entities"][number_of(serial)]; }

    // The changes since the last `checkpoint` are undone as one.

    /// For changing one value, which is made if need be. It must not be the list of entities, or the whole.
    Json& edit(const JsonPath& path);
    Json& edit(Serial serial) { return edit(path_of(serial)); }
    void append(const JsonPath& list, Json item);
    /// A member of an object, or an item of any list but that of the entities.
    void erase(const JsonPath& path);
    Serial add_entity(Json entity);
    void remove_entities(std::vector<Serial> serials);
    void replace(Json scene);

    bool has_open_edits() const { return !open_.empty(); }
    void checkpoint();
    /// Takes back the edits since the last checkpoint, or else the last undo or redo.
    void revert();
    void undo();
    void redo();
    bool can_undo() const { return !open_.empty() || present_ > 0; }
    bool can_redo() const { return open_.empty() && present_ < history_.size(); }
    void forget_history();

    /// Counts every change.
    std::uint64_t revision() const { return revision_; }
    bool is_touched() const { return !touched_.empty(); }
    /// Since the last call.
    Touched take_touched() { return std::exchange(touched_, {}); }

    bool is_unsaved() const { return !open_.empty() || version() != saved_version_; }
    /// Whether the file has comments, which a save would lose.
    bool has_comments() const { return has_comments_; }
    /// Takes the file's new text, as an edit that can be undone.
    void reload(const std::string& text);
    /// `text` is now what this file holds, and its own from now on.
    void mark_saved(std::filesystem::path file, const std::string& text);

private:
    // A change is flipped to undo it, and flipped again to redo it.

    struct Swap {
        JsonPath path;
        std::optional<Json> other; ///< What the document does not hold there now; empty for nothing.
        std::size_t position = 0;  ///< Among its object's keys.
    };
    struct Splice {
        std::vector<Serial> serials;
        std::vector<Json> entities; ///< Empty while they are in the document.
    };
    using Change = std::variant<Swap, Splice>;
    struct Step {
        std::vector<Change> changes;
        std::uint64_t version;
    };

    std::uint64_t version() const { return present_ > 0 ? history_[present_ - 1].version : first_version_; }
    void remember(const JsonPath& path);
    void touch(const JsonPath& path);
    void splice(Splice change);
    void flip(Swap& swap);
    void flip(Splice& splice);
    void flip_all(std::vector<Change>& changes, bool is_backward);
    void go_to(std::size_t step);
    void trim_history();

    std::filesystem::path file_;
    Json json_ = Json::object();
    std::vector<Serial> serials_;
    Serial last_serial_ = 0;
    std::vector<Change> open_;      ///< Since the last checkpoint.
    std::set<JsonPath> remembered_; ///< What those can bring back.
    std::deque<Step> history_;
    std::size_t present_ = 0; ///< How many of its steps are done.
    std::size_t checked_ = 0; ///< The same, at the last checkpoint.
    std::uint64_t first_version_ = 0;
    std::uint64_t saved_version_ = 0;
    std::uint64_t revision_ = 0;
    Touched touched_;
    bool has_comments_ = false;
};

/// As the editor writes a scene.
std::string scene_text(const Json& scene);

/// Null if it has none, or is no object or list.
const Json* member_of(const Json& holder, const std::string& key);
/// Empty unless the member is a text.
std::string text_in(const Json& holder, const std::string& key);

/// Rounded to a multiple of 1 / `parts`, and with no point if it is whole.
Json rounded_number(double value, double parts = 1000);

} // namespace antipode
