#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <variant>

namespace antipode {

/// Numbers and words that a game keeps between runs, such as best scores and settings.
///
/// Trouble with the file is never fatal: see `take_notice`. A damaged file is set aside under a new name, and
/// so is a copy of one in which a number replaces a text, or the reverse. One that cannot be read, or that a
/// later release wrote, is left alone, and values then last only for this run.
class UserData {
public:
    using Value = std::variant<double, std::string>;

    /// Where the user's data and saves go: the open App's AppOptions::data_folder, or by default "antipode"
    /// in $XDG_DATA_HOME, or else in ~/.local/share; on Windows, in AppData\Roaming. It makes the folder.
    /// Empty if the user has no home.
    static std::filesystem::path folder();

    /// The file NAME.json in that folder. Throws InputError unless the name is made of letters, digits, `-`
    /// and `_`.
    explicit UserData(const std::string& name);

    /// Each is empty if the key is missing, or holds the other type.
    std::optional<double> number(const std::string& key) const;
    std::optional<std::string> text(const std::string& key) const;

    // Each of these writes the file atomically, and keeps what other programs have put there meanwhile.
    // If the write fails, the value holds for this run, and the next write tries again.
    void set(const std::string& key, const Value& value);
    void raise(const std::string& key, double number); ///< Unless it holds a greater one.

    /// A sentence for the user about what went wrong since the last call; empty if nothing did.
    std::string take_notice();

    const std::filesystem::path& file() const { return file_; }

private:
    struct Change {
        Value value;
        bool only_raises = false;
        bool is_saved = false;
    };

    void change(const std::string& key, const Change& wanted);
    void read();
    void set_aside(const std::string& bytes, const std::string& reason);
    void write();

    std::filesystem::path file_;
    std::map<std::string, Value> values_;
    std::map<std::string, Change> changes_; ///< The last that this object made to each key.
    std::string notice_;
    bool may_write_ = true;
};

} // namespace antipode
