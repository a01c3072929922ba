#include "assets/open_sound.hpp"

namespace antipode {

SNDFILE* open_sound(const std::filesystem::path& path, SF_INFO& format) {
    return sf_open(path.c_str(), SFM_READ, &format);
}

} // namespace antipode
