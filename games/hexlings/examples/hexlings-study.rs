//! Plays story runs.
use pentacade_core::session::{Rulebook, Setup};
use pentacade_core::settings::{Settings, Value};
fn main() {
    let book = Rulebook::of::<pentacade_hexlings::Run>();
    for seed in 0..6 {
        let t = std::time::Instant::now();
        let mut sim =
            book.start(Setup::new(seed, Settings::new(book.settings)).with_bot("shepherd"));
        println!("{} {:?}", sim.run(150_000, || 0), t.elapsed());
    }
    for n in [1000, 10_000, 100_000] {
        let mut s = Settings::new(book.settings);
        s.set("mode", &Value::Text("swarm".into())).unwrap();
        s.set("hexlings", &Value::Text(n.to_string())).unwrap();
        let mut sim = book.start(Setup::new(0, s).with_bot("shepherd"));
        let t = std::time::Instant::now();
        println!("{} {:?}", sim.run(900, || 0), t.elapsed() / 900);
    }
}
