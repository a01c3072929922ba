#pragma once

#include "audio/sounding.hpp"
#include "entities/store.hpp"

#include <list>
#include <map>

namespace antipode {

/// The loudest voices of a world's entities.
class HeardVoices {
public:
    void update(const Store& store, const Listening& listening);
    /// Lets go of those that have stopped and died away.
    void drop_those_over();

    void add_to(std::vector<Sounding*>& all);

private:
    void retire(Sounding&& voice, Seconds now);

    std::map<EntityId, Sounding> playing_;
    std::list<Sounding> dying_;     ///< They have stopped, but may still be on their way.
    std::vector<EntityId> drowned_; ///< In order: those with arrivals that were too faint at the last update.
};

} // namespace antipode
