#pragma once
#pragma GCC diagnostic ignored "-Wconversion" //DBG
#pragma GCC diagnostic ignored "-Wsign-conversion" //DBG

#include "physics/stage.hpp"
#include "world/state.hpp" //DBG

/// Buildings for walkers, in a stage's axes.
namespace antipode::test {

/// Where a building stands. A building's +z is its way up, or in.
struct Site {
    Stage& stage;
    Vec3 at{0};
    Degrees turn = 0;

    Place place(const Vec3& local) const {
        return stage.world.surface().go(stage.world.place(stage.origin.offset(at, turn)), local);
    }
    Entity add(const Vec3& local, EntityDef def) const {
        def.at = place(local);
        return stage.world.spawn(def);
    }
    Entity block(const Vec3& local, const Vec3& size) const { return add(local, {.shape = box(size)}); }

    /// From z = `from.z`. Returns the z at which they end.
    Metres stairs(const Vec3& from, Metres width, Metres height, Metres riser = 0.2, Metres tread = 0.3) const {
        const int steps = static_cast<int>(std::ceil(height / riser - 1e-9));
        for (int i = 0; i < steps; ++i) {
            block(from + Vec3(0, 0, (i + 0.5) * tread), {width, height * (i + 1) / steps, tread});
        }
        return from.z + steps * tread;
    }

    /// Along x, with a door in the middle.
    void wall_with_door(const Vec3& centre, Metres length, Metres door, Metres height = 3, Metres thickness = 0.3) const {
        for (const double side : {-1.0, 1.0}) {
            block(centre + Vec3(side * (length + door) / 4, 0, 0), {(length - door) / 2, height, thickness});
        }
    }

    /// Four walls round the site, with a door in the one at -z.
    void room(Metres side, Metres door, Metres height = 3) const {
        wall_with_door({0, 0, -side / 2}, side, door, height);
        block({0, 0, side / 2}, {side, height, 0.3});
        for (const double x : {-side / 2, side / 2}) block({x, 0, 0}, {0.3, height, side + 0.3});
    }

    /// An 8 m room, with stairs along its right wall to a floor at 2.8 m. Returns a place up there.
    Place house(Metres door, Metres riser = 0.2) const {
        room(8, door, 5.5);
        const Metres top = stairs({3.2, 0, -2.2}, 1.3, 2.8, riser, 1.5 * riser);
        block({-0.7, 2.6, 0}, {6.5, 0.2, 8});
        block({3.2, 2.6, (top + 4) / 2}, {1.3, 0.2, 4 - top});
        return place({-2, 2.8, -2});
    }

    /// A flight on each side of a pillar, with a landing at each corner. Returns its top.
    Place tower(int flights) const {
        constexpr Metres rise = 1.2;
        block({}, {3, rise * flights, 3});
        for (int flight = 0; flight < flights; ++flight) {
            const Site side{stage, at, turn - 90.0 * flight};
            for (int i = 0; i < 6; ++i) side.block({2.25, rise * flight + 0.2 * i, -1.25 + 0.5 * i}, {1.5, 0.2, 0.5});
            side.block({2.25, rise * flight + 1, 2.25}, {1.5, 0.2, 1.5});
        }
        return place({0, rise * flights, 0});
    }
};

inline Entity add_person(World& world, const Location& at, Metres radius = 0.35) {
    return world.spawn({.at = at, .shape = cylinder(radius, 1.8), .body = Body::character, .mass = 70});
}

/// Steps until all have arrived, and returns how long that took; or more than `most`.
inline Seconds time_to_arrive(World& world, const std::vector<Entity>& walkers, Seconds most) {
    Seconds taken = 0;
    const auto has_arrived = [](const Entity& walker) { return walker.walk_state() == WalkState::arrived; };
    for (; taken <= most && !std::ranges::all_of(walkers, has_arrived); taken += 0.1) world.simulate(0.1)
 , getenv("TRACE") ? [&]{auto&w=walkers[0];auto& r=*state_of(world).navigator.route_of(w.id()); auto& p=r.progress; auto xy=world.surface().xy(w.place()); fmt::print("{:.1f} at {:.2f} {:.2f} h {:.2f} v {:.2f} state {} next {}/{} astray {} setb {} work {} stale {} left {:.1f}\n",taken,xy.x,xy.y,xy.height,glm::length(w.velocity()),int(p.state),p.next,r.way.size(),p.is_astray,p.setbacks,p.work,p.is_stale,p.best_left);}() : void() //DBG
;
    if (taken > most && getenv("DBG")) for (auto& w : walkers) if (!has_arrived(w)) for (int i=0;i<atoi(getenv("DBG"));++i) { auto& r=*state_of(world).navigator.route_of(w.id()); auto& p=r.progress; auto xy=world.surface().xy(w.place()); //DBG
      fmt::print("at {:.2f} {:.2f} h {:.2f} v {:.2f} {:.2f} ground {} state {} next {}/{} astray {} setb {} stall {:.1f} held {:.1f} wary {} work {} stale {} pat {:.2f} cross {:.2f} to {}\n",xy.x,xy.y,xy.height,w.velocity().x,w.velocity().z,w.on_ground(),int(p.state),p.next,r.way.size(),p.is_astray,p.setbacks,p.stalled,p.held,p.is_wary,p.work,p.is_stale,p.patience,p.crossing, r.way.empty()?"":fmt::format("{:.2f} {:.2f} {:.2f}",w.to_local(r.next().stand.place).x,w.to_local(r.next().stand.place).y,w.to_local(r.next().stand.place).z)); world.simulate(0.1);} //DBG
    return taken;
}

/// Sends it, and expects it there within twice the time that its path should take. Returns that path's length.
inline Metres expect_arrival(World& world, Entity walker, const Place& goal, double speed = walking_pace) {
    walker.walk_to(goal, speed);
    const Metres length = walker.path().length;
    EXPECT_EQ(walker.walk_state(), WalkState::walking);
    if (getenv("SNAG")) { auto& st=state_of(world); auto& r=*st.navigator.route_of(walker.id()); auto way=r.way; for (int i=0;i<60*2*length/speed && walker.walk_state()!=WalkState::arrived;++i){ world.step(); if(r.progress.held>0.5||r.progress.setbacks>0){ auto& rec=st.store[walker.id()]; auto cap=capsule_in(rec.shape()); //DBG
      fmt::print("SNAG r {:.2f} v {:.1f} next {}/{} held {:.1f} floor {} over ground {:.2f}\n",cap.half.x,speed,r.progress.next,r.way.size(),r.progress.held,rec.contacts().floor.index,rec.place.height-ground_height(st.store.terrain(),rec.place)); for(int k=std::max(0,r.progress.next-2);k<std::min<int>(r.way.size(),r.progress.next+2);++k){auto t=walker.to_local(r.way[k].stand.place); fmt::print("SNAG   corner {} {:.3f} {:.3f} {:.3f} g{}\n",k,t.x,t.y,t.z,r.way[k].stand.is_on_ground);} //DBG
      std::vector<Piece> ps; find_surroundings(st.store,{9.8,true},rec,0.2,When::now,ps); for(auto&p:ps){auto a=separation(cap,p.convex); if(a.gap<0.1) fmt::print("SNAG   piece {} half {:.2f} {:.2f} {:.2f} gap {:.3f} n {:.2f} {:.2f} {:.2f} y {:.3f} top {:.3f}\n",p.id().index,p.convex.half.x,p.convex.half.y,p.convex.half.z,a.gap,a.normal.x,a.normal.y,a.normal.z,a.point.y,p.owner?p.convex.support({0,1,0}).y:0);} break;} } return length; } //DBG
    const Seconds allowed = 2 * length / speed + 0.2;
    EXPECT_LE(time_to_arrive(world, {walker}, allowed), allowed) << "state " << static_cast<int>(walker.walk_state());
    EXPECT_TRUE(is_about(walker.to_local(goal), Vec3(0), 0.25));
    return length;
}

} // namespace antipode::test
