#pragma once

// A game, with what plays its sounds and draws its pictures.
#include <antipode/audio/mixer.hpp>
#include <antipode/game/game.hpp>
#include <antipode/ui/picture.hpp>
