#include "core/system.hpp"

#include "platform/web/page.hpp"

#include <antipode/files.hpp>

#include <emscripten/heap.h>

namespace antipode {

std::filesystem::path system_data_folder() {
    return web_page()["dataFolder"].as<std::string>();
}

std::filesystem::path system_cache_folder() {
    return "/tmp"; // in memory, and not among the files that the page keeps
}

std::filesystem::path program_folder() {
    return web_page()["programFolder"].as<std::string>();
}

void show_fatal_error(const std::string& message) {
    web_page().call<void>("fail", message);
}

void with_standard_error_shut(const std::function<void()>& work) {
    work(); // nothing writes there
}

std::size_t peak_memory() {
    return emscripten_get_heap_size(); // it never shrinks
}

bool has_threads() {
    return false;
}

bool may_play_sound() {
    return web_page()["sound"]["isAllowed"].as<bool>();
}

} // namespace antipode
