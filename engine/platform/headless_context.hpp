#pragma once

#include <functional>

namespace antipode {

/// An OpenGL 3.3 core context with no display: surfaceless EGL, or a hidden window where there is no EGL.
class HeadlessContext {
public:
    /// Throws SystemError if there is none to be had.
    HeadlessContext();
    HeadlessContext(const HeadlessContext&) = delete;
    HeadlessContext& operator=(const HeadlessContext&) = delete;
    ~HeadlessContext();

    /// Runs `work` with this context current. A window whose context was current then gets it back.
    void use(const std::function<void()>& work) const;

private:
    void make_current() const;

    [[maybe_unused]] void* display_ = nullptr; ///< EGL's.
    void* context_ = nullptr;
};

} // namespace antipode
