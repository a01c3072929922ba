#pragma once

#include <antipode/antipode.hpp>

namespace demos {

enum class QualityChoice : std::uint8_t { low, high, automatic };

/// What the command line asked for. Each command reads the fields that it needs.
struct Request {
    std::string world;
    std::optional<std::string> surface;
    std::string output;
    antipode::RenderOptions render;
    QualityChoice quality = QualityChoice::automatic;
    antipode::Seconds seconds = 0;
    int frames = 120;
    bool no_vsync = false;
    bool edits = false;
    bool as_markdown = false;
    std::string from;
    std::string to;
    antipode::Walker walker;
};

// Each returns an exit status, or throws an antipode::Error.
int gallery_command();
int run_command(const Request& request);
int render_command(const Request& request);
int simulate_command(const Request& request);
int path_command(const Request& request);
int check_command(const Request& request);
int schema_command();
int annotations_command(const Request& request);
int new_command(const Request& request);
int bench_command(const Request& request);

} // namespace demos
