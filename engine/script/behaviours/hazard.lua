-- It harms what touches it, or what is inside it if it is a trigger. The victim gets `on_damage(amount, hazard)`.
-- A player with no health goes back to the last checkpoint, or loses.

local common = require("antipode.common")

parameters = {
  damage = 25,
  every = 1,        -- Seconds until it harms the same victim again.
  knock = 0,        -- Metres a second at which a character or a dynamic body is thrown back.
  harms = "player", -- Or "anyone", or a tag.
  once = false,     -- It vanishes when it touches anything, as a bullet does.
}

state = {
  ---@type table<Entity, number> Seconds until each is harmed again.
  victims = {},
}

---@param victim Entity
local function harm(victim)
  state.victims[victim] = parameters.every
  if victim:time_left("revived") > 0 then return end
  if parameters.knock > 0 and (victim:body() == "character" or victim:body() == "dynamic") then
    local away = -victim:to_local(self):level():normalized() + {0, 0.4, 0}
    victim:apply_impulse(away * (parameters.knock * victim:get("mass")))
  end
  local player = world:player()
  if not victim:send("damage", parameters.damage, self) and player and common.is_among(victim, "player") then
    common.play("thud")
    if not player:send("damage", parameters.damage, self) then common.send_back(player) end
  end
end

function start()
  if not self:get("solid") then common.make_trigger(self) end -- or nothing would ever touch it
end

---@param other Entity?
function on_contact(other)
  if other and common.is_among(other, parameters.harms) then harm(other) end
  if parameters.once and self:exists() then self:destroy() end
end

---@param other Entity?
function on_part(other)
  if other then state.victims[other] = nil end
end

on_enter, on_leave = on_contact, on_part

---@param dt number
function update(dt)
  if next(state.victims) == nil then return end
  for victim, seconds in pairs(state.victims) do
    state.victims[victim] = victim:exists() and seconds - dt or nil
    if victim:exists() and self:exists() and seconds - dt < 1e-6 then harm(victim) end
  end
end
