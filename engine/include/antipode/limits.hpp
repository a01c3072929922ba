#pragma once

#include <antipode/units.hpp>

#include <cstddef>

/// Input past these is refused with an InputError. Later releases may widen them.
namespace antipode::limits {

inline constexpr std::size_t file_bytes = std::size_t{256} << 20U;
inline constexpr std::size_t nesting = 64; ///< Of JSON values, and of parents.
inline constexpr std::size_t entities = 1'000'000;
inline constexpr std::size_t joints = 100'000;
inline constexpr std::size_t textures = 256; ///< Distinct `texture`s and models' colour maps in one world.
/// Of graphics memory for the images on shapes, at 6 bytes a pixel. Past it, the largest are drawn halved.
inline constexpr std::size_t texture_bytes = std::size_t{512} << 20U;
inline constexpr std::size_t mesh_triangles = 1'000'000;
inline constexpr std::size_t tags = 64;          ///< On one entity.
inline constexpr std::size_t wheels = 16;        ///< On one vehicle.
inline constexpr std::size_t blended_clips = 16; ///< In one blend.
inline constexpr std::size_t clip_layers = 16;   ///< On one entity.
inline constexpr int particles = 20'000;    ///< In one burst. An emitter's rate is cut to keep to as many.
inline constexpr std::size_t bursts = 4096; ///< In the air at once. Past it, the oldest vanish.
inline constexpr std::size_t patrol_stops = 1000;
inline constexpr std::size_t ground_colors = 8;
inline constexpr std::size_t ground_layers = 8;
inline constexpr int ground_layer_side = 1024; ///< Pixels. A larger texture is drawn at this size.
inline constexpr std::size_t terraces = 1000;
inline constexpr std::size_t stroke_points = 100'000; ///< In all of a ground's strokes.
inline constexpr double stroke_cells = 5e8;    ///< Of the ground, counted for each point that covers them.
inline constexpr Seconds sound_duration = 600; ///< Music has no limit.
inline constexpr int sound_arrivals = 8;       ///< Geodesics by which one sound is heard.
inline constexpr int image_side = 8192;        ///< Pixels, for images read and pictures drawn.
inline constexpr double view_laps = 10'000;
inline constexpr double line_laps = 100; ///< The length of a drawn line, or of a projectile's step.

// For scripts.
inline constexpr std::size_t scripts = 16;                           ///< On one entity.
inline constexpr Seconds script_time = 5;                            ///< For all of them, in one step.
inline constexpr std::size_t script_bytes = std::size_t{256} << 20U; ///< Of Lua's memory.
inline constexpr std::size_t script_text = std::size_t{8} << 20U;    ///< Bytes in one string, or one file.
inline constexpr std::size_t script_nesting = 48;       ///< Of tables, in a script's state or a game's data.
inline constexpr std::size_t script_values = 1'000'000; ///< In the same, for one entity.
inline constexpr std::size_t script_hud_parts = 1000;   ///< Of one kind, in one update.
inline constexpr std::size_t script_user_bytes = std::size_t{1} << 20U; ///< Of a game's user data.
inline constexpr int save_slots = 20;
/// By how much the whole program may grow while scripts are running, as by what they spawn.
inline constexpr std::size_t script_growth = std::size_t{1} << 30U;

// For one model.
inline constexpr std::size_t model_nesting = 256;  ///< Of its nodes.
inline constexpr std::size_t model_nodes = 65'535; ///< Also its joints, morph targets, materials and so on.
inline constexpr std::size_t model_values = 10'000'000; ///< In a glTF's JSON.
inline constexpr std::size_t model_clips = 4096;
inline constexpr std::size_t model_clip_nodes = 4'000'000; ///< Clips, times nodes, joints and morphs.
inline constexpr std::size_t model_keys = 10'000'000;      ///< In all its clips.
inline constexpr std::size_t model_shifts = 10'000'000;    ///< Vertices moved, over all morph targets.
inline constexpr std::size_t model_reads = 100'000'000;    ///< Of morph, weight and sparse elements.
inline constexpr std::size_t model_bytes = 1U << 30U;      ///< Of its buffers, once decompressed.
inline constexpr std::size_t model_pixels = 1U << 29U;     ///< In its colour maps; as many in the rest.
inline constexpr Seconds clip_duration = 3600;

inline constexpr Range surface_size{0.01, 1e9};
inline constexpr Range shape_size{1e-6, 1e9};
inline constexpr Range coordinate{-1e12, 1e12}; ///< Metres or degrees.
inline constexpr Range rate{-1e9, 1e9};         ///< Metres or degrees per second.
inline constexpr Range duration{0, 1e6};        ///< Seconds simulated by one call.

/// The longest single move on a hyperbolic surface, in radii. Rounding there grows as e^distance.
inline constexpr double hyperbolic_move = 1000;

} // namespace antipode::limits
