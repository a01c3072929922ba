#pragma once

#include <antipode/platform/user_data.hpp>
