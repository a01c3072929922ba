-- It tells the game of dusk and dawn at a beacon, and brings out a raid on it each night.

local creatures = require("rules.creatures")
local planet = require("rules.planet")
local round = require("rules.round")
local tuning = require("rules.tuning")

---@class Omen
---@field warning string
---@field from_night integer
---@field mix string[] The kinds, in the order that they come.

---@type Omen[]
local omens = {
  {warning = "Imps are coming over the walls", from_night = 1, mix = {"imp"}},
  {warning = "A swarm of darters", from_night = 3, mix = {"darter", "darter", "darter", "imp"}},
  {warning = "Brutes are coming for the gates", from_night = 4, mix = {"brute", "imp", "imp", "imp"}},
  {warning = "They are coming from every side", from_night = 6, mix = {"imp", "darter", "brute", "imp", "darter"}},
}
local SURROUNDING = omens[4]
local STRAGGLERS_FROM, STRAGGLERS_UNTIL = 22, 50 -- Seconds after dusk.

---`coming` has each creature's kind, its bearing from the village, and the world's time at which it is due.
state = {is_dark = true, coming = {}}

function start()
  state.is_dark = planet.is_dark(self)
  self:start_timer("look", 0.25, 0.25)
end

---A new kind of raid is shown as soon as it may come. Otherwise chance decides.
---@param night integer
---@return Omen
local function omen_for(night)
  local known = {}
  for _, omen in ipairs(omens) do
    if omen.from_night == night then return omen end
    if omen.from_night < night then known[#known + 1] = omen end
  end
  return known[math.random(#known)]
end

---@param omen Omen
---@param size number
---@param from number Seconds from now.
---@param to number
local function plan_wave(omen, size, from, to)
  local spent, count = 0, 0
  -- The first raid comes from the beacon's own side, where it is easiest to see.
  local side = round.state().night == 1 and 90 or 360 * math.random()
  local spread = omen == SURROUNDING and 360 or 110 + 12 * round.state().night
  while spent < size do
    local kind = omen.mix[count % #omen.mix + 1]
    table.insert(state.coming, {
      kind = kind,
      bearing = side + spread * (math.random() - 0.5),
      due = world:time() + from + (to - from) * spent / size,
    })
    spent, count = spent + tuning.kinds[kind].cost, count + 1
  end
end

local function plan_raid()
  local night = round.state().night + 1
  local omen = omen_for(night)
  local size = (tuning.first_raid + tuning.raid_growth * (math.min(night, tuning.nights) - 1)) * round.level().raid
  world:send("dusk", self, omen.warning)
  state.coming = night == tuning.nights and {{kind = "king", bearing = 0, due = 0}} or {}
  plan_wave(omen, size, 0, tuning.rush_seconds)
  plan_wave(omen, size * tuning.straggler_share, STRAGGLERS_FROM, STRAGGLERS_UNTIL)
end

---One that finds no dark or no room tries again, a little farther round.
local function bring_out_those_due()
  local village = assert(self:parent()):place()
  for i = #state.coming, 1, -1 do
    local comer = state.coming[i]
    if comer.due <= world:time() then
      local at = village:turned(comer.bearing):go{0, 0, 24 + 5 * math.random()}:turned(180)
      comer.bearing = comer.bearing + 12
      if creatures.bring_out(comer.kind, at, self) then table.remove(state.coming, i) end
    end
  end
end

function on_look()
  if round.state().outcome then return end
  local was_dark = state.is_dark
  state.is_dark = planet.is_dark(self)
  if state.is_dark and not was_dark then
    plan_raid()
  elseif state.is_dark then
    bring_out_those_due()
  elseif was_dark then
    world:send("dawn", self)
  end
end
