-- It vanishes when it is touched, and adds to one of the world's values. The scene's script gets
-- `on_pickup(item, taker)`.

local common = require("antipode.common")

parameters = {
  counter = "score", -- The value that it adds to.
  amount = 1,
  heals = 0,         -- Health for whoever takes it.
  by = "player",     -- Or "anyone", or a tag.
  spin = 90,         -- Degrees a second.
  sound = "chime",   -- Or a file, or "" for none.
  announces = true,  -- The HUD says the new total.
}

function start()
  common.make_trigger(self)
  if self:body() == "static" and not self:parent() then self:set("angular_velocity", {0, parameters.spin, 0}) end
end

---@param taker Entity
function on_enter(taker)
  if not common.is_among(taker, parameters.by) then return end
  local total = world:value(parameters.counter, 0) + parameters.amount
  world:set_value(parameters.counter, total)
  if parameters.announces and parameters.amount ~= 0 then
    hud.message = string.format("%s: %g", common.capitalised(parameters.counter), total)
  end
  if parameters.heals > 0 then taker:send("heal", parameters.heals) end
  common.play(parameters.sound)
  world:burst(self:to_world{0, self:size().y / 2, 0}, {type = "sparks", color = self:get("color")}, 24)
  world:send("pickup", self, taker)
  if self:exists() then self:destroy() end
end
