#include <antipode/app/widgets.hpp>

#include <fmt/format.h>
#include <imgui.h>

#include <cmath>

namespace antipode {

bool slider(const std::string& label, double& value, Range range, const std::string& unit) {
    std::string format = std::abs(value) >= 100 ? "%.0f " : "%.2f ";
    for (const char letter : unit) format += letter == '%' ? "%%" : std::string(1, letter);
    const ImGuiSliderFlags flags =
        ImGuiSliderFlags_AlwaysClamp | (range.min > 0 ? ImGuiSliderFlags_Logarithmic : 0);
    double changed = value;
    if (!ImGui::SliderScalar(label.c_str(), ImGuiDataType_Double, &changed, &range.min, &range.max,
                             format.c_str(), flags) ||
        std::isnan(changed)) {
        return false;
    }
    value = std::fmin(std::fmax(changed, range.min), range.max);
    return true;
}

} // namespace antipode
