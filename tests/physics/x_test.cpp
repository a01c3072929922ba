#include "physics/stage.hpp"
using namespace antipode; using namespace antipode::test; using enum JointType;
TEST(X,X){ for (double load:{0.,70.,600.}) for(bool collide:{true,false}){ Stage stage(plain());
        std::vector<Entity> planks;
        for (int i = 0; i < 12; ++i) {
            const Entity plank = stage.add_body({0, 4, 0.5 * i}, {.shape = box({1.5, 0.08, 0.4}), .mass = 6, .damping = 0.5});
            for (const Metres x : {-0.7, 0.7}) {
                const JointDef tie{.type = rope, .anchor = Vec3(x, 0.04, -0.3), .end = Vec3(x, 0.04, -0.2), .length = 0.11,.collide=collide};
                i == 0 ? stage.world.join(plank, tie) : stage.world.join(plank, planks.back(), tie);
                if (i == 11) stage.world.join(plank, {.type = rope, .anchor = Vec3(x, 0.04, 0.3), .end = Vec3(x, 0.04, 0.2)});
            }
            planks.push_back(plank);
        }
       if(load>0) stage.add_body({0.2, 4.1, 2.75}, {.shape = box({0.6, 0.3, 0.8}), .mass = load, .friction = 1, .damping = 0.5});
 auto t=clock();
 for(int k=0;k<12;k++){double v=0,w=0; for(int i=0;i<180;i++){stage.world.step(); for(auto&e:planks) v=std::max(v,glm::length(e.velocity())),w=std::max(w,glm::length(spin_of(e)));} printf(" %.3f/%.2f",v,w);} printf(" %g ms\n",(double)(clock()-t)/1e3/2160);}}
