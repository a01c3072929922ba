#include "platform/headless_context.hpp"

#include "platform/desktop/glfw_context.hpp"

#include <antipode/error.hpp>

namespace antipode {
namespace {

/// While this lives, no window's context is current. A thread has only one, whether GLX or EGL made it.
class WindowSetAside {
public:
    WindowSetAside() : window_(glfwGetCurrentContext()) {
        if (window_ != nullptr) glfwMakeContextCurrent(nullptr);
    }
    WindowSetAside(const WindowSetAside&) = delete;
    WindowSetAside& operator=(const WindowSetAside&) = delete;
    ~WindowSetAside();

private:
    GLFWwindow* window_;
};

} // namespace

void HeadlessContext::use(const std::function<void()>& work) const {
    const WindowSetAside window;
    make_current();
    work();
}

} // namespace antipode

#ifdef ANTIPODE_HAS_EGL

#include <EGL/egl.h>
#include <EGL/eglext.h>

#include <array>
#include <vector>

namespace antipode {
namespace {

/// Every way to reach a device with no window system: Mesa's, then those of the vendors' drivers.
std::vector<EGLDisplay> displays() {
    std::vector<EGLDisplay> found;
    std::array<EGLDeviceEXT, 16> devices{};
    EGLint count = 0;
    if (const auto query =
            reinterpret_cast<PFNEGLQUERYDEVICESEXTPROC>(eglGetProcAddress("eglQueryDevicesEXT"))) {
        query(devices.size(), devices.data(), &count);
    }
    // Mesa lists its software device last, so a lone device leaves nothing to choose.
    for (std::size_t i = 0; i + 1 < static_cast<std::size_t>(count); ++i) {
        found.push_back(eglGetPlatformDisplay(EGL_PLATFORM_DEVICE_EXT, devices[i], nullptr));
    }
    found.push_back(eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr));
    if (count > 0) {
        found.push_back(eglGetPlatformDisplay(EGL_PLATFORM_DEVICE_EXT,
                                              devices[static_cast<std::size_t>(count - 1)], nullptr));
    }
    return found;
}

WindowSetAside::~WindowSetAside() {
    if (window_ == nullptr) return;
    eglMakeCurrent(eglGetCurrentDisplay(), EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    glfwMakeContextCurrent(window_);
    gladLoadGL(glfwGetProcAddress); // the window's device may have other extensions
}

} // namespace

HeadlessContext::HeadlessContext() {
    constexpr std::array<EGLint, 9> wanted{EGL_CONTEXT_MAJOR_VERSION,
                                           3,
                                           EGL_CONTEXT_MINOR_VERSION,
                                           3,
                                           EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                           EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                                           EGL_CONTEXT_OPENGL_FORWARD_COMPATIBLE,
                                           EGL_TRUE,
                                           EGL_NONE};
    for (EGLDisplay display : displays()) {
        if (eglInitialize(display, nullptr, nullptr) == EGL_FALSE ||
            eglBindAPI(EGL_OPENGL_API) == EGL_FALSE) {
            continue;
        }
        display_ = display;
        context_ = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, wanted.data());
        if (context_ != EGL_NO_CONTEXT) break;
    }
    if (context_ == EGL_NO_CONTEXT) {
        throw SystemError(
            "EGL offers no OpenGL 3.3; install a driver, such as Debian's libegl-mesa0 and libgl1-mesa-dri");
    }
}

HeadlessContext::~HeadlessContext() {
    if (eglGetCurrentContext() == context_) {
        eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    }
    eglDestroyContext(display_, context_);
}

void HeadlessContext::make_current() const {
    if (eglGetCurrentContext() == context_) return;
    eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, context_);
    load_opengl(eglGetProcAddress);
}

} // namespace antipode

#else

namespace antipode {

WindowSetAside::~WindowSetAside() {
    if (window_ != nullptr) glfwMakeContextCurrent(window_);
}

HeadlessContext::HeadlessContext() {
    const WindowSetAside window;
    context_ = open_glfw_window({1, 1}, "Antipode");
}
HeadlessContext::~HeadlessContext() {
    glfwDestroyWindow(static_cast<GLFWwindow*>(context_));
}
void HeadlessContext::make_current() const {
    glfwMakeContextCurrent(static_cast<GLFWwindow*>(context_));
}

} // namespace antipode

#endif
