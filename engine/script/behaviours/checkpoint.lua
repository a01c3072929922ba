-- Once the player has passed it, it is where the player comes back to life.

local common = require("antipode.common")

parameters = {
  message = "Checkpoint", -- "" for none.
  saves = false,          -- It also calls game:save().
  sound = "chime",        -- Or a file, or "" for none.
}

function start()
  common.make_trigger(self)
end

---@param visitor Entity
function on_enter(visitor)
  if not common.is_among(visitor, "player") or self:has_tag("last checkpoint") then return end
  for _, last in ipairs(world:tagged("last checkpoint")) do last:remove_tag("last checkpoint") end
  self:add_tag("last checkpoint")
  local place = self:place()
  -- It may be sunk into a hill.
  local depth = self:to_local(world:ground_at(place).place).y
  if depth > 0 and depth < self:size().y then place = place:go{0, depth, 0} end
  world:set_value("checkpoint", place:xy())
  if parameters.message ~= "" then hud.message = parameters.message end
  common.play(parameters.sound)
  if parameters.saves then game:save() end
end
