#pragma once

#include <antipode/antipode.hpp>

/// The demos' effects, each synthesised when it is first asked for.
namespace demos::sounds {

const antipode::Sound& zap();
const antipode::Sound& boom();
const antipode::Sound& crack(); ///< Short and sharp, so that its echoes stand apart.
const antipode::Sound& puff();  ///< Of an engine. Played back to back, they make a rumble.
const antipode::Sound& chime();
const antipode::Sound& fanfare();
const antipode::Sound& buzz();
const antipode::Sound& tick();
const antipode::Sound& knock(); ///< Of two hard things that meet.
const antipode::Sound& clack(); ///< Of two billiard balls.
const antipode::Sound& whirr(); ///< It loops without a click.

} // namespace demos::sounds
