#include "app/kept_storage.hpp"

#include "core/checks.hpp"
#include "core/files.hpp"
#include "core/hashing.hpp"
#include "core/safe_write.hpp"
#include "platform/data_folder.hpp"

#include <antipode/limits.hpp>
#include <antipode/platform/user_data.hpp>

#include <fmt/format.h>

namespace antipode {
namespace {

class KeptStorage : public GameStorage {
public:
    explicit KeptStorage(std::string name) : name_(std::move(name)) {}

    bool has_save(int slot) override {
        std::error_code missing;
        return !chosen_data_folder().empty() && std::filesystem::exists(save_file(slot), missing);
    }
    std::string read_save(int slot) override { return read_file(save_file(slot)); }
    void write_save(int slot, const std::string& text) override {
        if (UserData::folder().empty()) throw SystemError("the user has no folder for data");
        write_file_atomically(save_file(slot), text);
    }
    void delete_save(int slot) override {
        if (has_save(slot)) std::filesystem::remove(save_file(slot));
    }

    std::optional<double> number(const std::string& key) override { return data().number(key); }
    std::optional<std::string> text(const std::string& key) override { return data().text(key); }

    void set(const std::string& key, const Value& value) override {
        const auto* const words = std::get_if<std::string>(&value);
        if (words != nullptr ? text(key) == *words : number(key) == std::get<double>(value)) return;
        std::error_code missing;
        const std::uintmax_t bytes = std::filesystem::file_size(data().file(), missing);
        const bool grows =
            words != nullptr ? words->size() > text(key).value_or("").size() || !text(key) : !number(key);
        if (!missing && bytes > limits::script_user_bytes && grows) {
            refuse("the user data", fmt::format("{} bytes", bytes),
                   fmt::format("at most {}", limits::script_user_bytes));
        }
        data().set(key, value);
    }

    std::string take_notice() override { return data_ ? data_->take_notice() : ""; }

private:
    std::filesystem::path save_file(int slot) const {
        return chosen_data_folder() / fmt::format("{}-save-{}.json", name_, slot);
    }
    UserData& data() { return data_ ? *data_ : data_.emplace(name_); }

    std::string name_;
    std::optional<UserData> data_;
};

} // namespace

std::string storage_name(const std::filesystem::path& game_folder) {
    if (!is_data_folder_shared()) return "game";
    const std::filesystem::path folder = resolved_path(game_folder, ".");
    return fmt::format("game-{}-{:016x}", data_name_from(folder.filename().string()),
                       lasting_hash(folder.generic_string()));
}

std::unique_ptr<GameStorage> kept_storage(const std::string& name) {
    return std::make_unique<KeptStorage>(name);
}

} // namespace antipode
