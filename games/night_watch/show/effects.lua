-- What is seen and heard when something happens.

local sounds = require("show.sounds")

local effects = {}

-- Semitones of a pentatonic scale, up which a run of drops climbs.
local SCALE = {0, 2, 4, 7, 9, 12, 14, 16}

---@param at Place
---@param scale number
function effects.emerge(at, scale)
  world:burst(at, {type = "fire", color = "#7a3cf0", end_color = "#201060", scale = 0.7 * scale}, 14)
  sounds.play("emerge", at, 1.2 / scale ^ 0.5)
end

---@param at Place
---@param kind Kind
function effects.vanish(at, kind)
  local chest = at:go{0, kind.height / 2, 0}
  world:burst(chest, {type = "fire", color = kind.color, end_color = "#3018a0", scale = 0.55 * kind.scale}, 12)
  world:burst(chest, {type = "sparks", color = kind.color, size = 0.1}, 24)
  sounds.play("vanish", at, 1.2 / kind.scale ^ 0.5)
end

---@param at Place
---@param has_struck boolean
function effects.ember(at, has_struck)
  world:burst(at, {type = "sparks", size = 0.08}, has_struck and 20 or 8)
  world:burst(at, {type = "fire", scale = 0.5, lifetime = 0.35}, 5)
  if has_struck then sounds.play("hit", at) end
end

---@param at Place
---@param run integer How many were taken just before.
function effects.gather(at, run)
  world:burst(at, {type = "sparks", color = "#ffd860", size = 0.1}, 20)
  sounds.play("drop", nil, 2 ^ (SCALE[math.min(run + 1, #SCALE)] / 12))
end

---@param at Place
function effects.wither(at)
  world:burst(at:go{0, 1, 0}, {type = "sparks", color = "#ff9040", speed = 2}, 10)
end

---@param at Place
---@param fullness number
function effects.pour(at, fullness)
  world:burst(at, {type = "sparks", color = "#ffe080", size = 0.1, speed = 8}, 40)
  sounds.play("pour", nil, 0.8 + fullness)
end

---@param at Place
function effects.flare(at)
  world:burst(at, {type = "fire", scale = 2.2}, 18)
  world:burst(at, {type = "sparks", size = 0.22, speed = 24, gravity = 6, lifetime = 1.4}, 220)
  sounds.play_round_the_world("flare", at)
end

---@param at Place
---@param has_broken boolean
function effects.splinter(at, has_broken)
  world:burst(at, {type = "sparks", color = "#c08a50", size = 0.14}, has_broken and 80 or 12)
  sounds.play("batter", at, has_broken and 0.6 or 1)
end

---@param at Place
function effects.dust(at)
  world:burst(at, {type = "dust", scale = 0.4, lifetime = 0.7}, 2)
end

local FIREWORKS = {"#ff7060", "#70b0ff", "#70f0b0", "#ffe070"}

---Hurries the sun up over the watcher, among fireworks. It waits until that is done.
---@param watcher Entity
function effects.daybreak(watcher)
  local steps, hour = 360, world:hour_at(watcher)
  local hours = (hour > 6.5 and hour < 17) and 0 or (6.5 - hour) % 24
  for step = 1, steps do
    world:set_hour_at(watcher, (hour + hours * (step / steps) ^ 2) % 24)
    if step % 20 == 1 then
      local at = watcher:to_world{24 * math.random() - 12, 3 + 4 * math.random(), 12 + 8 * math.random()}
      local color = FIREWORKS[step // 20 % #FIREWORKS + 1]
      world:burst(at, {type = "sparks", color = color, size = 0.2, speed = 8, spread = 180, gravity = 2}, 140)
      sounds.play("batter", at, 1.5)
    end
    wait()
  end
end

return effects
