#include "spacewar/keys.hpp"

#include <fmt/format.h>

namespace demos::spacewar {
namespace {

std::string action_of(std::size_t seat, std::string_view verb) {
    return fmt::format("{}_{}", verb, seat + 1);
}

} // namespace

void bind_players(Game& game) {
    struct Verb {
        const char* name;
        const char* label;
        std::array<std::vector<Binding>, 2> keys;
    };
    using enum Button;
    const std::vector<Verb> verbs{
        {"turn_left", "turn left", {{{a, left_stick_left}, {j, left}}}},
        {"turn_right", "turn right", {{{d, left_stick_right}, {l, right}}}},
        {"forward", "thrust forward", {{{w, pad_right_trigger}, {i, up}}}},
        {"back", "thrust back", {{{s, pad_left_trigger}, {k, down}}}},
        {"left", "thrust left", {{{q, pad_left_bumper}, {u}}}},
        {"right", "thrust right", {{{e, pad_right_bumper}, {o}}}},
        {"fire", "fire", {{{space, pad_a}, {enter}}}},
        {"detonate", "detonate nearest", {{{x, pad_b}, {period}}}},
    };
    game.input.unbind_all();
    game.arcade = {"spacewar", {}};
    for (std::size_t seat = 0; seat < 2; ++seat) {
        for (const Verb& verb : verbs) {
            game.input.bind(action_of(seat, verb.name), verb.keys.at(seat));
            game.arcade->controls.push_back(
                {action_of(seat, verb.name), fmt::format("{}: {}", seat + 1, verb.label)});
        }
    }
}

std::array<Controls, seat_count> read_controls(const Input& input, const Options& options) {
    const bool is_alone = std::ranges::count(options.drivers, Driver::human) == 1;
    std::array<Controls, seat_count> controls;
    for (std::size_t seat = 0; seat < 2; ++seat) {
        const std::size_t other = is_alone ? 1 - seat : seat;
        const auto amount = [&](const char* verb) {
            return std::max(input.amount(action_of(seat, verb)), input.amount(action_of(other, verb)));
        };
        const auto pressed = [&](const char* verb) {
            return input.pressed(action_of(seat, verb)) || input.pressed(action_of(other, verb));
        };
        controls.at(seat) = {amount("turn_left") >= 0.5,
                             amount("turn_right") >= 0.5,
                             {amount("right") - amount("left"), amount("forward") - amount("back")},
                             pressed("fire"),
                             pressed("detonate")};
    }
    return controls;
}

std::vector<Hint> hints_for_seat(const Input& input, std::size_t seat) {
    const auto of = [&](const char* verb) { return action_of(seat, verb); };
    return {hint_for(input, {of("turn_left"), of("turn_right")}, "turn"),
            hint_for(input, {of("forward"), of("back"), of("left"), of("right")}, "thrust"),
            hint_for(input, {of("fire")}, "fire")};
}

} // namespace demos::spacewar
