-- A thrown ember. It bursts on whatever it meets.

local creatures = require("rules.creatures")
local effects = require("show.effects")
local round = require("rules.round")

function start()
  state.thrown_from = self:place()
  self:start_timer("fizzle", 1.1)
end

function on_fizzle()
  self:destroy()
end

---@param other Entity?
function on_contact(other)
  local weight, at = round.gift("embers"), self:place()
  local knock = 6 + 1.5 * weight
  -- The one that it meets feels it twice, and is knocked once.
  if other and other:has_tag("creature") then other:send("hit", 0.5, state.thrown_from, 0) end
  local struck = creatures.blast(at, 1.5 + 0.6 * weight, 0.5 + 0.25 * weight, knock, state.thrown_from)
  effects.ember(at, struck > 0)
  self:destroy()
end
