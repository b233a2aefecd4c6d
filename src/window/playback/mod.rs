//! Playing a solution or a search, step by step.

use crate::flip::Board;
use crate::grid::Cell;
use crate::window::settings::Settings;

/// Playback longer than this many steps is offered those of [`BOOSTS`] at which it lasts over a
/// second.
const LONG: usize = 100;
const BOOSTS: [f32; 6] = [16.0, 64.0, 256.0, 1024.0, 8192.0, 65536.0];

/// The transport bar's controls.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Transport {
    PlayOrPause,
    Forward,
    Back,
    First,
    Last,
    /// Jump to where so many steps are done.
    Seek(usize),
    Speed(f32),
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Motion {
    Still,
    Stepping { to: usize },
    Playing,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Playback {
    length: usize,
    /// In steps; whole while still.
    position: f64,
    motion: Motion,
    seconds_per_step: f64,
    /// Whether a single step, and a pause, take effect at once and are not played out.
    is_instant: bool,
    /// A speed above the usual ones, which ends with this playback.
    boost: Option<f32>,
}

impl Playback {
    pub(crate) fn new(length: usize, seconds_per_step: f64) -> Self {
        Self {
            length,
            position: 0.0,
            motion: Motion::Still,
            seconds_per_step,
            is_instant: false,
            boost: None,
        }
    }

    /// For steps that are pictures, with nothing to see between them.
    pub(crate) fn instant(length: usize, seconds_per_step: f64) -> Self {
        Self {
            is_instant: true,
            ..Self::new(length, seconds_per_step)
        }
    }

    pub(crate) fn playing(mut self) -> Self {
        self.apply(Transport::PlayOrPause);
        self
    }

    pub fn length(&self) -> usize {
        self.length
    }

    pub fn position(&self) -> f64 {
        self.position
    }

    /// How many steps are done.
    pub fn done(&self) -> usize {
        self.position as usize
    }

    /// How many steps are done or under way.
    pub fn begun(&self) -> usize {
        self.position.ceil() as usize
    }

    /// How many steps are done, counting one that the user has asked for as done already.
    pub(crate) fn taken(&self) -> usize {
        match self.motion {
            Motion::Stepping { to } => to,
            Motion::Still | Motion::Playing => self.done(),
        }
    }

    /// How far the step under way has come, from 0 to 1.
    pub fn progress(&self) -> f32 {
        self.position.fract() as f32
    }

    pub fn is_playing(&self) -> bool {
        self.motion == Motion::Playing
    }

    pub fn is_moving(&self) -> bool {
        self.motion != Motion::Still
    }

    pub fn speed(&self, usual: f32) -> f32 {
        self.boost.unwrap_or(usual)
    }

    pub fn speeds(&self) -> Vec<f32> {
        let mut speeds = Settings::SPEEDS.to_vec();
        if self.length > LONG {
            speeds.extend(BOOSTS.iter().filter(|&&boost| boost < self.length as f32));
        }
        speeds
    }

    pub(crate) fn apply(&mut self, control: Transport) {
        match control {
            Transport::PlayOrPause if self.is_playing() && self.is_instant => {
                self.seek(self.done())
            }
            Transport::Forward if self.is_instant => self.seek(self.done() + 1),
            Transport::Back if self.is_instant => self.seek(self.done().saturating_sub(1)),
            Transport::PlayOrPause if self.is_playing() => self.step_to(self.begun()),
            Transport::PlayOrPause => {
                if self.done() == self.length {
                    self.position = 0.0;
                }
                self.motion = Motion::Playing;
            }
            Transport::Forward => {
                self.finish_step();
                self.step_to(self.done() + 1);
            }
            Transport::Back => {
                self.finish_step();
                self.step_to(self.begun().saturating_sub(1));
            }
            Transport::First => self.seek(0),
            Transport::Last => self.seek(self.length),
            Transport::Seek(steps) => self.seek(steps),
            Transport::Speed(speed) => self.boost = BOOSTS.contains(&speed).then_some(speed),
        }
        // A motion that has nowhere to go ends at once.
        self.advance(0.0, 1.0);
    }

    /// Quick clicks each count, because the step under way is taken as done.
    fn finish_step(&mut self) {
        if let Motion::Stepping { to } = self.motion {
            self.seek(to);
        }
    }

    fn seek(&mut self, steps: usize) {
        self.position = steps.min(self.length) as f64;
        self.motion = Motion::Still;
    }

    fn step_to(&mut self, steps: usize) {
        let to = steps.min(self.length);
        self.motion = Motion::Stepping { to };
    }

    pub(crate) fn advance(&mut self, seconds: f64, usual_speed: f32) {
        let to = match self.motion {
            Motion::Still => return,
            Motion::Stepping { to } => to,
            Motion::Playing => self.length,
        };
        let distance = to as f64 - self.position;
        let stride = seconds * f64::from(self.speed(usual_speed)) / self.seconds_per_step;
        if distance.abs() <= stride {
            self.seek(to);
        } else {
            self.position += stride.copysign(distance);
        }
    }
}

const SECONDS_PER_PRESS: f64 = 1.0;

/// The presses of a Flip solution, as they are played.
#[derive(Clone, Debug)]
pub struct Route {
    pub presses: Vec<Cell>,
    /// The start, then the board after each press.
    pub boards: Vec<Board>,
    pub playback: Playback,
}

impl Route {
    /// At rest at its start.
    pub fn new(start: Board, presses: Vec<Cell>) -> Self {
        let mut boards = vec![start];
        for (index, &cell) in presses.iter().enumerate() {
            boards.push(boards[index].pressed(cell));
        }
        Self {
            playback: Playback::new(presses.len(), SECONDS_PER_PRESS),
            presses,
            boards,
        }
    }

    pub fn is_still_to_press(&self, cell: Cell) -> bool {
        self.presses[self.playback.done()..].contains(&cell)
    }

    /// Makes one of the remaining presses next. Their order does not matter, so that is as short a
    /// way. A press that is under way already is left to finish.
    pub fn take_step(&mut self, cell: Cell) {
        let made = self.playback.taken();
        let Some(later) = self.presses[made..].iter().position(|&press| press == cell) else {
            return;
        };
        self.presses[made..=made + later].rotate_right(1);
        self.boards = Self::new(self.boards[0], self.presses.clone()).boards;
        self.playback.apply(Transport::Forward);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_position_depends_on_time_not_on_frames() {
        let mut smooth = Playback::new(9, 0.5).playing();
        for _ in 0..64 {
            smooth.advance(1.0 / 64.0, 2.0);
        }
        let mut jerky = Playback::new(9, 0.5).playing();
        jerky.advance(1.0, 2.0);
        assert_eq!(smooth.position(), 4.0);
        assert_eq!(jerky.position(), 4.0);
    }

    #[test]
    fn a_pause_finishes_its_step_and_play_at_the_end_starts_again() {
        let mut playback = Playback::new(2, 1.0).playing();
        playback.advance(1.5, 1.0);
        playback.apply(Transport::PlayOrPause);
        playback.advance(9.0, 1.0);
        assert_eq!(playback.position(), 2.0);
        assert!(!playback.is_moving());

        playback.apply(Transport::PlayOrPause);
        assert_eq!(playback.position(), 0.0);
        assert!(playback.is_playing());
    }

    #[test]
    fn steps_are_animated_both_ways_and_quick_clicks_each_count() {
        let mut playback = Playback::new(5, 1.0);
        for _ in 0..3 {
            playback.apply(Transport::Forward);
        }
        playback.advance(0.25, 1.0);
        assert_eq!(playback.position(), 2.25);
        playback.apply(Transport::Back);
        playback.advance(0.25, 1.0);
        assert_eq!(playback.position(), 2.75);
    }
}
