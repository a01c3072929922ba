#include "editor/inspector.hpp"

#include "assets/bones.hpp"
#include "assets/person.hpp"
#include "editor/sheet.hpp"
#include "scene/properties.hpp"
#include "scene/reader.hpp"
#include "ui/theme.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <sstream>

namespace antipode {
namespace {

constexpr float property_label_ems = 6.6F;

/// What ticking an option starts it with, where its defaults would show nothing.
Json first_value(std::string_view key) {
    if (key == "water") return {{"level", 3}};
    if (key == "scatter") return {{"count", 100}, {"radius", 30}, {"scale", {0.8, 1.2}}};
    return Json::object();
}

double drag_step(const About& about) {
    if (about.unit == std::string("degrees")) return 0.5;
    return about.range.max <= 100 && *about.unit == 0 ? 0.005 : 0.05;
}

std::vector<std::string> split_at_commas(const std::string& text) {
    std::vector<std::string> words;
    std::istringstream stream(text);
    for (std::string word; std::getline(stream >> std::ws, word, ',');) {
        word.erase(word.find_last_not_of(' ') + 1);
        if (!word.empty()) words.push_back(word);
    }
    return words;
}

/// A widget for each property, chosen by its type.
class Inspector {
public:
    explicit Inspector(Editor& editor) : editor_(editor) {}

    template <Tabled Owner>
    void show_all(const Sheet& sheet, const Owner& shown) {
        for_each_property<Owner>([&](const auto& row) { show(sheet, row.about, shown.*row.member); });
    }

    /// `shown` stands in while the document lacks the key.
    template <class Value>
    void show(const Sheet& sheet, const About& about, const Value& shown) {
        ImGui::PushID(about.key);
        if constexpr (Optional<Value>) {
            show_optional(sheet, about, shown);
        } else if constexpr (std::same_as<Value, bool>) {
            sheet.flag(about, shown);
        } else if constexpr (std::is_arithmetic_v<Value>) {
            sheet.number(about, shown, std::integral<Value> ? 1 : drag_step(about));
        } else if constexpr (std::same_as<Value, Vec3>) {
            sheet.numbers(about, {shown.x, shown.y, shown.z});
        } else if constexpr (std::same_as<Value, Vec2>) {
            sheet.numbers(about, {shown.x, shown.y});
        } else if constexpr (std::same_as<Value, Range>) {
            sheet.numbers(about, {shown.min, shown.max});
        } else if constexpr (std::same_as<Value, Color>) {
            sheet.color(about, shown);
        } else if constexpr (std::is_enum_v<Value>) {
            const auto word = sheet.word(about, words_for<Value>(), sheet.get(about.key, word_for(shown)));
            if (word) sheet.set(about.key, *word);
        } else if constexpr (std::same_as<Value, std::vector<std::string>>) {
            show_words(sheet, about);
        } else if constexpr (std::same_as<Value, VehicleControls>) {
            if (sheet.has("vehicle")) show_all(sheet.inner(about.key), shown);
        } else if constexpr (std::same_as<Value, CharacterClips>) {
            if (is_animated_character() || sheet.has(about.key)) show_all(sheet.inner(about.key), shown);
        } else {
            const bool is_plain = std::same_as<Value, std::string> || std::same_as<Value, Sound>;
            is_plain && !about.is_json ? show_text(sheet, about, "") : show_json(sheet, about);
        }
        ImGui::PopID();
    }

private:
    template <class Value>
    void show_optional(const Sheet& sheet, const About& about, const std::optional<Value>& shown) {
        if constexpr (std::same_as<Value, Shape>) {
            show_shape(sheet, about);
        } else if constexpr (std::same_as<Value, Image>) {
            show_text(sheet, about, "a PNG or JPEG file");
        } else if constexpr (std::same_as<Value, ClipBlend>) {
            show_json(sheet, about);
        } else if constexpr (Tabled<Value>) {
            if (!start_group<Value>(sheet, about)) return;
            ImGui::Indent(em(0.6F));
            for_each_property<Value>([&](const auto& row) {
                const auto& value = (shown ? *shown : usual<Value>()).*row.member;
                if (!is_its_switch(row)) show(group_in<Value>(sheet, about), row.about, value);
            });
            ImGui::Unindent(em(0.6F));
        } else if (about.is_switch) {
            ImGui::PushID("worn");
            sheet.option(about, "#d95b5b");
            ImGui::PopID();
            if (sheet.has(about.key)) show(sheet, about, Value{});
        } else {
            show(sheet, about, shown.value_or(Value{}));
        }
    }

    /// A group that needs a name or a file is turned on by giving it one.
    template <class Owner, class Value>
    static bool is_its_switch(const Property<Owner, Value>& row) {
        return row.about.presence == Presence::required && !std::is_arithmetic_v<Value>;
    }

    template <class Value>
    static Sheet group_in(const Sheet& sheet, const About& about) {
        return sheet.inner(about.key, HasShorthand<Value> ? std::get<0>(Table<Value>::rows).about.key : "");
    }

    /// False while it is off.
    template <class Value>
    bool start_group(const Sheet& sheet, const About& about) {
        const char* const key = std::get<0>(Table<Value>::rows).about.key;
        const Sheet group = group_in<Value>(sheet, about);
        const auto turn_on_with = [&](const std::string& given) {
            given.empty() ? sheet.erase(about.key) : group.set(key, given);
            return true;
        };
        if (std::same_as<Value, Voice> || std::same_as<Value, MusicDef>) {
            sheet.text(about, group.get<std::string>(key, ""), "a WAV or Ogg file", turn_on_with);
        } else if (std::same_as<Value, ScriptDef>) {
            sheet.text(about, group.get<std::string>(key, ""), "a Lua file", turn_on_with);
        } else if (std::same_as<Value, TextureMap>) {
            sheet.text(about, group.get<std::string>(key, ""), "a PNG or JPEG file", turn_on_with);
        } else if (std::same_as<Value, Animation>) {
            if (const std::optional<std::string> clip = choose_clip(sheet, about)) turn_on_with(*clip);
        } else {
            sheet.option(about, first_value(about.key));
        }
        return sheet.has(about.key);
    }

    bool is_animated_character() {
        const Entity live = editor_.live();
        return live.body() == Body::character && !clips_of(model_of(live.get(&EntityDef::shape))).empty();
    }

    /// An empty name is none.
    std::optional<std::string> choose_clip(const Sheet& sheet, const About& about) {
        const std::optional<Shape> shape = editor_.live().get(&EntityDef::shape);
        const std::optional<Animation> playing = editor_.live().get(&EntityDef::animation);
        std::vector<std::string> clips{"at rest"};
        for (const Clip& clip : clips_of(model_of(shape))) clips.push_back(clip.name);
        const auto chosen = sheet.word(about, clips, playing ? playing->clip : clips[0]);
        return chosen == clips[0] ? "" : chosen;
    }

    static void show_text(const Sheet& sheet, const About& about, const char* hint) {
        sheet.text(about, sheet.get<std::string>(about.key, ""), hint, [&](const std::string& typed) {
            typed.empty() ? sheet.erase(about.key) : sheet.set(about.key, typed);
            return true;
        });
    }

    void show_words(const Sheet& sheet, const About& about) {
        const std::vector<std::string> words = sheet.get(about.key, std::vector<std::string>());
        const std::string joined = fmt::to_string(fmt::join(words, ", "));
        if (split_at_commas(joined) != words) { // one has a comma of its own
            show_json(sheet, about);
            return;
        }
        sheet.text(about, joined, "words, with commas", [&](const std::string& typed) {
            typed.empty() ? sheet.erase(about.key) : sheet.set(about.key, split_at_commas(typed));
            return true;
        });
    }

    void show_json(const Sheet& sheet, const About& about) {
        const Json* const json = sheet.find(about.key);
        const PathTest is_own =
            about.is_json ? [](std::span<const std::string>) { return true; } : PathTest();
        sheet.text(
            about, json != nullptr ? json_text(*json, true) : "", "JSON", [&](const std::string& typed) {
                try {
                    typed.empty()
                        ? sheet.erase(about.key)
                        : sheet.set(about.key, parse_json(typed, limits::nesting - 3, {.is_own = is_own}));
                    return true;
                } catch (const InputError& error) {
                    editor_.notice = fmt::format("{}: {}", about.key, error.what());
                    return false;
                }
            });
    }

    void show_shape(const Sheet& sheet, const About& about) {
        const Sheet inner = sheet.inner(about.key);
        std::vector<std::string> kinds{"none"};
        for (const Primitive& primitive : primitives()) kinds.emplace_back(primitive.name);
        kinds.emplace_back("person");
        const auto current = inner.get<std::string>("type", kinds[0]);
        if (std::ranges::count(kinds, current) == 0) kinds.push_back(current);
        if (const auto kind = sheet.word(about, kinds, current); kind && kind != current) {
            const auto primitive = std::ranges::find(primitives(), *kind, &Primitive::name);
            const Json sample =
                primitive != primitives().end() ? sample_of(*primitive) : Json{{"type", *kind}};
            kind == kinds[0] ? sheet.erase(about.key) : sheet.set(about.key, sample);
        }
        ImGui::Indent(em(0.6F));
        if (inner.get<std::string>("type", "") == "person") {
            show_all(inner, PersonDef{});
        } else {
            show_measures(inner);
        }
        ImGui::Unindent(em(0.6F));
    }

    static void show_measures(const Sheet& inner) {
        const auto measure = [](const char* key, const char* help) {
            return About{key, help, "m", {1e-3, 1e6}, Presence::required};
        };
        if (inner.has("size")) inner.numbers(measure("size", "Its width, height and length."), {1, 1, 1});
        if (inner.has("radius")) inner.number(measure("radius", "Half its width."), 1, 0.02);
        if (inner.has("height")) inner.number(measure("height", "From its bottom to its top."), 1, 0.02);
    }

    Editor& editor_;
};

void inspect_place(const Sheet& sheet, const Surface& surface) {
    if (sheet.has("parent")) {
        ImGui::TextDisabled("carried by %s", sheet.get<std::string>("parent", "").c_str());
        sheet.numbers(placing::offset, {0, 0, 0});
        sheet.number(placing::turn, 0, 0.5);
        return;
    }
    const Sheet at = sheet.inner("at");
    ImGui::PushID("at");
    if (surface.has_poles() && !at.has("x") && !at.has("y")) {
        const double step = std::min(degrees(0.1 / surface.geometry().scale), 0.5);
        at.number(placing::lat, 0, step);
        at.number(placing::lon, 0, step);
    } else {
        at.number(placing::x, 0, 0.1);
        at.number(placing::y, 0, 0.1);
    }
    at.number(placing::height, 0, 0.05);
    at.number(placing::heading, 0, 0.5);
    ImGui::PopID();
}

/// What stands in for the keys that an entity lacks.
EntityDef shown_for(const Sheet& sheet, const Entity& live) {
    const bool has_own_colors = sheet.inner("shape").has("file") || sheet.has("texture");
    return {.color = has_own_colors ? Color{} : rgb(0xc8c8c8), .body = live.body()};
}

} // namespace

void inspect_entity(Editor& editor) {
    const Entity live = editor.live();
    if (!live) return;
    const Sheet sheet(editor.document(), fmt::format("/entities/{}", *editor.selected));
    const EntityDef shown = shown_for(sheet, live);
    Inspector inspector(editor);
    ImGui::PushID(static_cast<int>(*editor.selected));
    ImGui::PushItemWidth(-em(property_label_ems));
    std::string_view title = Identity::title;
    bool is_open = true;
    for_each_property<EntityDef>([&]<class Row>(const Row& row) {
        using Part = Row::Part;
        if (std::exchange(title, Part::title) != Part::title) {
            ImGui::PopID(); // a section stays open from one entity to the next
            is_open = section(Part::title, std::same_as<Part, Stance> || std::same_as<Part, Look>);
            ImGui::PushID(static_cast<int>(*editor.selected));
            if (is_open && std::same_as<Part, Stance>) inspect_place(sheet, editor.world().surface());
            if (is_open && std::same_as<Part, Look>) {
                sheet.number(placing::scale, 1, 0.01 * std::min(sheet.get("scale", 1.0), 10.0));
            }
        }
        if (row.about.key == std::string_view("name")) { // others may refer to it by that
            const About about{.key = row.about.key, .help = row.about.help, .presence = Presence::required};
            sheet.text(about, sheet.get<std::string>("name", ""), "", [&](const std::string& name) {
                edits::rename(editor.document().edit(), *editor.selected, name);
                return true;
            });
        } else if (is_open) {
            inspector.show(sheet, row.about, shown.*row.member);
        }
    });
    inspector.show(sheet, placing::level_ground, std::optional<TerraceUnder>());
    Strewing everywhere;
    everywhere.radius = std::round(editor.world().surface().lap());
    inspector.show(sheet, placing::scatter, std::optional(everywhere));
    ImGui::PopItemWidth();
    ImGui::PopID();
}

void inspect_world(Editor& editor) {
    const Sheet sheet(editor.document(), "");
    Inspector inspector(editor);
    ImGui::PushItemWidth(-em(property_label_ems));
    inspector.show_all(sheet, WorldSettings());
    if (section("Game")) inspector.show_all(sheet, GameDef());
    if (editor.world().ground() && section("Ground")) inspector.show_all(sheet.inner("ground"), Ground());
    if (section("Sky")) {
        inspector.show(sheet, {"sky", "The sun, moon and stars. Without it, it is always noon."},
                       editor.world().sky());
    }
    if (section("Sound")) inspector.show(sheet, about_music, editor.world().music());
    ImGui::PopItemWidth();
}

} // namespace antipode
