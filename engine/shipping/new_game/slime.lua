-- A script for an entity. Each slime runs a copy of its own, in which `self` is that slime.

-- These are the defaults. game.json gives one slime another hop.
parameters = {
  hop = 4, -- metres a second, upward
}

function start()
  -- A timer calls the function that is named after it: here, every 0.9 seconds.
  self:start_timer("hop", math.random(), 0.9)
end

function on_hop()
  if self:on_ground() then self:apply_impulse{0, parameters.hop * self:get("mass"), 0} end
end

-- The "chaser" behaviour sends these two.
function on_alarm()
  self:set("color", "#ff7043")
end

function on_calm()
  self:set("color", "#9b6bff")
end
