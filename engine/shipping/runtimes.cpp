#include "shipping/runtimes.hpp"

#include "core/checks.hpp"
#include "core/files.hpp"
#include "shipping/file_search.hpp"

#include <antipode/files.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace antipode::shipping {

namespace fs = std::filesystem;

namespace {

struct RuntimeKind {
    std::string name;
    std::vector<std::string> files;
};

const RuntimeKind& kind_of_runtime(ExportTarget target) {
    static const std::array<RuntimeKind, 3> kinds{{
        {"linux", {"runtime", "licences.txt"}},
        {"windows", {"runtime.exe", "windows.manifest", "licences.txt"}},
        {"web", {"program.wasm", "runtime.js", "index.html", "site.json", "licences.txt"}},
    }};
    return kinds.at(static_cast<std::size_t>(target));
}

} // namespace

fs::path find_runtime(ExportTarget target, const fs::path& given) {
    const RuntimeKind& kind = kind_of_runtime(target);
    const auto missing_in = [&](const fs::path& folder) {
        return std::ranges::find_if(kind.files,
                                    [&](const std::string& file) { return !is_file(folder / file); });
    };
    if (!given.empty()) {
        if (const auto missing = missing_in(given); missing != kind.files.end()) {
            refuse(given.string(), "no " + *missing, "the folder of the runtime for " + kind.name);
        }
        return resolved_path(given, ".");
    }
    // In a build folder, in a cross build within it, and in an installation.
    const fs::path here = program_folder();
    const fs::path own = here / "runtimes" / kind.name;
    for (const fs::path& folder : {own, here / kind.name / "runtimes" / kind.name,
                                   here.parent_path() / "lib/antipode/runtimes" / kind.name}) {
        if (missing_in(folder) == kind.files.end()) return folder;
    }
    throw SystemError(fmt::format("the runtime for {0} is missing. In Antipode's repository, `scripts/play "
                                  "export SCENE --to {0} -o DIR` builds "
                                  "it. Or copy the folder runtimes/{0} from a release to {1}",
                                  kind.name, own.string()));
}

Contents contents_of_runtime(const fs::path& folder) {
    Contents contents;
    for (const std::string& name : names_matching(folder, "*")) contents[name].source = folder / name;
    return contents;
}

} // namespace antipode::shipping
