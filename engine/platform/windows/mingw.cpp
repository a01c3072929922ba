// Mends two faults in the standard library of MinGW's GCC 12.
#ifdef __MINGW32__

#include "platform/windows/win32.hpp"

#include <algorithm>
#include <locale>

#include <cxxabi.h>

namespace antipode {

// `std::filesystem::path` gives narrow text as UTF-8, but takes it as Latin-1, through
// `std::codecvt<wchar_t, char>::do_in`. engine/CMakeLists.txt has the linker put this in its place.
extern "C" std::codecvt_base::result
antipode_decode_path(const void* facet, std::mbstate_t& state, const char* from, const char* from_end,
                     const char*& from_next, wchar_t* to, const wchar_t* to_end,
                     wchar_t*& to_next) __asm__("__wrap__ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_");

extern "C" std::codecvt_base::result antipode_decode_path(const void* /*facet*/, std::mbstate_t& /*state*/,
                                                          const char* from, const char* from_end,
                                                          const char*& from_next, wchar_t* to,
                                                          const wchar_t* to_end, wchar_t*& to_next) {
    // No character has more UTF-16 units than bytes, so this much fits. It ends between two characters.
    from_next = from + std::min(from_end - from, to_end - to);
    while (from_next != from && from_next != from_end && (*from_next & 0xC0) == 0x80) --from_next;
    to_next = std::ranges::copy(widened({from, from_next}), to).out;
    return from_next == from_end ? std::codecvt_base::ok : std::codecvt_base::partial;
}

namespace {

// When a thread ends, the memory of its `thread_local` objects is freed and their destructors are run, in the
// order in which the program first needed each. So the destructors must be needed first.
[[gnu::constructor(101)]] void run_destructors_before_freeing() {
    abi::__cxa_thread_atexit([](void* /*object*/) {}, nullptr, nullptr);
}

} // namespace
} // namespace antipode

#endif
