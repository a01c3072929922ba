// Where a fatal error is shown.
#include "support/support.hpp"

#include "windows/child.hpp"
#include "windows/waiting.hpp"

namespace antipode::test {
namespace {

/// Waits for a message box that has the title and the words, and closes it.
bool dismiss_box(const std::string& title, const std::string& words) {
    return comes_true([&] {
        for (HWND box = nullptr;
             (box = FindWindowExW(nullptr, box, L"#32770", widened(title).c_str())) != nullptr;) {
            std::array<wchar_t, 1000> text{};
            GetDlgItemTextW(box, 0xFFFF, text.data(), text.size());
            if (std::wstring_view(text.data()).find(widened(words)) != std::wstring_view::npos) {
                return PostMessageW(box, WM_CLOSE, 0, 0) != 0;
            }
        }
        return false;
    });
}

constexpr const char* probe_title = "Zoë's \"Probe\" 😀";

TEST(WindowsMessages, AGameShowsWhatReportErrorsCatches) {
    const Child game(ANTIPODE_PROBE, "load 日本.json");
    ASSERT_TRUE(dismiss_box(probe_title, "日本.json: cannot be read"));
    EXPECT_EQ(game.status(), 2);
}

TEST(WindowsMessages, AGameShowsAnErrorThatEscapesMain) {
    const Child game(ANTIPODE_PROBE, "open-badly");
    ASSERT_TRUE(dismiss_box(probe_title, "found 0"));
    EXPECT_EQ(game.status(), 2);
}

TEST(WindowsMessages, TheProgramShowsABoxWhenItCannotPrint) {
    const Child explorer(ANTIPODE_PROBE, fmt::format(R"(double-click "{}" "run plnet")", ANTIPODE_PROGRAM));
    ASSERT_TRUE(dismiss_box("Antipode", "plnet: found no such demo"));
    EXPECT_EQ(explorer.status(), 2);
}

TEST(WindowsMessages, TheProgramPrintsToTheConsoleThatStartedIt) {
    const Child console(ANTIPODE_PROBE,
                        fmt::format(R"(in-console "{}" "run Zoë" "Zoë: found no")", ANTIPODE_PROGRAM));
    EXPECT_EQ(console.status(), 2);
}

} // namespace
} // namespace antipode::test
