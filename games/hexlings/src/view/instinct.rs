//! Where a charge goes when nothing points. Keys and a tap cannot aim, so once an enemy is in
//! sight the cloud goes for whatever is nearest, and the player aims by where they stand.

use crate::rules::Run;
use crate::rules::foes::Kind;
use crate::rules::tiles::Tile;
use crate::rules::tuning::HUNGRY;
use pentacade_core::math::Vec2;

/// Mites, and enemies behind a guard, count as this much further away.
const RELUCTANCE: f32 = 250.0;
/// Below this share of its size or health, a cloud would as soon eat as fight.
const NEEDY: f32 = 0.6;

/// From the player. `None` lets the charge spread, to scout.
pub fn target(run: &Run) -> Option<Vec2> {
    let (player, leash) = (run.player.position, run.leash());
    let nearer = |a: &(f32, Vec2), b: &(f32, Vec2)| a.0.total_cmp(&b.0);
    let enemy = run.foes.inspect(|foes| {
        let in_reach = foes.iter().filter(|foe| foe.position.distance(player) < leash);
        let seen = in_reach.filter(|foe| foe.softness() > 0.0 && run.can_see(foe));
        let rated = seen.map(|foe| {
            let is_poor_prey = foe.kind == Kind::Mite || foe.softness() < 1.0;
            (foe.position.distance(player) + RELUCTANCE * f32::from(is_poor_prey), foe.position)
        });
        rated.min_by(nearer)
    })?;
    let is_needy = needs_food(run);
    let food = run.level.food.iter().filter(|food| {
        is_needy && food.is_worth_a_visit() && run.sight.explored.has(Tile::at(food.position))
    });
    let food = food.map(|food| (food.position.distance(player), food.position));
    food.chain([enemy]).min_by(nearer).map(|(_, place)| place - player)
}

fn needs_food(run: &Run) -> bool {
    let census = run.cloud.census;
    let size = (run.cloud.count() as f32 + run.player.larder) / run.limit() as f32;
    census.hunger > HUNGRY
        || size.min(census.health).min(run.player.health / run.max_health()) < NEEDY
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::foes::Stance;
    use crate::rules::tests::Scene;
    use pentacade_core::math::vec2;

    #[test]
    fn it_takes_the_nearest_enemy_in_sight_or_food_that_is_needed() {
        let mut scene = Scene::bare().with_cloud(1);
        scene.put_foe(Kind::Hive, vec2(0.0, 400.0), Stance::Resting, 99);
        scene.pass(1);
        assert_eq!(target(&scene.run), None, "the fog hides it");
        scene.put_foe(Kind::Hive, vec2(140.0, 0.0), Stance::Resting, 99);
        scene.put_foe(Kind::Mite, vec2(0.0, -130.0), Stance::Resting, 99);
        scene.pass(1);
        assert!(target(&scene.run).unwrap().x > 130.0);
        scene.put_food(vec2(-100.0, 0.0));
        assert!(target(&scene.run).unwrap().x < -90.0);
        scene.run.player.larder = scene.run.limit() as f32;
        assert!(target(&scene.run).unwrap().x > 130.0);
    }
}
