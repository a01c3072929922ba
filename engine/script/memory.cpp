#include "script/memory.hpp"

#include "scene/spelling.hpp"
#include "scene/values.hpp"
#include "script/handles.hpp"
#include "script/json_values.hpp"
#include "script/session.hpp"

#include <cmath>

namespace antipode::scripting {
namespace {

const std::vector<std::string> odd_number_words{"inf", "-inf", "nan"};

class MemoryMaker : public JsonMaker {
public:
    std::vector<EntityId> entities;

private:
    static Json marked(const char* mark, Json value) { return Json::object({{mark, std::move(value)}}); }

    std::size_t number_of(EntityId id) {
        const auto [entry, is_new] = numbers_.try_emplace(id, entities.size());
        if (is_new) entities.push_back(id);
        return entry->second;
    }

    static Json joint_json(const Slot& slot, const Joint& joint) {
        if (joint && joint.def().name.empty()) {
            slot.reject("a joint that has a name, by which to find it again");
        }
        return marked("$joint", joint ? joint.def().name : "");
    }

    std::optional<Json> special(const Slot& slot) override {
        lua_State* const lua = slot.lua;
        if (slot.type() == LUA_TNUMBER && !std::isfinite(lua_tonumber(lua, slot.index))) {
            const double number = lua_tonumber(lua, slot.index);
            return marked("$number", std::isnan(number) ? "nan" : odd_number_words[number < 0 ? 1 : 0]);
        }
        if (slot.type() == LUA_TTABLE && is_instance(lua, slot.index, &registry_key<Vec3>)) {
            const Vec3 vector = read(slot, Tag<Vec3>());
            return marked("$vector", {vector.x, vector.y, vector.z});
        }
        if (const auto* id = unboxed<EntityId>(lua, slot.index)) return marked("$entity", number_of(*id));
        if (const auto* joint = unboxed<Joint>(lua, slot.index)) return joint_json(slot, *joint);
        if (const auto* offset = unboxed<Offset>(lua, slot.index)) {
            const Vec3& local = offset->local;
            return marked("$offset", {number_of(offset->parent), {local.x, local.y, local.z}, offset->turn});
        }
        if (const auto* place = unboxed<Place>(lua, slot.index)) {
            return marked("$place", parse_json(spelt_place(slot.session().world().surface(), *place), 1));
        }
        return std::nullopt;
    }

    bool is_reserved(std::string_view key) const override { return key.starts_with('$'); }

    Json mixed_table(const Slot& table, const Slot& keys) override {
        ++depth_;
        Json keys_and_values = Json::array();
        for (lua_Integer i = 1, count = keys.list_size(); i <= count; ++i) {
            keys_and_values.push_back(make(keys.at(i)));
            const std::string key = json_text(keys_and_values.back());
            lua_rawget(table.lua, table.index);
            keys_and_values.push_back(make({table.lua, lua_gettop(table.lua), key, &table}));
            lua_pop(table.lua, 1);
        }
        --depth_;
        return marked("$table", std::move(keys_and_values));
    }

    std::map<EntityId, std::size_t> numbers_;
};

// NOLINTBEGIN(misc-no-recursion): parse_json bounds the depth

class MemoryPusher {
public:
    MemoryPusher(lua_State* lua, std::vector<EntityId> entities) : lua_(lua), entities_(std::move(entities)) {
        for (EntityId& id : entities_) {
            if (id == EntityId{}) id = Session::of(lua).unused_id();
        }
    }

    void push_value(const Json& json) const {
        push_json(lua_, json, [&](const Json& object) {
            const bool is_marked = object.size() == 1 && object.begin().key().starts_with('$');
            if (is_marked) push_marked(object.begin().key(), object.front());
            return is_marked;
        });
    }

private:
    EntityId entity(const Field& number) const {
        const double last = static_cast<double>(entities_.size()) - 1;
        return entities_[static_cast<std::size_t>(number.whole_number({0, last}))];
    }

    void push_marked(const std::string& mark, const Json& json) const {
        const Field field(&json, "script_state: " + mark);
        const World& world = Session::of(lua_).world();
        if (mark == "$entity") {
            push(lua_, entity(field));
        } else if (mark == "$vector") {
            push(lua_, field.vector());
        } else if (mark == "$place") {
            push(lua_, place_in(field, world.surface()));
        } else if (mark == "$joint") {
            push_boxed(lua_, field.text().empty() ? Joint() : world.find_joint(field.text()));
        } else if (mark == "$number") {
            push(lua_, std::array{About::no_limit, -About::no_limit, std::nan("")}.at(
                           field.choice(odd_number_words)));
        } else if (mark == "$offset" && field.list_size() == 3) {
            push(lua_, Offset{entity(field.item(0)), field.item(1).vector(), field.item(2).number()});
        } else if (mark == "$table" && field.list_size() % 2 == 0) {
            lua_newtable(lua_);
            for (std::size_t i = 0; i < json.size(); i += 2) {
                push_value(json[i]);
                push_value(json[i + 1]);
                lua_rawset(lua_, -3);
            }
        } else {
            field.reject("what a save writes");
        }
    }

    lua_State* lua_;
    std::vector<EntityId> entities_;
};

// NOLINTEND(misc-no-recursion)

} // namespace

ScriptMemory memory_of(const Slot& slot) {
    MemoryMaker maker;
    std::string json = json_text(maker.make(slot), true);
    return {std::move(json), std::move(maker.entities)};
}

void push_memory(lua_State* lua, const ScriptMemory& memory) {
    MemoryPusher(lua, memory.entities).push_value(parse_json(memory.json, limits::nesting));
}

} // namespace antipode::scripting
