#include "assets/open_sound.hpp"

namespace antipode {

// A narrow name would be UTF-8 only in a program that has our manifest.
SNDFILE* open_sound(const std::filesystem::path& path, SF_INFO& format) {
    return sf_wchar_open(path.c_str(), SFM_READ, &format);
}

} // namespace antipode
