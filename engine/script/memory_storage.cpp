#include "game/scripting.hpp"

#include <map>

namespace antipode {
namespace {

class MemoryStorage : public GameStorage {
public:
    bool has_save(int slot) override { return saves_.contains(slot); }
    std::string read_save(int slot) override { return saves_.at(slot); }
    void write_save(int slot, const std::string& text) override { saves_[slot] = text; }
    void delete_save(int slot) override { saves_.erase(slot); }

    std::optional<double> number(const std::string& key) override { return held<double>(key); }
    std::optional<std::string> text(const std::string& key) override { return held<std::string>(key); }
    void set(const std::string& key, const Value& value) override { values_[key] = value; }

private:
    template <class Type>
    std::optional<Type> held(const std::string& key) const {
        const auto entry = values_.find(key);
        const Type* const value = entry != values_.end() ? std::get_if<Type>(&entry->second) : nullptr;
        return value != nullptr ? std::optional(*value) : std::nullopt;
    }

    std::map<int, std::string> saves_;
    std::map<std::string, Value> values_;
};

} // namespace

std::unique_ptr<GameStorage> storage_in_memory() {
    return std::make_unique<MemoryStorage>();
}

} // namespace antipode
