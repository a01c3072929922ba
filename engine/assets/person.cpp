#include "assets/person.hpp"

#include "assets/person_model.hpp"
#include "core/property_checks.hpp"

#include <array>
#include <map>

namespace antipode {
namespace {

constexpr Metres usual_person_height = PersonDef{}.height;
constexpr Metres usual_person_radius = 0.35;

using LookKey = std::array<int, 7>;

LookKey look_key(const PersonDef& def) {
    const auto number = [](std::optional<Color> color) {
        return color ? (color->r * 256 + color->g) * 256 + color->b : -1;
    };
    return {number(def.skin),
            number(def.hair),
            number(def.trousers),
            number(def.shoes),
            number(def.cap),
            number(def.backpack),
            static_cast<int>(def.hair_style)};
}

/// A look lasts only while some shape has it, since dragging a colour in the editor makes hundreds.
std::shared_ptr<const PersonLook> shared_look(const PersonDef& def) {
    static std::mutex mutex;
    static std::map<LookKey, std::weak_ptr<const PersonLook>> looks;
    static std::size_t count_after_sweep = 0;
    const std::scoped_lock lock(mutex);
    if (looks.size() > 2 * count_after_sweep) {
        std::erase_if(looks, [](const auto& entry) { return entry.second.expired(); });
        count_after_sweep = looks.size();
    }
    std::weak_ptr<const PersonLook>& known = looks[look_key(def)];
    std::shared_ptr<const PersonLook> look = known.lock();
    if (!look) known = look = std::make_shared<const PersonLook>(def);
    return look;
}

} // namespace

const Shape& PersonLook::model() const {
    std::call_once(is_made_, [this] { model_ = person_model(def_); });
    return *model_;
}

Shape person(const PersonDef& def) {
    check_properties(def);
    Shape shape = cylinder(usual_person_radius * (def.height / usual_person_height), def.height);
    shape.person_ = shared_look(def);
    return shape;
}

std::optional<PersonDef> person_def(const Shape& shape) {
    const PersonLook* const look = PersonLook::of(shape);
    if (look == nullptr) return std::nullopt;
    PersonDef def = look->def();
    def.height = shape.size().y;
    return def;
}

Shape drawn_shape(const Shape& shape) {
    const PersonLook* const look = PersonLook::of(shape);
    return look != nullptr ? look->model().scaled(shape.size().y / usual_person_height) : shape;
}

} // namespace antipode
