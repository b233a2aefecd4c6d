//! One run of the program on some boards, and the judge's word on it.

use std::hash::{DefaultHasher, Hasher};
use std::time::Duration;

use super::plan::{Boards, Plan};
use super::report::{Error, Failure};
use super::sample::Sample;
use crate::cancel::Cancel;
use crate::judge::runner::{Limits, Prepared, RunEnd};
use crate::judge::{self, Input, Remark};
use crate::puzzles::Answer;

/// How much a program may print, unless the right answer itself is long.
const OUTPUT_BYTES: usize = 1 << 20;
/// How much is kept of an output that passed that limit.
const FLOOD_BYTES: usize = 4096;
const ERROR_BYTES: usize = 4096;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum LineEnd {
    Lf,
    CrLf,
}

pub(super) struct Trial {
    /// `None` if the run was right.
    pub failure: Option<Box<Failure>>,
    /// The judge's first remark on a right output.
    pub remark: Option<Remark>,
    pub has_printed: bool,
    /// Hashes of what the run printed and of the right answer.
    pub output_hash: u64,
    pub expected_hash: u64,
    pub time: Duration,
    pub peak_memory: Option<u64>,
}

impl Trial {
    /// Running out of memory counts too. Such runs take long, so only a few are made.
    pub fn has_timed_out(&self) -> bool {
        match &self.failure {
            Some(failure) => matches!(failure.end, RunEnd::TimedOut(_) | RunEnd::MemoryLimit(_)),
            None => false,
        }
    }
}

/// What one run reads, and what it must print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Texts {
    pub input: String,
    pub expected: String,
}

impl Texts {
    pub(super) fn of(plan: &Plan, file: &[Sample]) -> Self {
        let given = input_of(plan, file);
        let form = &plan.problem.output;
        let word = plan.judging.impossible.as_deref();
        let mut expected = String::new();
        for (index, sample) in file.iter().enumerate() {
            let reply = form.reply(&sample.case, sample.answer);
            expected += &form.printed(&given, index, &reply, word).to_string();
        }
        Self {
            input: plan.input_form().text(&given),
            expected,
        }
    }
}

fn input_of(plan: &Plan, file: &[Sample]) -> Input {
    let mut input = Input::new(file.iter().map(|sample| sample.case).collect());
    if let Boards::Given(given) = &plan.boards {
        let name = |sample: &Sample| given.names.get(sample.given_place?).cloned();
        input.names = file.iter().filter_map(name).collect();
    }
    input
}

pub(super) fn run(
    program: &Prepared,
    plan: &Plan,
    file: &[Sample],
    line_end: LineEnd,
    cancel: &Cancel,
) -> Result<Trial, Error> {
    let Texts {
        mut input,
        expected,
    } = Texts::of(plan, file);
    if line_end == LineEnd::CrLf {
        input = input.replace('\n', "\r\n");
    }
    let given = input_of(plan, file);
    let answers: Vec<Answer> = file.iter().map(|sample| sample.answer).collect();
    let limits = Limits {
        time: plan.time_limit,
        memory_mib: plan.memory_mib,
        output_bytes: OUTPUT_BYTES.max(4 * expected.len()),
        error_bytes: ERROR_BYTES,
    };
    let mut run = program.run(input.as_bytes(), limits, cancel)?;
    let mut trial = Trial {
        failure: None,
        remark: None,
        has_printed: !run.output.trim_ascii().is_empty(),
        output_hash: hash(&run.output),
        expected_hash: hash(expected.as_bytes()),
        time: run.time,
        peak_memory: run.peak_memory,
    };

    let mut judgement = None;
    if run.end == RunEnd::Finished {
        let judged = judge::compare(&plan.problem, &given, &answers, &run.output, &plan.judging);
        if judged.is_right() {
            trial.remark = judged.remarks.into_iter().next();
            return Ok(trial);
        }
        judgement = Some(judged);
    }
    if matches!(run.end, RunEnd::OutputLimit(_)) {
        run.output.truncate(FLOOD_BYTES);
    }
    trial.failure = Some(Box::new(Failure {
        cases: given.cases,
        input,
        expected,
        output: String::from_utf8_lossy(&run.output).into_owned(),
        errors: run.telling_errors(),
        end: run.end,
        judgement,
    }));
    Ok(trial)
}

fn hash(bytes: &[u8]) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write(bytes);
    hasher.finish()
}
