//! Why a hint's number follows, sentence by sentence. Text between asterisks is bold.

use super::arithmetic::{addition, operand, still_needed, weighted_total};
use crate::language::quoting::signed;
use crate::language::{capitalised, listed, say};
use crate::numbers::reasoning::{Combination, Reason, Refutation, Shortfall, Step, Sum, SumSource};
use crate::numbers::{Line, Square};
use crate::puzzles::words::line as line_name;

pub fn sum_of(reason: &Reason) -> Option<Sum> {
    match reason {
        Reason::LastCell { sum, .. } | Reason::Centre { sum } => Some(*sum),
        Reason::Combination(combination) if combination.target != 0 => combination.sum,
        // Lines that make 0 need not balance, so their sum is part of the reasoning.
        Reason::Combination(combination) => combination.sum.filter(|sum| sum.value == 0),
        _ => None,
    }
}

pub fn reasoning(step: &Step, known_sum: Option<i32>) -> Vec<String> {
    let board = &step.before;
    let mut sentences = Vec::new();
    if let Some(sum) = sum_of(&step.reason)
        && known_sum != Some(sum.value)
    {
        sentences.extend(how_the_sum_is_known(board, sum));
    }
    match &step.reason {
        Reason::LastCell { line, sum } => {
            let arithmetic = still_needed(board, *line, sum.value);
            let text = say!(
                "hint-why-last",
                line = line_name(*line),
                arithmetic = arithmetic
            );
            sentences.push(capitalised(&text));
        }
        Reason::Centre { sum } => {
            sentences.push(say!("hint-why-centre", sum = operand(sum.value)));
        }
        Reason::Halfway { line } => sentences.push(say!(
            "hint-why-halfway",
            line = line_name(*line),
            addition = addition(board, *line)
        )),
        Reason::Crossing {
            line,
            known,
            shared,
        } => {
            let rest = known.sum(board);
            sentences.push(say!(
                "hint-why-crossing",
                first = line_name(*known),
                second = line_name(*line),
                shared = *shared,
                addition = addition(board, *known),
                cell = step.cell,
                arithmetic = still_needed(board, *line, rest)
            ));
        }
        Reason::OnlyPair {
            line,
            need,
            partner,
            blocked,
        } => {
            let sum = need + line.sum(board);
            sentences.push(capitalised(&say!(
                "hint-why-pair",
                line = line_name(*line),
                arithmetic = still_needed(board, *line, sum),
                need = signed(*need),
                low = signed(step.number.min(*partner)),
                high = signed(step.number.max(*partner))
            )));
            sentences.push(say!(
                "hint-suppose",
                cell = step.cell,
                number = signed(*partner)
            ));
            sentences.push(dead_end(*blocked));
        }
        Reason::OnlyPlace { blocked } => {
            for shortfall in blocked {
                sentences.push(on_new_line(&say!(
                    "hint-why-not-in-line",
                    number = signed(step.number),
                    line = line_name(shortfall.line),
                    need = signed(shortfall.need),
                    count = shortfall.open
                )));
            }
            sentences.push(on_new_line(&say!(
                "hint-why-place",
                number = signed(step.number)
            )));
        }
        Reason::Trial { lines, refuted } => sentences = trial(step, lines, refuted),
        Reason::Combination(combination) => sentences.extend(combined(step, combination)),
    }
    sentences
}

fn how_the_sum_is_known(board: &Square, sum: Sum) -> Option<String> {
    match sum.source {
        SumSource::Rules => None,
        SumSource::FullLine(line) => Some(capitalised(&say!(
            "hint-sum-from-line",
            line = line_name(line),
            addition = addition(board, line)
        ))),
        SumSource::Centre => Some(say!(
            "hint-sum-from-centre",
            centre = operand(sum.value / 3),
            sum = signed(sum.value)
        )),
    }
}

fn trial(step: &Step, lines: &[Line], refuted: &[Refutation]) -> Vec<String> {
    let mut candidates: Vec<i32> = refuted.iter().map(|each| each.tried).collect();
    candidates.push(step.number);
    candidates.sort_unstable();
    let mut sentences = Vec::new();
    if let Some(sum) = step.before.stated_sum() {
        for &line in lines {
            sentences.push(what_a_line_needs(&step.before, line, sum));
        }
    }
    sentences.push(say!(
        "hint-why-candidates",
        cell = step.cell,
        count = candidates.len(),
        numbers = listed(candidates.iter().map(|&number| signed(number))),
        lines = line_list(lines)
    ));
    for refutation in refuted {
        let number = signed(refutation.tried);
        sentences.push(on_new_line(&say!(
            "hint-suppose",
            cell = step.cell,
            number = number
        )));
        for forced in &refutation.forced {
            sentences.push(capitalised(&say!(
                "hint-forced",
                line = line_name(forced.line),
                cell = forced.cell,
                number = signed(forced.number)
            )));
        }
        sentences.push(dead_end(refutation.dead_end));
    }
    sentences
}

fn what_a_line_needs(board: &Square, line: Line, sum: i32) -> String {
    let need = sum - line.sum(board);
    let mut arithmetic = signed(need);
    if line.numbers(board).next().is_some() {
        arithmetic = format!("{} = {arithmetic}", still_needed(board, line, sum));
    }
    capitalised(&say!(
        "hint-line-needs",
        line = line_name(line),
        arithmetic = arithmetic,
        count = line.open_cells(board)
    ))
}

/// Each case of a longer argument starts a line of its own.
fn on_new_line(sentence: &str) -> String {
    format!("\n{sentence}")
}

fn dead_end(shortfall: Shortfall) -> String {
    let line = line_name(shortfall.line);
    if shortfall.open == 0 {
        return say!(
            "hint-dead-end-full",
            line = line,
            miss = shortfall.need.abs()
        );
    }
    say!(
        "hint-dead-end",
        line = line,
        need = signed(shortfall.need),
        count = shortfall.open
    )
}

fn combined(step: &Step, combination: &Combination) -> Vec<String> {
    let mut added = Vec::new();
    let mut subtracted = Vec::new();
    for &(line, weight) in &combination.weights {
        let name = say!(
            "hint-line-times",
            line = line_name(line),
            count = weight.unsigned_abs()
        );
        if weight > 0 {
            added.push(name);
        } else {
            subtracted.push(name);
        }
    }
    let mut sentences = vec![say!(
        "hint-why-combination",
        added = listed(added),
        subtracted = listed(subtracted)
    )];
    let target = signed(combination.target);
    match sum_of(&step.reason) {
        Some(sum) => {
            sentences.push(say!(
                "hint-why-target",
                sum = signed(sum.value),
                target = &target
            ));
        }
        None => sentences.push(say!("hint-why-balance")),
    }
    let difference = format!("{target} − {}", operand(combination.known));
    let arithmetic = match (combination.times, combination.target) {
        (1, _) => difference,
        (times, 0) => format!("{} ÷ {times}", signed(-combination.known)),
        (times, _) => format!("({difference}) ÷ {times}"),
    };
    sentences.push(say!(
        "hint-why-remainder",
        cell = step.cell,
        count = combination.times.unsigned_abs(),
        known = weighted_total(&step.before, &combination.weights),
        arithmetic = arithmetic
    ));
    sentences
}

pub fn line_list(lines: &[Line]) -> String {
    listed(lines.iter().map(|&line| line_name(line)))
}
