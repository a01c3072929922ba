#include "entities/repertoire.hpp"

#include "assets/bones.hpp"
#include "assets/prepared_mesh.hpp"

#include <algorithm>
#include <locale>

namespace antipode {
namespace {

struct UsualNames {
    ClipUse use;
    std::string CharacterClips::* asked;
    std::string_view words; ///< Each between spaces, the best first.
};

/// A clip is of the first use that it names, so "Sit_Idle" is for sitting.
constexpr std::array<UsualNames, 7> usual_clip_names{{
    {ClipUse::swim, &CharacterClips::swim, " swim swimming "},
    {ClipUse::sit, &CharacterClips::sit, " sit sitting seated drive driving "},
    {ClipUse::fall, &CharacterClips::fall, " fall falling "},
    {ClipUse::jump, &CharacterClips::jump, " jump jumping "},
    {ClipUse::run, &CharacterClips::run, " run running sprint sprinting jog jogging gallop "},
    {ClipUse::walk, &CharacterClips::walk, " walk walking "},
    {ClipUse::idle, &CharacterClips::idle, " idle idling stand standing survey "},
}};

/// These make it another move, as in "Walk_Back" and "Idle_To_Run".
constexpr std::string_view words_of_other_moves =
    " back backward backwards left right strafe strafing turn crouch crouching crouched up down to stop end"
    " enter exit land landing attack hit kick punch death die dying dead ";

/// In lower case, and each between spaces. "Armature|WalkCycle.001" has three.
std::vector<std::string> words_in_clip_name(const std::string& name) {
    const std::locale& plain = std::locale::classic();
    std::vector<std::string> words;
    char last = ' ';
    for (const char letter : name) {
        if (std::isalpha(letter, plain)) {
            const bool starts =
                !std::isalpha(last, plain) || (std::islower(last, plain) && std::isupper(letter, plain));
            if (starts) words.emplace_back(" ");
            words.back() += std::tolower(letter, plain);
        }
        last = letter;
    }
    for (std::string& word : words) word += ' ';
    return words;
}

/// Where the best of the words is in a list; npos if none is.
std::size_t best_word_in(std::string_view list, const std::vector<std::string>& words) {
    std::size_t best = std::string_view::npos;
    for (const std::string& word : words) best = std::min(best, list.find(word));
    return best;
}

Repertoire matched_clips(const PreparedMesh& model, const CharacterClips& asked) {
    Repertoire found{asked};
    using Fit = std::pair<std::size_t, std::size_t>; // the fewest words, and then the best one
    std::array<Fit, usual_clip_names.size()> fits{};
    for (std::uint32_t clip = 0; clip < model.clips.size(); ++clip) {
        const std::vector<std::string> words = words_in_clip_name(model.clips[clip].name);
        if (best_word_in(words_of_other_moves, words) != std::string_view::npos) continue;
        for (const UsualNames& names : usual_clip_names) {
            const Fit fit(words.size(), best_word_in(names.words, words));
            if (fit.second == std::string_view::npos) continue;
            const auto use = static_cast<std::size_t>(names.use);
            if (!found.clips.at(use) || fit < fits.at(use)) {
                found.clips.at(use) = clip;
                fits.at(use) = fit;
            }
            break;
        }
    }
    for (const UsualNames& names : usual_clip_names) {
        if (const std::optional<std::size_t> clip = find_clip(&model, asked.*names.asked)) {
            found.clips.at(static_cast<std::size_t>(names.use)) = static_cast<std::uint32_t>(*clip);
        }
    }
    return found;
}

} // namespace

std::shared_ptr<const Repertoire> repertoire_of(const PreparedMesh& model, const CharacterClips& asked) {
    // A crowd is spawned together, so it is enough to remember the last.
    static thread_local std::uint64_t serial = 0;
    static thread_local std::shared_ptr<const Repertoire> last;
    if (!last || serial != model.serial || last->asked != asked) {
        last = std::make_shared<const Repertoire>(matched_clips(model, asked));
        serial = model.serial;
    }
    return last;
}

} // namespace antipode
