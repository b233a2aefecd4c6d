//! Each case's answer and level, pending or ready, for the list of cases.

use std::collections::HashMap;
use std::iter;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use crate::cancel::{Cancel, Cancelled};
use crate::level::Level;
use crate::puzzles::{Answer, Case};
use crate::window::document::{Cases, Content, Splice};
use crate::window::work::{Reporter, Stream, Worker, WorkerFailure};

#[derive(Debug)]
pub(crate) struct Answers {
    list: Vec<Option<Answer>>,
    pending: usize,
    /// The cases known to be impossible, in order.
    impossible: Vec<usize>,
    /// Each answer comes with its index. After a failure, a change of the cases starts it again.
    solving: Stream<(usize, Answer)>,
    levels: Levels,
    /// The first case in view. The worker jumps there whenever it moves.
    first_in_view: Arc<AtomicUsize>,
}

impl Answers {
    pub(crate) fn new(cases: usize) -> Self {
        Self {
            list: vec![None; cases],
            pending: cases,
            impossible: Vec::new(),
            solving: Stream::Idle,
            levels: Levels::default(),
            first_in_view: Arc::default(),
        }
    }

    /// `None` while it is pending.
    pub fn get(&self, index: usize) -> Option<Answer> {
        self.list.get(index).copied().flatten()
    }

    /// `None` if the case has no level, or has not been graded yet.
    pub fn level(&self, case: Case) -> Option<Level> {
        self.levels.known.get(&case).copied().flatten()
    }

    pub fn pending(&self) -> usize {
        self.pending
    }

    pub fn impossible(&self) -> &[usize] {
        &self.impossible
    }

    pub fn first_in_view(&self) -> usize {
        self.first_in_view.load(Ordering::Relaxed)
    }

    pub(crate) fn is_working(&self) -> bool {
        self.solving.is_running() || self.levels.grading.is_running()
    }

    pub(crate) fn list(&self) -> &[Option<Answer>] {
        &self.list
    }

    pub(crate) fn look_at(&mut self, index: usize) {
        self.first_in_view.store(index, Ordering::Relaxed);
    }

    /// The worker passes over the selected case, so it starts again if that is left unanswered.
    pub(crate) fn leave(&mut self, selected: usize) {
        if self.get(selected).is_none() {
            self.solving = Stream::Idle;
        }
    }

    /// Forgets the answers of the cases that have changed.
    pub(crate) fn follow(&mut self, splice: &Splice) {
        let unknown = iter::repeat_n(None, splice.inserted);
        self.list.splice(splice.removed.clone(), unknown);
        self.solving = Stream::Idle;
        self.count_again();
    }

    /// Collects new answers and keeps the worker going. The selected case's answer is passed in,
    /// since its analysis works it out anyway.
    pub(crate) fn update(
        &mut self,
        content: &Content,
        selected_answer: Option<Answer>,
    ) -> Result<(), WorkerFailure> {
        let mut news = Vec::new();
        if let Some(answer) = selected_answer
            && self.get(content.selected()).is_none()
        {
            news.push((content.selected(), answer));
        }
        let polled = self.solving.poll(&mut news);
        for &(index, answer) in &news {
            self.list[index] = Some(answer);
        }
        if !news.is_empty() {
            self.count_again();
        }
        polled?;
        self.start_if_needed(content);
        self.levels.update(&content.cases, self.first_in_view())
    }

    fn count_again(&mut self) {
        self.pending = 0;
        self.impossible.clear();
        for (index, answer) in self.list.iter().enumerate() {
            match answer {
                None => self.pending += 1,
                Some(Answer::Impossible) => self.impossible.push(index),
                Some(_) => {}
            }
        }
    }

    fn start_if_needed(&mut self, content: &Content) {
        let left_to_analysis = usize::from(self.get(content.selected()).is_none());
        if !self.solving.is_idle() || self.pending == left_to_analysis {
            return;
        }
        let mut wanted: Vec<bool> = self.list.iter().map(Option::is_none).collect();
        wanted[content.selected()] = false;
        let cases = content.cases.clone();
        let first_in_view = Arc::clone(&self.first_in_view);
        self.solving = Stream::Running(Worker::start(move |cancel, reporter| {
            answer_wanted(&cases, wanted, &first_in_view, cancel, reporter)
        }));
    }
}

/// Goes round the list from the rows in view until no case is wanted.
fn answer_wanted(
    cases: &Cases,
    mut wanted: Vec<bool>,
    first_in_view: &AtomicUsize,
    cancel: &Cancel,
    reporter: &Reporter<(usize, Answer)>,
) -> Result<(), Cancelled> {
    let mut last_view = 0;
    let mut from = 0;
    loop {
        let view = first_in_view.load(Ordering::Relaxed).min(cases.len());
        if view != last_view {
            last_view = view;
            from = view;
        }
        let mut order = (from..cases.len()).chain(0..from);
        let Some(index) = order.find(|&index| wanted[index]) else {
            return Ok(());
        };
        wanted[index] = false;
        from = index;
        reporter.report((index, cases[index].try_answer(cancel)?))?;
    }
}

/// More rows than the tallest window shows.
const ROWS_IN_VIEW: usize = 64;
/// With more grades than this, all are forgotten, so that scrolling cannot fill the memory.
const MOST_REMEMBERED: usize = 4096;

/// Grading a board can cost more than solving it, so only the rows in view are graded.
#[derive(Debug, Default)]
struct Levels {
    known: HashMap<Case, Option<Level>>,
    grading: Stream<(Case, Option<Level>)>,
}

impl Levels {
    /// Collects new grades, and starts on the rows in view that have none.
    fn update(&mut self, cases: &Cases, first_in_view: usize) -> Result<(), WorkerFailure> {
        self.grading.poll(&mut self.known)?;
        // A single case has no list.
        if self.grading.is_idle() && cases.len() > 1 {
            self.start_if_needed(cases, first_in_view);
        }
        Ok(())
    }

    fn start_if_needed(&mut self, cases: &Cases, first_in_view: usize) {
        if self.known.len() > MOST_REMEMBERED {
            self.known.clear();
        }
        let mut wanted = Vec::new();
        for index in first_in_view..cases.len().min(first_in_view + ROWS_IN_VIEW) {
            if !self.known.contains_key(&cases[index]) {
                wanted.push(cases[index]);
            }
        }
        if wanted.is_empty() {
            return;
        }
        self.grading = Stream::Running(Worker::start(move |_, reporter| {
            for case in wanted {
                reporter.report((case, case.level()))?;
            }
            Ok(())
        }));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::window::testing::content;

    /// A finished board, an impossible one, and one press at A1.
    const MASKS: [u16; 3] = [0, 1, 0b1_0011];

    fn finish(answers: &mut Answers, content: &Content) -> Result<(), WorkerFailure> {
        answers.update(content, None)?;
        while answers.is_working() {
            answers.update(content, None)?;
        }
        Ok(())
    }

    #[test]
    fn the_worker_answers_every_case_but_the_selected_one() {
        let content = content(&MASKS);
        let mut answers = Answers::new(3);
        assert_eq!(answers.pending(), 3);

        finish(&mut answers, &content).unwrap();
        assert_eq!(answers.get(0), None);
        assert_eq!(answers.get(2), Some(Answer::Presses(1)));
        assert_eq!(answers.impossible(), [1]);

        answers.update(&content, Some(Answer::Presses(0))).unwrap();
        assert_eq!(answers.pending(), 0);
    }

    #[test]
    fn an_inserted_case_is_pending_and_the_others_keep_their_answers() {
        let mut answers = Answers::new(3);
        finish(&mut answers, &content(&MASKS)).unwrap();
        answers.follow(&Splice {
            removed: 1..1,
            inserted: 1,
        });
        assert_eq!(answers.get(1), None);
        assert_eq!(answers.impossible(), [2]);
    }

    #[test]
    fn a_failed_worker_is_reported_once_and_not_started_again() {
        let content = content(&MASKS);
        let mut answers = Answers::new(3);
        answers.solving = Stream::Running(Worker::start(|_, _| panic!("planted")));
        assert!(finish(&mut answers, &content).is_err());
        assert_eq!(finish(&mut answers, &content), Ok(()));
        assert_eq!(answers.pending(), 3);
    }
}
