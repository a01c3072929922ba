-- Creatures come out wherever it is dark. Away from the villages, they do so round the watcher.

local creatures = require("rules.creatures")
local planet = require("rules.planet")
local round = require("rules.round")

local CLEAR_OF_VILLAGES = 30 -- Metres.
local CROWD, CROWD_REACH = 5, 12 -- No more come while so many are within so many metres.

function start()
  self:start_timer("stray", 1, 1)
end

function on_stray()
  local is_driving = self:vehicle() ~= nil
  if round.state().outcome or round.state().night == 0 or (not is_driving and math.random() < 0.6) then return end
  if #planet.creatures_near(self, CROWD_REACH) >= CROWD then return end
  local bearing = (is_driving and 30 or 200) * (math.random() - 0.5)
  local at = assert(world:ground_at(self:place():turned(bearing):go{0, 0, is_driving and 24 or 15})).place
  for _, beacon in ipairs(world:tagged("beacon")) do
    local village = assert(beacon:parent())
    if village:distance_to(at) < CLEAR_OF_VILLAGES or village:distance_to(self) < 15 then return end
  end
  if planet.is_dark(self) then creatures.bring_out("imp", at:turned(180)) end
end
