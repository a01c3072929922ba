-- The cart. At speed it raises dust, and bowls creatures over. If it is stuck, it goes back to the road.

local creatures = require("rules.creatures")
local effects = require("show.effects")
local planet = require("rules.planet")
local round = require("rules.round")
local sounds = require("show.sounds")

local ROLLING = 0.1       -- Seconds between its looks ahead.
local RAMMING_SPEED = 5   -- Metres a second.
local VILLAGE_SPEED = 6   -- Metres a second.
local CLATTER_SPACING = 3 -- Metres.
local STUCK_SECONDS = 2

state = {was_driven = false, gifts_fitted = 0, rolled = 0, stuck_for = 0}

function start()
  self:start_timer("roll", ROLLING, ROLLING)
end

local function fit_wheels()
  if state.gifts_fitted == round.gift("wheels") then return end
  state.gifts_fitted = state.gifts_fitted + 1
  local vehicle = self:get("vehicle")
  vehicle.top_speed, vehicle.grip = vehicle.top_speed + 2.5, vehicle.grip + 0.5
  self:set("vehicle", vehicle)
end

---@param speed number
local function clatter(speed)
  state.rolled = state.rolled + ROLLING * speed
  if state.rolled < CLATTER_SPACING then return end
  state.rolled = state.rolled - CLATTER_SPACING
  sounds.play("wheels", self:place(), 0.7 + speed / 25)
end

---A village is so short that a driver would otherwise be through it before thinking to stop.
---@param speed number
local function slow_in_villages(speed)
  local beacon = planet.nearest(self, world:tagged("beacon"))
  if speed > VILLAGE_SPEED and beacon and self:distance_to(assert(beacon:parent())) < 12 then
    self:set_velocity(self:velocity() * math.max(VILLAGE_SPEED / speed, 0.75))
  end
end

local function return_to_road()
  local road = {lat = 0, lon = self:lat_lon().lon, height = 0.7, heading = 270}
  local village = assert(assert(planet.nearest(self, world:tagged("beacon"))):parent())
  if village:distance_to(road) < 14 then road.lon = village:lat_lon().lon end -- clear of its gates
  self:place_at(road)
  self:set_velocity{0, 0, 0}
  effects.dust(self:place())
  hud.message = "Back on the road"
end

---@param is_straining boolean It is being driven, and does not move.
local function free_if_stuck(is_straining)
  state.stuck_for = is_straining and state.stuck_for + ROLLING or 0
  if state.stuck_for < STUCK_SECONDS then return end
  state.stuck_for = 0
  return_to_road()
end

function on_roll()
  local speed, is_driven = self:velocity():length(), self:driver() ~= nil
  if is_driven and not state.was_driven then world:send("boarded") end
  state.was_driven = is_driven
  fit_wheels()
  clatter(speed)
  slow_in_villages(speed)
  local is_urged = input:held("forward") ~= input:held("back") and not input:held("jump")
  free_if_stuck(is_driven and is_urged and speed < 0.7)
  if speed < RAMMING_SPEED then return end
  effects.dust(self:to_world{0, -0.3, -1.2})
  creatures.blast(self:to_world{0, 0, 2}, 1.8, 3, speed, self:place())
end
