// Tells scripts what happened in a step.
#include "script/objects.hpp"

namespace antipode::scripting {
namespace {

bool is_travelling(const WorldState& world, EntityId id) {
    const Route* const route = world.navigator.route_of(id);
    return route != nullptr ? route->progress.state != WalkState::arrived
                            : world.store[id].get<BodyState>().drive_left > 0;
}

class Postman {
public:
    explicit Postman(lua_State* lua)
        : lua_(lua), session_(Session::of(lua)), world_(state_of(session_.world())) {}

    void post_all() {
        for (const TriggerEvent& event : world_.trigger_events) {
            if (listener_for(event.trigger.id()) == event.visitor.id()) continue; // it carries the trigger
            tell(event.entered ? "on_enter" : "on_leave", event.trigger.id(), event.visitor);
        }
        for (const Contact& contact : world_.contacts) {
            tell_both("on_contact", contact.mover, contact.other, contact);
        }
        for (const EndedContact& ended : world_.ended_contacts) {
            tell_both("on_part", ended.mover, ended.other);
        }
        for (const Crush& crush : world_.crushes) tell("on_crush", crush.crushed.id(), crush.by);
        for (const BrokenJoint& joint : world_.broken_joints) {
            tell_both("on_break", joint.a, joint.b, joint.name);
        }
        for (const EndedClip& ended : world_.ended_clips) tell("on_clip_end", ended.entity.id(), ended.clip);
        for (const EntityId id : std::exchange(session_.travellers, {})) {
            if (world_.store.contains(id) && !is_travelling(world_, id)) tell("on_arrive", id);
        }
        ring({}, world_.timers);
        for (const EntityId id : world_.store.scripted()) {
            if (Record& record = world_.store[id]; record.has<Timers>()) ring(id, record.own<Timers>());
        }
    }

private:
    /// A null id is the scene.
    bool listens(EntityId id, const std::string& callback) const {
        push(lua_, id);
        push(lua_, callback);
        call_runtime(lua_, "listens", 2, 1);
        const bool does = lua_toboolean(lua_, -1) != 0;
        lua_pop(lua_, 1);
        return does;
    }

    template <class... Arguments>
    void post(EntityId listener, const std::string& callback, const Arguments&... arguments) const {
        push(lua_, listener);
        push(lua_, callback);
        (push(lua_, arguments), ...);
        call_runtime(lua_, "post", 2 + sizeof...(arguments));
    }

    /// A trigger or a prefab's member that has no scripts leaves its events to its parent.
    EntityId listener_for(EntityId id) const {
        while (world_.store.contains(id)) {
            const Record& record = world_.store[id];
            if (!record.get<Scripted>().scripts.empty()) return id;
            if (record.attachment() == nullptr || !(record.has<Generated>() || record.has(Role::trigger))) {
                break;
            }
            id = record.attachment()->parent;
        }
        return {};
    }

    template <class... Arguments>
    void tell(const std::string& callback, EntityId subject, const Arguments&... arguments) {
        const auto [known, is_new] = scene_listens_.try_emplace(callback);
        if (is_new) known->second = listens({}, callback);
        if (known->second) post({}, callback, subject, arguments...);
        if (const EntityId listener = listener_for(subject); listener != EntityId{}) {
            post(listener, callback, arguments...);
        }
    }

    template <class... Arguments>
    void tell_both(const std::string& callback, const Entity& one, const Entity& other,
                   const Arguments&... arguments) {
        tell(callback, one.id(), other, arguments...);
        const EntityId listener = listener_for(other.id());
        if (listener != EntityId{}) post(listener, callback, one, arguments...);
    }

    /// One that no script listens for is left for `timer_rang`.
    void ring(EntityId owner, Timers& timers) const {
        constexpr int most_rings = 100; // one that is long overdue catches up over many steps
        std::vector<std::string> due;
        for (const auto& [name, countdown] : timers.by_name) {
            if (timers.left(name, world_.stepped) == 0) due.push_back(name);
        }
        for (const std::string& name : due) {
            if (!listens(owner, "on_" + name)) continue;
            for (int rings = 0; rings < most_rings && timers.take(name, world_.stepped); ++rings) {
                post(owner, "on_" + name);
            }
        }
    }

    lua_State* lua_;
    Session& session_;
    WorldState& world_;
    std::map<std::string, bool> scene_listens_;
};

} // namespace

void note_travellers(Session& session) {
    const WorldState& world = state_of(session.world());
    std::vector<EntityId>& travellers = session.travellers;
    travellers.clear();
    for (const auto& [generation, route] : world.navigator.routes()) {
        if (route.progress.state != WalkState::arrived) travellers.push_back(route.walker);
    }
    for (const EntityId id : world.store.with(Role::coasting)) {
        if (world.store[id].get<BodyState>().drive_left > 0) travellers.push_back(id);
    }
}

void post_events(lua_State* lua) {
    Postman(lua).post_all();
}

} // namespace antipode::scripting
