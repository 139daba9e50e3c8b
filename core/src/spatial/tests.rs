use super::*;
use crate::math::vec2;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const CAPACITY: usize = 120;
const USUAL_RADIUS: f32 = 4.0;

#[derive(Clone, Debug)]
struct Scene {
    bounds: Rect,
    discs: Vec<Disc<usize>>,
}

impl Scene {
    /// Indexes the scene over the remains of another, and checks that nothing grew.
    fn index(&self) -> SpatialHash<usize> {
        let mut hash = SpatialHash::new(CAPACITY, USUAL_RADIUS);
        let reserved = hash.starts.capacity();
        hash.rebuild(square(50.0), (0..40).map(|id| disc(id, id as f32, 9.0, id as f32)));
        assert_eq!(hash.rebuild(self.bounds, self.discs.iter().copied()), 0);
        assert_eq!(hash.starts.capacity(), reserved);
        hash
    }
}

fn square(side: f32) -> Rect {
    Rect::new(Vec2::ZERO, Vec2::splat(side))
}

fn disc(id: usize, x: f32, y: f32, radius: f32) -> Disc<usize> {
    Disc { id, center: vec2(x, y), radius }
}

fn touches(disc: &Disc<usize>, center: Vec2, radius: f32) -> bool {
    disc.center.distance_squared(center) <= (disc.radius + radius) * (disc.radius + radius)
}

fn radius() -> impl Strategy<Value = f32> {
    prop_oneof![6 => Just(USUAL_RADIUS), 4 => 0.0f32..20.0, 1 => Just(0.0), 1 => 0.0f32..3000.0]
}

fn point() -> impl Strategy<Value = Vec2> {
    let coordinate = || {
        prop_oneof![
            6 => -20.0f32..120.0,
            // Usual discs on this lattice touch exactly.
            3 => (-2..14).prop_map(|step| step as f32 * 2.0 * USUAL_RADIUS),
            1 => -1e6f32..1e6,
        ]
    };
    (coordinate(), coordinate()).prop_map(Vec2::from)
}

fn scene() -> impl Strategy<Value = Scene> {
    let side = || prop_oneof![6 => 20.0f32..150.0, 1 => Just(0.0), 1 => 0.0f32..1e5];
    let bounds = (-30.0f32..30.0, side(), side())
        .prop_map(|(corner, width, height)| Rect::new(Vec2::splat(corner), vec2(width, height)));
    (bounds, vec((point(), radius()), 0..=CAPACITY), 0..6).prop_map(|(bounds, shapes, layout)| {
        let cell = Grid::finest(bounds, shapes.len(), USUAL_RADIUS).cell_size();
        let place = |point: Vec2| match layout {
            0 => shapes[0].0,
            1 => bounds.min + (point / cell).round() * cell,
            _ => point,
        };
        let discs = shapes.iter().enumerate();
        let discs = discs.map(|(id, &(point, radius))| Disc { id, center: place(point), radius });
        Scene { bounds, discs: discs.collect() }
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::with_cases(400)
    })]

    #[test]
    fn pairs_agree_with_brute_force(scene in scene()) {
        let mut found = Vec::new();
        scene.index().each_pair(|a, b| found.push((a.id.min(b.id), a.id.max(b.id))));
        found.sort_unstable();

        let mut expected = Vec::new();
        for a in &scene.discs {
            let later = scene.discs[a.id + 1..].iter();
            expected.extend(later.filter(|b| touches(b, a.center, a.radius)).map(|b| (a.id, b.id)));
        }
        prop_assert_eq!(found, expected);
    }

    #[test]
    fn within_agrees_with_brute_force(mut scene in scene(), center in point(), radius in radius()) {
        let mut found = Vec::new();
        scene.index().each_within(center, radius, |disc| found.push(disc));
        found.sort_unstable_by_key(|disc| disc.id);

        scene.discs.retain(|disc| touches(disc, center, radius));
        prop_assert_eq!(found, scene.discs);
    }

    #[test]
    fn nearest_agrees_with_brute_force(
        scene in scene(),
        point in point(),
        limit in prop_oneof![radius(), Just(f32::INFINITY)],
        one_in in 1usize..40,
    ) {
        let accept = |disc: Disc<usize>| disc.id.is_multiple_of(one_in);
        let distance = |disc: &Disc<usize>| disc.center.distance(point) - disc.radius;
        let found = scene.index().nearest(point, limit, accept);

        let in_range = scene.discs.iter().filter(|disc| touches(disc, point, limit));
        let allowed = in_range.filter(|&&disc| accept(disc));
        prop_assert_eq!(found.map(|found| found.1), allowed.map(distance).min_by(f32::total_cmp));
        prop_assert!(found.is_none_or(|(disc, least)| accept(disc) && distance(&disc) == least));
    }
}

#[test]
fn a_full_index_keeps_the_first_discs_in_order_and_counts_the_rest() {
    let mut hash = SpatialHash::new(3, 1.0);
    assert_eq!(hash.rebuild(square(10.0), (0..5).map(|id| disc(id, 5.0, 5.0, 1.0))), 2);
    let mut kept = Vec::new();
    hash.each_within(Vec2::ZERO, f32::INFINITY, |disc| kept.push(disc.id));
    assert_eq!((hash.len(), kept), (3, [0, 1, 2].into()));
}

#[test]
fn a_new_index_is_empty() {
    let hash = SpatialHash::<u32>::new(0, 0.0);
    hash.each_pair(|_, _| panic!("a pair from nowhere"));
    assert!(hash.is_empty() && hash.nearest(Vec2::ZERO, f32::INFINITY, |_| true).is_none());
}

#[test]
fn a_huge_disc_leaves_the_cells_of_the_rest_alone() {
    let small = (0..999).map(|id| disc(id, (id % 32) as f32 * 3.0, (id / 32) as f32 * 3.0, 1.0));
    let mut hash = SpatialHash::new(1000, 1.0);
    hash.rebuild(square(100.0), small.chain([disc(999, 50.0, 50.0, 40.0)]));
    assert_eq!(hash.grids.len(), 2);
    assert!(hash.grids[0].cell_size() < 2.1);
}

#[test]
fn the_reserve_covers_every_grid_over_any_bounds() {
    for discs in [0, 1, 2, 7, 100, 1023, 1025, 100_000, 5_000_000] {
        for height in [0.0, 1.0, 30.0, 244.0, 1e3, 1e4, 1e5, 1e6] {
            let bounds = Rect::new(Vec2::ZERO, vec2(1e6, height));
            let (mut grid, mut grids) = (Grid::finest(bounds, discs, 0.0), 1);
            while !grid.holds(f32::MAX) {
                (grid, grids) = (grid.coarser(), grids + 1);
            }
            assert!(grids <= MAX_GRIDS && grid.cells().end <= grid::max_cells(discs));
        }
    }
}
