#pragma once

#include <antipode/ui/widgets.hpp>
