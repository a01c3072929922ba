-- A creature of the dark. It goes for a beacon and gnaws at it, or else for the drops in the watcher's lantern.

local creatures = require("rules.creatures")
local effects = require("show.effects")
local planet = require("rules.planet")
local round = require("rules.round")
local tuning = require("rules.tuning")

parameters = {kind = "imp"}

local kind = tuning.kinds[parameters.kind]
local THINKING = 0.2   -- Seconds between its looks round.
local ON_A_WALL = 1.2  -- Metres up.
local FALL_DAMAGE = 3
local STRAYS_GIVE_UP = 40 -- Metres from the watcher.

state = {
  harm = 0,
  eaten = 0,
  has_arrived = false,
  has_climbed = false,
  is_gnawing = false,
  was_knocked_up_high = false,
}

local function set_off()
  local outside_gate = state.gate and state.gate:parent():to_world{0, 0, 0.8 + kind.radius}
  state.has_arrived = false
  self:walk_to(outside_gate or state.beacon or round.watcher(), kind.speed)
end

function on_arrive()
  state.has_arrived = true
end

function start()
  local target = self:value("beacon")
  state.beacon = target and world:find(target)
  if state.beacon and kind.batters then
    state.gate = planet.nearest(self, planet.parts(state.beacon:parent(), "gate"))
  end
  set_off()
  self:start_timer("think", THINKING * math.random(), THINKING)
  if parameters.kind == "king" then self:start_timer("summon", 4, 4) end
end

local function vanish()
  effects.vanish(self:place(), kind)
  self:destroy()
end

---@return number share
function on_health()
  return 1 - state.harm / (kind.health * (parameters.kind == "king" and round.level().raid or 1))
end

---@param damage number
---@param has_fallen boolean?
local function suffer(damage, has_fallen)
  state.harm = state.harm + damage
  if on_health() > 0 then return end
  world:send("banished", parameters.kind, self:place(), has_fallen)
  vanish()
end

---@param damage number
---@param from Place
---@param knock number Metres a second, for a weight of 1.
function on_hit(damage, from, knock)
  local away = -self:to_local(from):level():normalized()
  self:apply_impulse((away + vector(0, self:on_ground() and 0.4 or 0, 0)) * 20 * knock)
  state.was_knocked_up_high = state.was_knocked_up_high or planet.height_of(self) > ON_A_WALL
  suffer(damage)
end

---@param is_gnawing boolean
local function set_gnawing(is_gnawing)
  if is_gnawing == state.is_gnawing then return end
  state.is_gnawing = is_gnawing
  if is_gnawing then self:play("gnaw") else self:stop_playing() end
end

local function batter_gate()
  local is_there = self:distance_to(state.gate) < kind.radius + 2.5
  local is_open = state.gate:send("batter", is_there and kind.batters * THINKING or 0)
  set_gnawing(is_there and not is_open)
  if not (is_open and is_there) then return end
  state.gate = nil
  set_off()
end

---@param height number
local function raid_beacon(height)
  set_gnawing(height > ON_A_WALL and self:distance_to(state.beacon) < kind.radius + 1.9)
  if state.is_gnawing then
    state.eaten = state.eaten + kind.bite * THINKING
    state.beacon:send("gnaw", kind.bite * THINKING * round.level().bite)
    if state.eaten >= kind.appetite then vanish() end
  elseif height > ON_A_WALL and not state.has_climbed and not kind.batters then
    state.has_climbed = true
    suffer(round.gift("thorns"))
  end
end

local function hunt_watcher()
  local watcher = round.watcher()
  local distance = self:to_local(watcher):length()
  if distance < 1.4 and not watcher:vehicle() then
    watcher:send("robbed", self:place())
    vanish()
  elseif distance > STRAYS_GIVE_UP then
    self:destroy()
  end
end

function on_think()
  local height = planet.height_of(self)
  if state.has_arrived and not state.is_gnawing then set_off() end -- it has been knocked away
  if parameters.kind ~= "king" and world:sun_height(self) > 0 then
    vanish()
  elseif state.was_knocked_up_high and self:on_ground() then
    state.was_knocked_up_high = false
    if height < 0.3 then suffer(FALL_DAMAGE, true) end
  elseif state.gate then
    batter_gate()
  elseif state.beacon then
    raid_beacon(height)
  else
    hunt_watcher()
  end
end

function on_summon()
  if planet.height_of(self) > 0.1 then return end
  for side = -1, 1, 2 do creatures.bring_out("darter", self:to_world{2.2 * side, 0, -1}, state.beacon) end
end

function on_end()
  vanish()
end
