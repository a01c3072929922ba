#include "editor/progress.hpp"

#include "core/system.hpp"
#include "ui/theme.hpp"

#include <future>
#include <mutex>

namespace antipode {
namespace {

void show_progress(Window& window, const std::string& task, double share) {
    const ImGuiViewport& viewport = *ImGui::GetMainViewport();
    ImGui::GetBackgroundDrawList()->AddRectFilled({0, 0}, viewport.Size, ink(rgb(0x10141f)));
    ImGui::SetNextWindowPos(viewport.GetCenter(), ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSize({em(24), 0});
    ImGui::Begin("Progress", nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoInputs);
    ImGui::TextUnformatted(task.c_str());
    ImGui::ProgressBar(static_cast<float>(share));
    ImGui::End();
    window.end_frame(nullptr);
}

} // namespace

void wait_showing_progress(const std::function<Window&()>& window, Assets& assets,
                           const std::function<void()>& work) {
    if (!has_threads()) {
        work();
        return;
    }
    using namespace std::chrono_literals;
    std::mutex mutex;
    std::pair<std::string, double> latest{"Reading the scene", 0};
    std::atomic<bool> is_abandoned = false;
    assets.progress = [&](const std::string& task, double share) {
        if (is_abandoned) throw LoadAbandoned();
        const std::scoped_lock lock(mutex);
        latest = {task, share};
    };
    std::future<void> job = std::async(work); // with no memory for a thread, it is deferred
    for (auto patience = 400ms; job.wait_for(patience) == std::future_status::timeout && !is_abandoned;
         patience = 50ms) {
        is_abandoned = !window().begin_frame();
        std::unique_lock lock(mutex);
        const auto [task, share] = latest;
        lock.unlock();
        if (!is_abandoned) show_progress(window(), task, share);
    }
    job.wait();
    assets.progress = [](const std::string&, double) {};
    job.get();
}

} // namespace antipode
