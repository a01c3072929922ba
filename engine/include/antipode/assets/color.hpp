#pragma once

#include <antipode/color.hpp>
