//! The Search mode: every method is run on the selected case, and one of them is watched.

use crate::grid::Cell;
use crate::puzzles::Kind;
use crate::search::{Method, Moment, Run, StepSize};
use crate::window::document::Splice;
use crate::window::modes::{Context, Effect, ModeState};
use crate::window::playback::{Playback, Transport};
use crate::window::work::{Effort, Task, WorkerFailure};

const SECONDS_PER_STEP: f64 = 1.2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SearchCommand {
    Watch(LessonChoice),
    NextMethod,
    NextStepSize,
    ToggleComparison,
}

/// What the user has chosen to watch. It carries over to other cases.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct LessonChoice {
    pub method: Method,
    pub step_size: StepSize,
}

impl LessonChoice {
    /// The method, in its smallest steps.
    pub fn of(method: Method) -> Self {
        Self {
            method,
            step_size: StepSize::Smallest,
        }
    }

    /// The step size stays, if the method has it.
    pub fn with_method(self, method: Method) -> Self {
        let mut step_size = self.step_size;
        if !method.step_sizes().contains(&step_size) {
            step_size = StepSize::Smallest;
        }
        Self { method, step_size }
    }
}

/// The item after `current`, going round at the end.
fn after<T: Copy + PartialEq>(all: &[T], current: T) -> T {
    match all.iter().position(|&item| item == current) {
        Some(index) => all[(index + 1) % all.len()],
        None => all[0],
    }
}

/// The place that playback has reached in a run.
#[derive(Debug)]
pub(crate) struct Position {
    pub playback: Playback,
    /// The step of the run for each step of playback, if they are not the same.
    stops: Option<Vec<usize>>,
    pub step: usize,
    pub moment: Moment,
    /// The same, but during a Flip search's replay it is the search's last moment.
    pub search_moment: Moment,
}

impl Position {
    /// At the first stop from `step` on.
    fn new(run: &Run, step_size: StepSize, step: usize) -> Self {
        let stops = run.stops(step_size);
        let length = stops.as_ref().map_or(run.steps(), |stops| stops.len() - 1);
        let mut position = Self {
            playback: Playback::instant(length, SECONDS_PER_STEP),
            stops,
            step: 0,
            moment: run.moment(0),
            search_moment: run.search_moment(0),
        };
        position.go_to(run, step);
        position
    }

    fn go_to(&mut self, run: &Run, step: usize) {
        let stop = match &self.stops {
            Some(stops) => stops.partition_point(|&stop| stop < step),
            None => step,
        };
        self.playback.apply(Transport::Seek(stop));
        self.follow_playback(run);
    }

    /// The picture depends on the step alone, however playback came there.
    fn follow_playback(&mut self, run: &Run) {
        let done = self.playback.done();
        let step = self.stops.as_ref().map_or(done, |stops| stops[done]);
        if step == self.step {
            return;
        }
        self.step = step;
        self.search_moment = run.search_moment(step);
        self.moment = if step > run.search_steps() {
            run.moment(step)
        } else {
            self.search_moment.clone()
        };
    }
}

#[derive(Debug)]
pub(crate) struct Lesson {
    choice: LessonChoice,
    /// Empty while another mode is shown, or if the case is too large to search.
    runs: Vec<(Method, Task<Option<Run>>)>,
    /// `None` until the chosen method has been run.
    position: Option<Position>,
    plays_when_ready: bool,
    /// Whether the comparison stands in for the picture. A step or another case puts it away.
    shows_comparison: bool,
}

impl Lesson {
    pub fn new(kind: Kind) -> Self {
        Self {
            choice: LessonChoice::of(Method::usual(kind)),
            runs: Vec::new(),
            position: None,
            plays_when_ready: false,
            shows_comparison: false,
        }
    }

    pub fn apply(&mut self, command: SearchCommand, context: Context) -> Option<Effect> {
        let LessonChoice { method, step_size } = self.choice;
        let methods = Method::of(context.content.cases.kind());
        match command {
            SearchCommand::Watch(choice) => self.choose(choice),
            SearchCommand::NextMethod => {
                self.choose(self.choice.with_method(after(methods, method)))
            }
            SearchCommand::NextStepSize => self.choose(LessonChoice {
                method,
                step_size: after(method.step_sizes(), step_size),
            }),
            SearchCommand::ToggleComparison => self.shows_comparison = !self.shows_comparison,
        }
        None
    }

    pub fn choice(&self) -> LessonChoice {
        self.choice
    }

    pub fn shows_comparison(&self) -> bool {
        self.shows_comparison
    }

    pub fn is_too_large(&self) -> bool {
        self.runs.is_empty()
    }

    /// `None` while it is still running.
    pub fn run(&self, method: Method) -> Option<&Run> {
        run_of(&self.runs, method)
    }

    /// The runs of the methods that have ended.
    pub fn finished_runs(&self) -> impl Iterator<Item = &Run> {
        self.runs.iter().filter_map(|(method, _)| self.run(*method))
    }

    pub fn position(&self) -> Option<&Position> {
        self.position.as_ref()
    }

    /// Another method starts from its beginning. Another step size keeps the place.
    fn choose(&mut self, choice: LessonChoice) {
        let mut step = 0;
        if let Some(position) = &self.position
            && choice.method == self.choice.method
        {
            step = position.step;
        }
        self.choice = choice;
        self.start_at(step);
    }

    fn start_at(&mut self, step: usize) {
        let run = run_of(&self.runs, self.choice.method);
        self.position = run.map(|run| Position::new(run, self.choice.step_size, step));
    }
}

impl ModeState for Lesson {
    /// A lesson that is under way keeps its place.
    fn start(&mut self, context: Context) -> Option<Cell> {
        let case = context.content.case();
        if self.runs.is_empty() && Method::can_search(case) {
            for &method in Method::of(case.kind()) {
                let task = Task::start(Effort::Unbounded, move |cancel| method.run(case, cancel));
                self.runs.push((method, task));
            }
        }
        None
    }

    fn leave(&mut self) {
        self.runs.clear();
        self.position = None;
        self.shows_comparison = false;
        self.plays_when_ready = false;
    }

    fn follow_case(&mut self, _splice: Option<&Splice>, _context: Context) {
        self.leave();
    }

    fn playback(&self, _context: Context) -> Option<Playback> {
        Some(self.position.as_ref()?.playback)
    }

    fn change_playback(&mut self, change: &dyn Fn(&mut Playback)) {
        if let Some(position) = &mut self.position
            && let Some(run) = run_of(&self.runs, self.choice.method)
        {
            change(&mut position.playback);
            position.follow_playback(run);
        }
    }

    fn transport(&mut self, control: Transport, _context: Context) -> Option<Effect> {
        self.shows_comparison = false;
        self.plays_when_ready = self.position.is_none() && control == Transport::PlayOrPause;
        self.change_playback(&|playback| playback.apply(control));
        None
    }

    fn poll(&mut self) -> Result<Option<Cell>, WorkerFailure> {
        for (_, task) in &mut self.runs {
            task.poll()?;
        }
        if self.position.is_none() {
            self.start_at(0);
        }
        if self.plays_when_ready && self.position.is_some() {
            self.plays_when_ready = false;
            self.change_playback(&|playback| playback.apply(Transport::PlayOrPause));
        }
        Ok(None)
    }

    fn is_working(&self) -> bool {
        self.runs.iter().any(|(_, task)| task.is_running())
    }
}

fn run_of(runs: &[(Method, Task<Option<Run>>)], wanted: Method) -> Option<&Run> {
    let (_, task) = runs.iter().find(|(method, _)| *method == wanted)?;
    task.get()?.as_ref()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::window::analysis::Analysis;
    use crate::window::document::Content;
    use crate::window::document::Example;

    fn lesson(example: Example, method: Method) -> Lesson {
        let content = &Content::example(example);
        let cursor = Cell::default();
        let analysis = &Analysis::start(content.case(), cursor);
        let mut lesson = Lesson::new(content.cases.kind());
        lesson.choose(lesson.choice().with_method(method));
        lesson.start(Context {
            content,
            analysis,
            cursor,
        });
        while lesson.is_working() {
            std::thread::yield_now();
            lesson.poll().unwrap();
        }
        lesson
    }

    fn shown_after(lesson: &mut Lesson, control: Transport) -> Moment {
        lesson.change_playback(&|playback| playback.apply(control));
        lesson.position().unwrap().moment.clone()
    }

    #[test]
    fn stepping_back_and_scrubbing_give_the_same_picture_as_playing() {
        let flip = Method::of(Kind::Flip)
            .iter()
            .map(|&method| (Example::FlipLesson, method));
        let numbers = Method::of(Kind::Numbers)
            .iter()
            .map(|&method| (Example::NumberLesson, method));
        for (example, method) in flip.chain(numbers) {
            let mut lesson = lesson(example, method);
            let steps = lesson.position().unwrap().playback.length().min(1100);
            let mut played = vec![shown_after(&mut lesson, Transport::PlayOrPause)];
            while played.len() <= steps {
                lesson.change_playback(&|playback| playback.advance(0.5, 1.0));
                let position = lesson.position().unwrap();
                if position.step == played.len() {
                    played.push(position.moment.clone());
                }
            }
            for step in (0..steps).rev() {
                assert_eq!(
                    shown_after(&mut lesson, Transport::Back),
                    played[step],
                    "{method:?}"
                );
            }
            for step in [steps / 2, 1, steps] {
                assert_eq!(
                    shown_after(&mut lesson, Transport::Seek(step)),
                    played[step]
                );
            }
        }
    }

    #[test]
    fn a_pause_stops_at_the_step_that_is_shown() {
        let mut lesson = lesson(Example::FlipSample, Method::BreadthFirst);
        shown_after(&mut lesson, Transport::PlayOrPause);
        lesson.change_playback(&|playback| playback.advance(2.5 * SECONDS_PER_STEP, 1.0));
        shown_after(&mut lesson, Transport::PlayOrPause);
        lesson.change_playback(&|playback| playback.advance(9.0, 1.0));
        assert_eq!(lesson.position().unwrap().step, 2);
    }

    #[test]
    fn another_step_size_finishes_the_board_and_keeps_the_place() {
        let mut lesson = lesson(Example::FlipSample, Method::BreadthFirst);
        shown_after(&mut lesson, Transport::Seek(20));
        for step_size in [StepSize::Board, StepSize::Smallest] {
            let method = Method::BreadthFirst;
            lesson.choose(LessonChoice { method, step_size });
            assert_eq!(lesson.position().unwrap().step, 34);
        }
    }
}
