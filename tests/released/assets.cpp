// Frozen: see main.cpp.
#include "check.hpp"

#include <antipode/assets/color.hpp>
#include <antipode/assets/image.hpp>
#include <antipode/assets/shape.hpp>
#include <antipode/assets/sound.hpp>
#include <antipode/audio/mixer.hpp>
#include <antipode/surfaces/catalogue.hpp>

#include <algorithm>
#include <fstream>

namespace released {
namespace {

namespace fs = std::filesystem;

static_assert(rgb(0x010203) == Color{1, 2, 3} && Color{} == Color{.r = 255, .g = 255, .b = 255});
static_assert(Mixer::rate == 44'100 && Mixer::most_cues >= 32 && Mixer::most_voices >= 16);
static_assert(are_copyable<Image, Shape, Sound, MeshDef, Clip, Cue>);

/// One triangle, and a clip that lifts it for a second.
constexpr const char* moving_triangle = R"({
    "asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}], "nodes": [{"name": "it", "mesh": 0}],
    "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
    "animations": [{"name": "Rise", "samplers": [{"input": 1, "output": 2}],
                    "channels": [{"sampler": 0, "target": {"node": 0, "path": "translation"}}]}],
    "accessors": [
        {"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3", "min": [0, 0, 0], "max": [1, 1, 1]},
        {"bufferView": 1, "componentType": 5126, "count": 2, "type": "SCALAR", "min": [0], "max": [1]},
        {"bufferView": 0, "componentType": 5126, "count": 2, "type": "VEC3"}],
    "bufferViews": [{"buffer": 0, "byteLength": 36}, {"buffer": 0, "byteOffset": 12, "byteLength": 8}],
    "buffers": [{"byteLength": 36,
                 "uri": "data:application/octet-stream;base64,AAAAAAAAAAAAAAAAAAAAAAAAgD8AAAAAAACAPwAAAAAAAIA/"}]})";

int number_of(ShapeType type) {
    switch (type) {
    case ShapeType::box: return 0;
    case ShapeType::cylinder: return 1;
    case ShapeType::ball: return 2;
    case ShapeType::cone: return 3;
    case ShapeType::mesh: return 4;
    }
    return -1;
}

bool is_heard(Mixer::Output output) {
    switch (output) {
    case Mixer::Output::speakers: return true;
    case Mixer::Output::buffer: return false;
    }
    return false;
}

void images(const fs::path& folder) {
    const Image image({2, 1}, {255, 255, 255, 255, 10, 20, 30, 255});
    const auto [r, g, b] = image.pixel(1, 0);
    check(r == 10 && g == 20 && b == 30 && about(image.grey(0, 0), 1));
    check(image.size() == Size{2, 1} && image.rgba().size() == 8 && image.is_opaque() &&
          image.file().empty());
    check(image == Image(image) && Image::decode(image.encode_png()).pixel(1, 0) == image.pixel(1, 0));
    image.save(folder / "two.png");
    check(Image::load(folder / "two.png").file().filename() == "two.png");
    check(is_refused([&] { Image::load(folder / "missing.png"); }));
    copy_and_move(image);
    take_addresses(&Image::load, &Image::decode, &Image::encode_png, &Image::save, &Image::size, &Image::rgba,
                   &Image::pixel, &Image::grey, &Image::is_opaque, &Image::file);
}

void shapes() {
    check(number_of(box({1, 2, 3}).type()) == 0 && about(box({1, 2, 3}).size(), {1, 2, 3}));
    check(number_of(cylinder(1, 3).type()) == 1 && about(cylinder(1, 3).size(), {2, 3, 2}));
    check(number_of(ball(2).type()) == 2 && about(ball(2).middle(), 2) && ball(1).scaled(2) == ball(2));
    check(number_of(cone(1, 4).type()) == 3 && cone(1, 4).mesh() == nullptr && cone(1, 4).scale() == 1);
    check(ball(1).file().empty() && ball(1).clips().empty() && is_refused([] { ball(0); }));

    const MeshDef def{.positions = {{0, 0, 0}, {0, 1, 1}, {1, 0, 0}},
                      .indices = {0, 1, 2},
                      .normals = {},
                      .uvs = {{0, 0}, {0, 1}, {1, 0}},
                      .colors = {{}, {}, {}}};
    const Shape triangle = mesh({def.positions, def.indices, def.normals, def.uvs, def.colors});
    check(number_of(triangle.type()) == 4 && triangle.mesh()->positions.size() == 3);
    check(triangle.scaled(2).mesh() == triangle.mesh() && triangle.scaled(2).scale() == 2);
    copy_and_move(triangle);
    take_addresses(&Shape::type, &Shape::size, &Shape::middle, &Shape::mesh, &Shape::scale, &Shape::file,
                   &Shape::clips, &Shape::scaled);
}

void models(const fs::path& folder) {
    const fs::path file = folder / "triangle.gltf";
    std::ofstream(file) << moving_triangle;
    const Shape shape = model(file, 2);
    check(shape.type() == ShapeType::mesh && shape.scale() == 2 &&
          model(file).file().filename() == file.filename());
    check(shape.clips().size() == 1);
    for (const auto& [name, duration] : shape.clips()) {
        check(Clip{.name = name, .duration = duration}.name == "Rise" && about(duration, 1));
    }

    World world(sphere(100));
    const Animation rising{.clip = "Rise", .speed = 1, .loop = true, .start = 0};
    Entity actor = world.spawn({.shape = shape, .animation = rising});
    check(actor.def().animation == Animation{"Rise", 1, true, 0});
    actor.play("Rise");
    actor.play("Rise", 2, false);
    check(actor.def().animation->speed == 2 && !actor.def().animation->loop);
}

Sound hum() {
    std::vector<float> samples(4000);
    for (std::size_t i = 0; i < samples.size(); ++i) samples[i] = i % 20 < 10 ? 0.5F : -0.5F;
    return {8000, samples};
}

void sounds(const fs::path& folder) {
    const Sound sound = hum();
    check(sound.rate() == 8000 && sound.samples().size() == 4000 && sound.file().empty() &&
          sound == Sound(sound));
    std::ofstream(folder / "hum.wav", std::ios::binary) << sound.encode_wav();
    check(Sound::load(folder / "hum.wav").samples().size() == 4000);
    copy_and_move(sound);
    take_addresses(&Sound::load, &Sound::encode_wav, &Sound::rate, &Sound::samples, &Sound::file);
}

void mixing() {
    World world(sphere(100));
    const Sound sound = hum();
    const Entity speaker = world.spawn({.voice = Voice{.sound = sound, .gain = 0.5, .reach = 20}});
    check(speaker.def().voice == Voice{sound, 0.5, 20});

    const Place listener = speaker.to_world({0, 0, 2});
    const Cue cue{.sound = sound, .at = listener, .offset = {1, 0, 0}, .gain = 1, .pitch = 2, .reach = 10};
    Mixer mixer(Mixer::Output::buffer);
    mixer.set_volume(0.8);
    mixer.update(world, listener);
    mixer.update(world, listener, {cue, {sound, {}, {}, 1, 1, 10}, {sound}});
    const std::vector<float> heard = mixer.render(0.1);
    check(heard.size() == 8820 && std::ranges::max(heard) > 0.01F && !is_heard(Mixer::Output::buffer));

    const Mixer unused; // With no sound to play, it opens no device.
    take_addresses(&Mixer::update, &Mixer::set_volume, &Mixer::render);
}

} // namespace

void use_assets(const fs::path& folder) {
    images(folder);
    shapes();
    models(folder);
    sounds(folder);
    mixing();
}

} // namespace released
