#pragma once

#include <antipode/data_value.hpp>

#include <optional>

namespace antipode {

/// A game's own JSON text, whose members can also be read and changed one at a time. It is taken apart when a
/// member is first asked for, and put together when the text is, so a change costs only what that member
/// does.
class GameData {
public:
    GameData() = default;
    /// `json` has passed `check_data`.
    GameData(std::string json) : text_(std::move(json)) {}

    /// As it was given, until a member is changed.
    const std::string& text() const;
    operator const std::string&() const { return text(); }
    bool operator==(const std::string& json) const { return text() == json; }

    // These throw InputError unless the text is empty or an object.
    DataValue value(const std::string& key,
                    const std::string& owner = "data") const; ///< `owner` is for messages.
    void set_value(const std::string& key, const DataValue& value);

private:
    struct Member {
        std::size_t rank; ///< Members keep the order in which they were written.
        std::string json;
    };

    std::map<std::string, Member>& members() const;

    mutable std::optional<std::string> text_ = ""; ///< One of these two is always there.
    mutable std::optional<std::map<std::string, Member>> members_;
    mutable std::size_t next_rank_ = 0;
};

/// Throws InputError unless it is empty, or JSON that a save could hold.
void check_data(const std::string& data);

} // namespace antipode
