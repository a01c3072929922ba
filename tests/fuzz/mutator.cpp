// Changes to bytes nearly always break JSON's syntax. These change its values, and so get past the parser.
#include "core/json.hpp"

#include <antipode/error.hpp>
#include <antipode/limits.hpp>

#include <optional>
#include <random>

namespace antipode::fuzz {
namespace {

struct Node {
    std::string key; ///< An item of a list has its list's.
    Json* value;
};

/// Each after its parent.
std::vector<Node> nodes_of(Json& document) {
    std::vector<Node> nodes{{"", &document}};
    for (std::size_t next = 0; next < nodes.size(); ++next) {
        const Node parent = nodes[next];
        if (!parent.value->is_structured()) continue;
        for (auto child = parent.value->begin(); child != parent.value->end(); ++child) {
            nodes.push_back({parent.value->is_object() ? child.key() : parent.key, &*child});
        }
    }
    return nodes;
}

std::optional<Json> document_in(std::string_view text) {
    try {
        return parse_json(text, limits::nesting);
    } catch (const InputError&) {
        return std::nullopt;
    }
}

class Mutator {
public:
    explicit Mutator(unsigned seed) : random_(seed) {}

    std::size_t below(std::size_t limit) { return random_() % limit; }

    void change(Json& document) {
        static const Json edges =
            Json::parse(R"([0, -0.0, 1, -1, 0.5, 2, 3, 89.999999, 90, -90, 180, 360, 255, 256,
            5e-324, 1e-300, 1e-9, 1e-6, 0.01, 1e4, 1e6, 1e9, -1e9, 1e12, -1e12, 1e300, 1.7e308, 2147483648, 4294967295,
            4294967296, 18446744073709551615])");
        static const Json others =
            Json::parse(R"([null, true, false, [], {}, "", "\u0000", "é\n%s{}", "..", "/"])");
        if (below(3) == 0 && change_data(document)) return;
        Json& value = *any_of(nodes_of(document)).value;
        const std::size_t way = below(8);
        if (way == 0) {
            value = any_of(others);
        } else if (value.is_number()) {
            value = way < 3 ? Json(value.get<double>() * std::uniform_real_distribution(-4.0, 4.0)(random_))
                            : any_of(edges);
        } else if (value.is_structured() && !value.empty()) {
            const auto member = std::next(value.begin(), static_cast<std::ptrdiff_t>(below(value.size())));
            if (way < 3 && value.is_array()) {
                value.push_back(Json(*member));
            } else {
                value.erase(member);
            }
        } else {
            graft(document, Json(document));
        }
    }

    /// Copies part of `donor` to a place that has the same key, where it has a chance of making sense.
    void graft(Json& document, Json donor) {
        const Node gift = any_of(nodes_of(donor));
        std::vector<Node> places = nodes_of(document);
        std::erase_if(places, [&](const Node& place) { return place.key != gift.key; });
        if (places.empty()) return;
        Json& place = *any_of(places).value;
        if (place.is_object() && gift.value->is_object() && !gift.value->empty() && below(4) > 0) {
            const auto member =
                std::next(gift.value->begin(), static_cast<std::ptrdiff_t>(below(gift.value->size())));
            place[member.key()] = *member;
        } else if (place.is_array() && !gift.value->is_array()) {
            place.push_back(*gift.value);
        } else {
            place = *gift.value;
        }
    }

private:
    /// Changes a few letters of the base64 in one of a model's buffers, if it has any.
    bool change_data(Json& document) {
        std::vector<Node> nodes = nodes_of(document);
        std::erase_if(nodes, [](const Node& node) { return node.key != "uri" || !node.value->is_string(); });
        if (nodes.empty()) return false;
        auto& uri = any_of(nodes).value->get_ref<std::string&>();
        const std::size_t start = uri.find(',') + 1;
        if (start == uri.size()) return false;
        constexpr std::string_view letters = "AAAA////BCDEQgwf+38z";
        for (std::size_t at = start + below(uri.size() - start), left = 1 + below(4);
             at < uri.size() && left > 0; ++at, --left) {
            if (static_cast<unsigned char>(uri[at]) < 128) uri[at] = any_of(letters); // it stays UTF-8
        }
        return true;
    }

    template <class List>
    List::value_type any_of(const List& list) {
        return list[below(list.size())];
    }

    std::mt19937 random_;
};

} // namespace

// NOLINTBEGIN(readability-identifier-naming,misc-use-internal-linkage): these are libFuzzer's names
extern "C" std::size_t LLVMFuzzerMutate(char* data, std::size_t size, std::size_t room);

extern "C" std::size_t LLVMFuzzerCustomMutator(char* data, std::size_t size, std::size_t room,
                                               unsigned seed) {
    Mutator mutator(seed);
    std::optional<Json> document = document_in({data, size});
    if (!document || mutator.below(6) == 0) return LLVMFuzzerMutate(data, size, room);
    mutator.change(*document);
    return document->dump().copy(data, room);
}

extern "C" std::size_t LLVMFuzzerCustomCrossOver(const char* data, std::size_t size, const char* other,
                                                 std::size_t other_size, char* out, std::size_t room,
                                                 unsigned seed) {
    std::optional<Json> document = document_in({data, size});
    const std::optional<Json> donor = document_in({other, other_size});
    if (!document || !donor) return 0;
    Mutator(seed).graft(*document, *donor);
    return document->dump().copy(out, room);
}
// NOLINTEND(readability-identifier-naming,misc-use-internal-linkage)

} // namespace antipode::fuzz
