-- Words float over it while the player is near.

local common = require("antipode.common")

parameters = {
  text = "Hello!",
  reach = 10, -- Metres.
}

function update()
  if not world:player() or common.is_near_player(self, parameters.reach) then
    hud:label{over = self, text = parameters.text, reach = parameters.reach}
  end
end
