#include "entities/timers.hpp"

#include "core/checks.hpp"
#include "core/json_text.hpp"

namespace antipode {
namespace {

constexpr Seconds clock_rounding = 1e-6; // sixty steps may add up to a little under a second

} // namespace

void Timers::start(const std::string& name, Seconds now, Seconds wait, Seconds period) {
    check_utf8("name", name);
    require_in("wait", wait, timer_waits);
    if (period != 0) require_in("then_every", period, timer_periods);
    by_name[name] = {now + wait, period};
}

Seconds Timers::left(const std::string& name, Seconds now) const {
    const auto entry = by_name.find(name);
    return entry != by_name.end() && entry->second.due > now + clock_rounding ? entry->second.due - now : 0;
}

bool Timers::take(const std::string& name, Seconds now) {
    const auto entry = by_name.find(name);
    if (entry == by_name.end() || entry->second.due > now + clock_rounding) return false;
    entry->second.due += entry->second.period;
    if (entry->second.period == 0) by_name.erase(entry);
    return true;
}

} // namespace antipode
