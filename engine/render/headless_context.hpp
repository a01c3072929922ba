#pragma once

namespace antipode {

/// An OpenGL 3.3 core context with no display: surfaceless EGL, or a hidden window where there is no EGL.
class HeadlessContext {
public:
    /// Makes it current. Throws SystemError if there is none to be had.
    HeadlessContext();
    HeadlessContext(const HeadlessContext&) = delete;
    HeadlessContext& operator=(const HeadlessContext&) = delete;
    ~HeadlessContext();

    void make_current() const;

private:
    void* display_ = nullptr;
    void* context_ = nullptr;
};

} // namespace antipode
