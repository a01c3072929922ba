-- The sun drops on the road west of a village, which faces east. Each grows at dawn and withers at dusk, and their
-- line bends in another way each day.

local effects = require("show.effects")
local planet = require("rules.planet")
local round = require("rules.round")

parameters = {
  count = 13,
  first = 22, -- Metres from the village.
  last = 98,
}

---Each of `plots` is nil in the dark. By day it is the drop that grew there, which may since have been taken.
state = {plots = {}, bend = 3, waves = 2}

---@param plot integer
---@return Place
local function place_of(plot)
  local share = ((plot - 1) / math.max(parameters.count - 1, 1)) ^ 0.75 -- closer at the far end, for one who is late
  local along = parameters.first + share * (parameters.last - parameters.first)
  local aside = state.bend * math.min(4 * share, 4 * (1 - share), 1) * math.sin(state.waves * math.pi * share)
  return assert(self:parent()):to_world{0, 0, -along}:go{aside, 0, 0}
end

local function bend_anew()
  state.waves = math.random(3)
  local widest = math.min(3 + round.state().night, 11 - 2 * state.waves) -- metres; the cart can follow this at speed
  state.bend = widest * (math.random(2) == 1 and 1 or -1)
end

function on_grow()
  for plot = 1, parameters.count do
    local drop, place = state.plots[plot], place_of(plot)
    if planet.is_dark(place) then
      state.plots[plot] = nil
      if drop and drop:exists() then
        effects.wither(place)
        drop:destroy()
      end
    elseif not drop then
      if plot == 1 and next(state.plots) == nil then bend_anew() end
      state.plots[plot] = world:spawn{at = place_of(plot), prefab = "sun drop", tags = {"sun drop"}}
    end
  end
end

function start()
  on_grow()
  self:start_timer("grow", 0.5, 0.5)
end
