//! SIGKILL at seeded moments. `--nocapture` shows where the kills landed.

use crate::saver::{saving, this_program};
use crate::support::{ERA, PENTACADE, PREVIOUS, SAVE, Scratch, game};
use pentacade_core::rng::Rng;
use std::io::{BufRead, BufReader};
use std::os::unix::process::ExitStatusExt;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

const KILLS: u32 = 300;
const KILLS_INSIDE_A_WRITE: u32 = 100;
/// Where writes are very quick, it takes more kills to land enough inside one.
const MOST_TRIES: u32 = 10_000;

#[derive(Debug, Default)]
struct Tally {
    tries: u32,
    kills: u32,
    inside_a_write: u32,
}

impl Tally {
    fn wants_more(&mut self) -> bool {
        assert!(self.tries < MOST_TRIES, "the kills keep missing the writes: {self:?}");
        let more = self.kills < KILLS || self.inside_a_write < KILLS_INSIDE_A_WRITE;
        self.tries += u32::from(more);
        more
    }
}

#[test]
fn a_killed_game_never_loses_a_finished_save() {
    let (scratch, mut rng, mut tally) = (Scratch::new(), Rng::stream(1, "kills"), Tally::default());
    let mut between_renames = 0;
    while tally.wants_more() {
        let mut command = saving(this_program(), &scratch.0, u64::MAX);
        let mut child = command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
        let lines = BufReader::new(child.stderr.take().unwrap()).lines().map(Result::unwrap);
        let mut finished = lines.map(|line| line.parse::<u64>().expect(&line));

        // One save shows how long the next will take on this disk.
        finished.next().unwrap();
        let started = Instant::now();
        let second = finished.next().unwrap();
        thread::sleep(started.elapsed().mul_f32(1.5 * rng.unit()));
        child.kill().unwrap();
        assert_eq!(child.wait().unwrap().signal(), Some(9));
        let last = finished.last().unwrap_or(second);

        tally.kills += 1;
        tally.inside_a_write += u32::from(scratch.path(".draft").exists());
        between_renames += u32::from(!scratch.path(SAVE).exists());
        let (loaded, notices) = scratch.load();
        assert_eq!(notices, [], "{tally:?}");
        assert!(loaded == Some(last) || loaded == Some(last + 1), "{loaded:?} after {last}");
        let expected = [".draft", ".lock", SAVE, PREVIOUS];
        assert!(scratch.names().iter().all(|name| expected.contains(&name.as_str())));
    }
    println!("{tally:?}, {between_renames} between the two renames");
}

#[test]
fn a_killed_sim_leaves_the_old_save_or_the_new() {
    let (scratch, mut rng, mut tally) = (Scratch::new(), Rng::stream(2, "kills"), Tally::default());
    let path = scratch.path("game");
    fs::write(&path, game(0).save()).unwrap();
    let mut sim = Command::new(PENTACADE);
    sim.args("sim era --ticks 1 --load game --save game".split(' '));
    sim.current_dir(&scratch.0).stdout(Stdio::piped());

    let started = Instant::now();
    assert!(sim.output().unwrap().status.success());
    let (whole_run, mut last) = (started.elapsed(), 1);
    while tally.wants_more() {
        let mut child = sim.spawn().unwrap();
        let draft = scratch.path(&format!(".pentacade-{}.tmp", child.id()));
        let is_writing = || fs::metadata(&draft).is_ok_and(|draft| draft.len() > 0);
        // Writing is a small part of the run, so every other kill waits for it.
        let wait = if tally.tries % 2 == 0 {
            whole_run
        } else {
            while !is_writing() && child.try_wait().unwrap().is_none() {}
            Duration::from_micros(200)
        };
        let moment = Instant::now() + wait.mul_f32(rng.unit());
        while Instant::now() < moment && child.try_wait().unwrap().is_none() {}
        child.kill().unwrap();
        let output = child.wait_with_output().unwrap();

        assert!(output.status.success() || output.status.signal() == Some(9));
        tally.kills += u32::from(!output.status.success());
        tally.inside_a_write += u32::from(is_writing());
        let loaded = ERA.load(&fs::read(&path).unwrap(), None).unwrap().ticks();
        let reported = !output.stdout.is_empty();
        assert!(loaded == last + 1 || loaded == last && !reported, "{loaded} after {last}");
        last = loaded;
    }
    println!("{tally:?}");
}
