#include "shipping/web_site.hpp"

#include "core/checks.hpp"
#include "core/files.hpp"
#include "core/json.hpp"
#include "shipping/icon.hpp"

#include <antipode/limits.hpp>

#include <fmt/format.h>

namespace antipode::shipping {
namespace {

std::string as_html(const std::string& text) {
    std::string html;
    for (const char letter : text) {
        const bool is_markup = std::string_view(R"(&<>"')").find(letter) != std::string_view::npos;
        html += is_markup ? fmt::format("&#{};", static_cast<int>(letter)) : std::string(1, letter);
    }
    return html;
}

std::string with_each_replaced(std::string text, std::string_view mark, const std::string& value) {
    for (std::size_t at = text.find(mark); at != std::string::npos; at = text.find(mark, at + value.size())) {
        text.replace(at, mark.size(), value);
    }
    return text;
}

/// See the type Manifest in web/page/download.js.
std::string site_manifest(const std::filesystem::path& original, const std::string& name,
                          const Contents& loaded) {
    Json manifest = prefix_errors(original.string() + ": ",
                                  [&] { return parse_json(read_file(original), limits::nesting); });
    if (!manifest.contains("files") || !manifest["files"].is_object()) {
        refuse(original.string(), "a damaged file", "that of the runtime for the web");
    }
    manifest["name"] = name;
    manifest["takesDrops"] = false;
    for (const auto& [path, content] : loaded) manifest["files"][path] = content.size();
    return manifest.dump(2) + '\n';
}

} // namespace

Contents web_site(Contents runtime, const GameDef& game, const std::string& name, const Contents& loaded) {
    constexpr int icon_side = 128;
    runtime.erase("icon.svg");
    if (game.icon) runtime["icon.png"].bytes = icon_of_size(*game.icon, icon_side).encode_png();

    Content& page = runtime.at("index.html");
    page.bytes = with_each_replaced(read_file(page.source), "icon.svg", game.icon ? "icon.png" : "data:,");
    page.bytes = with_each_replaced(page.bytes, "{{title}}", as_html(game.title));
    Content& manifest = runtime.at("site.json");
    manifest.bytes = site_manifest(manifest.source, name, loaded);
    return runtime;
}

} // namespace antipode::shipping
