#include "editor/inspector.hpp"

#include "assets/channels.hpp"
#include "scene/words.hpp"
#include "ui/theme.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace antipode {
namespace {

/// Widgets for the members of one object. Each shows its `usual` value while the key is absent.
class Sheet {
public:
    Sheet(Document& document, std::string path) : document_(document), path_(std::move(path)) {}

    bool has(const std::string& key) const { return document_.json().contains(pointer(key)); }
    template <class Value>
    Value get(const std::string& key, const Value& usual) const {
        return has(key) ? document_.json().at(pointer(key)).get<Value>() : usual;
    }
    void set(const std::string& key, const Json& value) const { document_.edit()[pointer(key)] = value; }

    void number(const char* label, const std::string& key, double usual, double step,
                Range range = {-1e9, 1e9}) const {
        double value = get(key, usual);
        if (drag(label, {&value, 1}, step, range)) set(key, rounded_number(value, step >= 1 ? 1 : 1e6));
    }

    void numbers(const char* label, const std::string& key, const std::vector<double>& usual,
                 Range range = {-1e9, 1e9}) const {
        std::vector<double> values = get(key, usual);
        if (!drag(label, values, 0.05, range)) return;
        Json list;
        for (const double value : values) list.push_back(rounded_number(value));
        set(key, list);
    }

    void flag(const char* label, const std::string& key, bool usual) const {
        if (bool value = get(key, usual); ImGui::Checkbox(label, &value)) set(key, value);
    }

    /// A tick box for whether the key is there at all.
    bool option(const char* label, const std::string& key, const Json& first) const {
        bool is_on = has(key);
        if (!ImGui::Checkbox(label, &is_on)) return is_on;
        set(key, first);
        if (!is_on) erase(key);
        return is_on;
    }

    /// An `absent` word removes the key.
    void word(const char* label, const std::string& key, const std::vector<std::string>& words,
              const std::string& current, const std::string& absent = "") const {
        const auto clicked =
            choice(label, words, static_cast<std::size_t>(std::ranges::find(words, current) - words.begin()));
        if (!clicked) return;
        set(key, words[*clicked]);
        if (words[*clicked] == absent) erase(key);
    }

    void color(const char* label, const std::string& key, const std::string& usual) const {
        const Color now = rgb(static_cast<std::uint32_t>(std::stoul(get(key, usual).substr(1), nullptr, 16)));
        glm::vec3 parts(unit_channels(now));
        if (!ImGui::ColorEdit3(label, &parts.x, ImGuiColorEditFlags_DisplayHex)) return;
        const glm::ivec3 bytes(glm::clamp(parts, 0.0F, 1.0F) * 255.0F + 0.5F);
        set(key, fmt::format("#{:02x}{:02x}{:02x}", bytes.r, bytes.g, bytes.b));
    }

private:
    Json::json_pointer pointer(const std::string& key) const { return Json::json_pointer(path_ + "/" + key); }
    void erase(const std::string& key) const {
        document_.edit()[pointer(key).parent_pointer()].erase(pointer(key).back());
    }

    static bool drag(const char* label, std::span<double> values, double step, Range range) {
        return ImGui::DragScalarN(label, ImGuiDataType_Double, values.data(), static_cast<int>(values.size()),
                                  static_cast<float>(step), &range.min, &range.max,
                                  step >= 1 ? "%.0f" : "%.6g", ImGuiSliderFlags_AlwaysClamp) &&
               std::ranges::all_of(values, [&](double value) { return range.contains(value); });
    }

    Document& document_;
    std::string path_;
};

constexpr Range sizes{1e-3, 1e6};

void inspect_place(const Sheet& sheet, const Surface& surface) {
    if (sheet.has("parent")) {
        ImGui::TextDisabled("carried by %s", sheet.get<std::string>("parent", "").c_str());
        sheet.numbers("offset", "offset", {0, 0, 0});
        sheet.number("turn", "turn", 0, 0.5);
    } else if (surface.has_poles() && !sheet.has("at/x") && !sheet.has("at/y")) {
        const double step = std::min(degrees(0.1 / surface.geometry().scale), 0.5);
        sheet.number("latitude", "at/lat", 0, step, {-90, 90});
        sheet.number("longitude", "at/lon", 0, step);
    } else {
        sheet.number("x", "at/x", 0, 0.1);
        sheet.number("y", "at/y", 0, 0.1);
    }
    if (!sheet.has("parent")) {
        sheet.number("height", "at/height", 0, 0.05);
        sheet.number("heading", "at/heading", 0, 0.5);
    }
    sheet.flag("height counts from the ground", "grounded", false);
}

void inspect_shape(const Sheet& sheet, const Entity& live) {
    sheet.number("scale", "scale", 1, 0.01 * std::min(sheet.get("scale", 1.0), 10.0), {1e-6, 1e6});
    if (sheet.has("shape/size")) sheet.numbers("size", "shape/size", {1, 1, 1}, sizes);
    if (sheet.has("shape/radius")) sheet.number("radius", "shape/radius", 1, 0.02, sizes);
    if (sheet.has("shape/height")) sheet.number("tall", "shape/height", 1, 0.02, sizes);
    sheet.color("colour", "color", sheet.has("shape/file") || sheet.has("texture") ? "#ffffff" : "#c8c8c8");
    sheet.number("pitch", "pitch", 0, 0.5);
    sheet.number("roll", "roll", 0, 0.5);
    const EntityDef def = live.def();
    sheet.word("body", "body", words::bodies,
               sheet.get("body", words::bodies[static_cast<std::size_t>(live.body())]));
    if (!def.shape || def.shape->clips().empty()) return;
    std::vector<std::string> clips{"at rest"};
    for (const Clip& clip : def.shape->clips()) clips.push_back(clip.name);
    sheet.word("clip", "animation", clips, def.animation ? def.animation->clip : clips[0], clips[0]);
}

} // namespace

void inspect_entity(Editor& editor) {
    const Entity live = editor.live();
    if (!live) return;
    const Sheet sheet(editor.document(), fmt::format("/entities/{}", *editor.selected));
    ImGui::PushID(static_cast<int>(*editor.selected));
    std::array<char, 256> name{};
    sheet.get<std::string>("name", "").copy(name.data(), name.size() - 1);
    if (ImGui::InputText("name", name.data(), name.size(), ImGuiInputTextFlags_EnterReturnsTrue)) {
        edits::rename(editor.document().edit(), *editor.selected, name.data());
    }
    inspect_place(sheet, editor.world().surface());
    inspect_shape(sheet, live);
    if (sheet.option("scatter copies", "scatter",
                     {{"count", 100}, {"seed", 1}, {"radius", 30}, {"scale", {0.8, 1.2}}})) {
        sheet.number("count", "scatter/count", 0, 2, {0, 100'000});
        sheet.number("seed", "scatter/seed", 1, 1, {0, UINT32_MAX});
        sheet.number("within", "scatter/radius", std::round(editor.world().surface().lap()), 0.5, {0, 1e9});
        sheet.number("steepest", "scatter/steepest", 90, 0.2, {0, 90});
    }
    ImGui::PopID();
}

void inspect_world(Editor& editor) {
    const Sheet sheet(editor.document(), "");
    const Ground usual;
    sheet.number("gravity", "gravity", 9.81, 0.05, {-1e4, 1e4});
    if (!editor.world().ground()) return;
    sheet.color("ground", "ground/color",
                fmt::format("#{:02x}{:02x}{:02x}", usual.color.r, usual.color.g, usual.color.b));
    if (!sheet.has("ground/heightmap") && sheet.option("hills", "ground/noise", {{"seed", 1}})) {
        sheet.number("seed", "ground/noise/seed", Noise().seed, 1, {0, UINT32_MAX});
        sheet.number("wavelength", "ground/noise/wavelength", Noise().wavelength, 0.5, {1, 1e9});
    }
    if (sheet.has("ground/heightmap") || sheet.has("ground/noise")) {
        sheet.numbers("low, high", "ground/height_range", {usual.height_range.min, usual.height_range.max},
                      {-1e6, 1e6});
    }
    if (sheet.option("water", "ground/water", {{"level", 3}})) {
        sheet.number("level", "ground/water/level", 0, 0.02, {-1e6, 1e6});
    }
}

} // namespace antipode
