-- What the villages give. Each takes effect where a script asks `round.gift` for its name.

---@class Gift
---@field name string
---@field label string
---@field effect string

---@type Gift[]
local all = {
  {name = "hands", label = "Quick hands", effect = "throw faster"},
  {name = "embers", label = "Heavy embers", effect = "wider, harder blast"},
  {name = "lantern", label = "Deep lantern", effect = "holds 2 more drops"},
  {name = "wick", label = "Slow wicks", effect = "beacons burn less"},
  {name = "comet", label = "Restless comet", effect = "ready sooner"},
  {name = "thorns", label = "Thorny ivy", effect = "hurts climbers"},
  {name = "wheels", label = "Greased wheels", effect = "faster, longer reach"},
}

local gifts = {}

---@return Gift[] three All different.
function gifts.draw()
  local left, drawn = table.move(all, 1, #all, 1, {}), {}
  for i = 1, 3 do drawn[i] = table.remove(left, math.random(#left)) end
  return drawn
end

return gifts
