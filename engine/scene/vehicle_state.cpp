#include "scene/vehicle_state.hpp"

#include "entities/vehicle.hpp"

#include <fmt/format.h>

namespace antipode {
namespace {

auto saved_numbers(WheelMemory& wheel) {
    return std::array{&wheel.pose.lift,     &wheel.pose.steering, &wheel.pose.spin,    &wheel.spin_rate,
                      &wheel.forces.spring, &wheel.forces.stop,   &wheel.forces.along, &wheel.forces.across};
}

} // namespace

void add_vehicle_state(Object& contacts, const Record& record) {
    if (!vehicle_def(record)) return;
    const auto& state = record.get<VehicleState>();
    std::vector<std::vector<double>> wheels;
    for (WheelMemory wheel : state.wheels) {
        wheels.emplace_back();
        for (const double* number : saved_numbers(wheel)) wheels.back().push_back(*number);
    }
    contacts.add_unless("wheels", wheels, {}).add_unless("steering", state.steering, 0.0);
    contacts.add_unless("rolling", state.is_rolling, false);
}

void read_vehicle_state(const Field& contacts, Store& store, Record& record) {
    VehicleState unused; // for an entity that has been edited not to be a vehicle
    auto& state = vehicle_def(record) ? store.part<VehicleState>(record) : unused;
    contacts["steering"].read(state.steering);
    contacts["rolling"].read(state.is_rolling);
    inside(contacts, [&] { require_in("steering", state.steering, {-1, 1}); });

    const Field wheels = contacts["wheels"];
    const std::size_t count = vehicle_def(record) ? wheels_of(record).size() : 0;
    if (!wheels || wheels.list_size() != count) return; // the file may have been edited
    for (std::size_t i = 0; i < wheels.list_size(); ++i) {
        const Field item = wheels.item(i);
        WheelMemory& wheel = state.wheels.emplace_back();
        const auto numbers = saved_numbers(wheel);
        if (item.list_size() != numbers.size()) {
            item.reject(fmt::format("a list of {} numbers", numbers.size()));
        }
        for (std::size_t k = 0; k < numbers.size(); ++k) {
            *numbers[k] = item.item(k).number();
            require_in(item.item(k).path(), *numbers[k], k == 0 ? limits::coordinate : Range{-1e60, 1e60});
        }
    }
}

} // namespace antipode
