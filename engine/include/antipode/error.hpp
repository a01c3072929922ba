#pragma once

#include <stdexcept>

namespace antipode {

/// The base of all that the library throws. A call that throws changes nothing.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// The caller or a file is at fault. The message names the field, the value found and what is allowed.
class InputError : public Error {
public:
    using Error::Error;
};

/// The machine is at fault: no display, no OpenGL, a full disk.
class SystemError : public Error {
public:
    using Error::Error;
};

} // namespace antipode
