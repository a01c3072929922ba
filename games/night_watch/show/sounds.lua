-- The sound effects. Each is worked out from a few numbers when it is first played.

local sounds = {}

local RATE = 11025

---@class Recipe
---@field notes number[] Hertz.
---@field seconds number For which each rings.
---@field gap? number Seconds between their starts.
---@field slide? number It multiplies the pitch, by the end of a note.
---@field noise? number The share that is a hiss of about that pitch.
---@field buzz? number The strength of its overtones.
---@field gain number

---@type table<string, Recipe>
local recipes = {
  throw = {notes = {900}, seconds = 0.16, slide = 0.4, noise = 0.9, gain = 0.3},
  hit = {notes = {220}, seconds = 0.14, slide = 0.4, noise = 0.45, gain = 0.6},
  vanish = {notes = {420}, seconds = 0.2, slide = 2.6, noise = 0.15, buzz = 0.3, gain = 0.35},
  emerge = {notes = {70}, seconds = 0.5, slide = 1.7, noise = 0.3, buzz = 0.8, gain = 0.3},
  robbed = {notes = {520, 370}, gap = 0.09, seconds = 0.16, slide = 0.8, buzz = 0.6, gain = 0.35},
  drop = {notes = {698, 1047}, gap = 0.04, seconds = 0.25, gain = 0.22},
  pour = {notes = {349}, seconds = 0.4, slide = 1.05, noise = 0.35, buzz = 0.3, gain = 0.4},
  gate = {notes = {90}, seconds = 0.4, slide = 0.7, noise = 0.6, buzz = 0.7, gain = 0.4},
  batter = {notes = {110}, seconds = 0.25, slide = 0.5, noise = 0.5, buzz = 0.5, gain = 0.8},
  comet = {notes = {300}, seconds = 0.8, slide = 5, noise = 0.7, gain = 0.6},
  flare = {notes = {160}, seconds = 0.9, slide = 0.3, noise = 0.75, gain = 0.8},
  ready = {notes = {1397}, seconds = 0.3, gain = 0.12},
  catch = {notes = {698, 880, 1047, 1397}, gap = 0.06, seconds = 0.3, gain = 0.2},
  horn = {notes = {147, 220}, gap = 0.4, seconds = 1.1, buzz = 0.9, gain = 0.28},
  out = {notes = {294, 277, 208}, gap = 0.25, seconds = 0.6, buzz = 0.6, gain = 0.3},
  lost = {notes = {440, 349, 294, 220, 147}, gap = 0.35, seconds = 1, buzz = 0.4, gain = 0.25},
  won = {notes = {349, 440, 523, 698, 523, 698, 880}, gap = 0.17, seconds = 0.7, buzz = 0.4, gain = 0.2},
  wheels = {notes = {110, 85}, gap = 0.09, seconds = 0.14, noise = 0.7, gain = 0.2},
}

---@param recipe Recipe
---@return Sound
local function synthesise(recipe)
  local samples, length = {}, math.floor(recipe.seconds * RATE)
  local noise, buzz, slide = recipe.noise or 0, recipe.buzz or 0, recipe.slide or 1
  local seed = 1 -- not math.random, which the rules use
  for number, hertz in ipairs(recipe.notes) do
    local first, phase, hiss = math.floor((number - 1) * (recipe.gap or 0) * RATE), 0, 0
    for i = 1, length do
      local share = i / length
      local step = 2 * math.pi * hertz * slide ^ share / RATE
      phase, seed = phase + step, seed * 16807 % 2147483647
      hiss = hiss + math.min(step, 1) * (seed / 2 ^ 30 - 1 - hiss)
      local tone = (math.sin(phase) + buzz * (math.sin(2 * phase) / 2 + math.sin(3 * phase) / 3)) / (1 + buzz / 2)
      local wave = (1 - noise) * tone + noise * hiss / math.sqrt(step)
      local sum = (samples[first + i] or 0) + recipe.gain * math.min(i / 60, 1) * (1 - share) ^ 2 * wave
      samples[first + i] = math.max(-1, math.min(sum, 1))
    end
  end
  return sound(RATE, samples)
end

---@type table<string, Sound>
local made = {}

---@param name string
---@return Sound
local function named(name)
  made[name] = made[name] or synthesise(recipes[name])
  return made[name]
end

---@param name string
---@param at Place? By default it goes with the listener.
---@param pitch number?
function sounds.play(name, at, pitch)
  audio:play{sound = named(name), at = at, pitch = pitch, reach = 9}
end

---It is heard the short way, and then again by the long way round.
---@param name string
---@param at Place
function sounds.play_round_the_world(name, at)
  audio:play{sound = named(name), at = at, reach = 35, arrivals = 2}
end

return sounds
