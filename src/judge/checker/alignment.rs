//! Lining an output up with its cases.
//!
//! A line such as `7` may be a wrong answer or a debug line, and only what follows can tell. So each
//! way to read the output is charged for the complaints that it leads to, and the cheapest wins.
//! Only a few readings are carried from one case to the next, which keeps the time linear.

use super::marking::Marker;
use super::sections::{Place, Section};
use super::{CaseVerdict, Unreadable};
use crate::puzzles::Answer;

const MOST_READINGS: usize = 8;
/// A reading that is this much dearer than the best one is given up.
const MARGIN: usize = 24;
/// Longer runs of stray lines are found only as prose, before a label, or as all the surplus.
const MOST_LINES_TRIED: usize = 6;
/// How many more right answers must bear out a stray line in an output that is too short.
const CASES_AHEAD: usize = 4;

/// A name is no fault, but `depth 4` above `4` is more likely the stray one of the two.
const NAME_COST: usize = 1;
const STRAY_PROSE_COST: usize = 1;
const STRAY_COST: usize = 2;
const WRONG_LABEL_COST: usize = 2;
const WRONG_ANSWER_COST: usize = 4;
const UNREADABLE_COST: usize = 8;
/// Where boards have names, a line with the right name is the answer, even if it is a wrong one.
const WRONG_NAME_COST: usize = 8;

/// One way to read the output, up to and including some case.
#[derive(Clone, Copy, Debug)]
struct Reading {
    place: Place,
    /// The first token that is left for later cases.
    end: usize,
    cost: usize,
    /// The reading that this one continues, among those of the case before.
    previous: usize,
}

/// The place of each case.
pub(super) fn align(marker: &Marker) -> Vec<Place> {
    match places_if_right(marker) {
        Some(places) => places,
        None => search(marker),
    }
}

/// The places, if the output holds the right answers and nothing else.
pub(super) fn places_if_right(marker: &Marker) -> Option<Vec<Place>> {
    let mut places = Vec::with_capacity(marker.cases.len());
    let mut next = 0;
    for index in 0..marker.cases.len() {
        let place = marker.scanner.place_at(next);
        let section = marker.section(index, place);
        if !section.strays.is_empty() || !marker.verdict(index, &section).is_right() {
            return None;
        }
        places.push(place);
        next = section.tokens.end;
    }
    (next == marker.output().tokens.len()).then_some(places)
}

fn search(marker: &Marker) -> Vec<Place> {
    let beginning = Reading {
        place: Place::Before(0),
        end: 0,
        cost: 0,
        previous: 0,
    };
    let mut rounds = vec![vec![beginning]];
    for index in 0..marker.cases.len() {
        let mut readings = Vec::new();
        for (previous, reading) in rounds[index].iter().enumerate() {
            let step = Step {
                marker,
                index,
                previous,
                start: reading.end,
                cost: reading.cost,
            };
            step.add_readings(&mut readings);
        }
        let cases_left = marker.cases.len() - index - 1;
        rounds.push(cheapest(marker, readings, cases_left));
    }

    let mut places = Vec::with_capacity(marker.cases.len());
    let mut chosen = 0;
    for round in rounds[1..].iter().rev() {
        places.push(round[chosen].place);
        chosen = round[chosen].previous;
    }
    places.reverse();
    places
}

/// The readings that are worth continuing, best first.
fn cheapest(marker: &Marker, mut readings: Vec<Reading>, cases_left: usize) -> Vec<Reading> {
    let outlook = |reading: &Reading| {
        let lines_left = marker.output().lines_from(reading.end);
        if cases_left == 0 && lines_left > 0 {
            return reading.cost + STRAY_COST;
        }
        reading.cost + cases_left.saturating_sub(lines_left) * WRONG_ANSWER_COST
    };
    readings.sort_by_key(outlook);
    let limit = outlook(&readings[0]) + MARGIN;
    let mut kept: Vec<Reading> = Vec::new();
    for reading in readings {
        if kept.len() == MOST_READINGS || outlook(&reading) > limit {
            break;
        }
        if kept.iter().all(|better| better.end != reading.end) {
            kept.push(reading);
        }
    }
    kept
}

/// The continuation of one reading by the case at `index`.
struct Step<'a> {
    marker: &'a Marker<'a>,
    index: usize,
    previous: usize,
    start: usize,
    cost: usize,
}

impl Step<'_> {
    fn add_readings(&self, readings: &mut Vec<Reading>) {
        let scanner = &self.marker.scanner;
        let (plain, _) = self.read(scanner.place_at(self.start));
        readings.push(plain);
        if plain.cost == self.cost {
            return;
        }

        let own_label = self.marker.label_of(self.index);
        let label = scanner.output.label(self.start);
        let ends_at_next_label = scanner.output.label(plain.end) == Some(own_label + 1);
        if label == Some(own_label) && ends_at_next_label {
            return;
        }
        if label.is_some_and(|number| number > own_label) {
            let (missing, _) = self.read(Place::Before(self.start));
            readings.push(missing);
        }
        self.add_strays_after_label(self.start, readings);
        for start in self.ends_of_strays(self.start) {
            self.add_with_strays(scanner.place_at(start), start, readings);
            self.add_strays_after_label(start, readings);
        }
    }

    fn add_strays_after_label(&self, start: usize, readings: &mut Vec<Reading>) {
        let output = self.marker.output();
        if output.label(start) != Some(self.marker.label_of(self.index)) {
            return;
        }
        for answer in self.ends_of_strays(start + 1) {
            if answer < output.next_label(start) {
                self.add_with_strays(Place::At { start, answer }, answer, readings);
            }
        }
    }

    /// Where stray lines that start at `first` might end.
    fn ends_of_strays(&self, first: usize) -> Vec<usize> {
        let output = self.marker.output();
        let mut ends = vec![
            self.marker.scanner.after_prose(first),
            output.next_label(first),
            output.start_of_last_lines(self.marker.lines_expected_from(self.index)),
        ];
        let mut end = first;
        for _ in 0..MOST_LINES_TRIED {
            end = output.next_line(end);
            ends.push(end);
        }
        ends.retain(|&end| first < end && end < output.tokens.len());
        ends.sort_unstable();
        ends.dedup();
        ends
    }

    fn add_with_strays(&self, place: Place, resumed: usize, readings: &mut Vec<Reading>) {
        let output = self.marker.output();
        let cases_left = self.marker.cases.len() - self.index;
        if output.lines_from(resumed) < cases_left {
            self.add_despite_shortage(place, resumed, readings);
            return;
        }
        let (reading, verdict) = self.read(place);
        let passes_label =
            output.label(self.start).is_some() || output.next_label(self.start) < resumed;
        match verdict {
            CaseVerdict::Missing => {}
            CaseVerdict::WrongLabel { .. } if passes_label => {}
            _ => readings.push(reading),
        }
    }

    /// With no lines to spare, a wrong program could be excused by answers that it gave to later
    /// cases. So only prose can be stray then, and only before several right answers.
    fn add_despite_shortage(&self, place: Place, resumed: usize, readings: &mut Vec<Reading>) {
        if !self.is_prose(self.start, resumed) {
            return;
        }
        let (mut reading, verdict) = self.read(place);
        if verdict.is_right() && self.goes_on_right(reading.end) {
            reading.cost += WRONG_ANSWER_COST;
            readings.push(reading);
        }
    }

    /// Whether the next few cases are right, as far as the output goes.
    fn goes_on_right(&self, start: usize) -> bool {
        let scanner = &self.marker.scanner;
        let mut next = start;
        for index in (self.index + 1..self.marker.cases.len()).take(CASES_AHEAD) {
            let section = self.marker.section(index, scanner.place_at(next));
            match self.marker.verdict(index, &section) {
                CaseVerdict::Right | CaseVerdict::Missing => next = section.tokens.end,
                _ => return false,
            }
        }
        true
    }

    fn read(&self, place: Place) -> (Reading, CaseVerdict) {
        let section = self.marker.section(self.index, place);
        let verdict = self.marker.verdict(self.index, &section);
        let reading = Reading {
            place,
            end: section.tokens.end,
            cost: self.cost + self.verdict_cost(&verdict) + self.section_cost(&section),
            previous: self.previous,
        };
        (reading, verdict)
    }

    fn verdict_cost(&self, verdict: &CaseVerdict) -> usize {
        // Any word may be a program's way to say that a board is impossible.
        let is_impossible = self.marker.answers[self.index] == Answer::Impossible;
        match verdict {
            CaseVerdict::Right => 0,
            CaseVerdict::WrongLabel { .. } => WRONG_LABEL_COST,
            // Any line of a faulty list would pass for the start of another, shorter one.
            CaseVerdict::Unreadable(
                Unreadable::ExpectedPlace { .. } | Unreadable::ShortList { .. },
            ) => WRONG_ANSWER_COST,
            CaseVerdict::Unreadable(Unreadable::WrongCount { .. }) => UNREADABLE_COST,
            CaseVerdict::Unreadable(_) if !is_impossible => UNREADABLE_COST,
            _ => WRONG_ANSWER_COST,
        }
    }

    fn section_cost(&self, section: &Section) -> usize {
        let mut cost = self.stray_cost(self.start, section.tokens.start);
        for stray in &section.strays {
            cost += self.stray_cost(stray.start, stray.end);
        }
        if section.has_name {
            cost += NAME_COST;
        }
        if self.marker.lacks_boards_name(self.index, section) {
            cost += WRONG_NAME_COST;
        }
        cost
    }

    fn stray_cost(&self, start: usize, end: usize) -> usize {
        if start == end {
            0
        } else if self.is_prose(start, end) {
            STRAY_PROSE_COST
        } else {
            STRAY_COST
        }
    }

    fn is_prose(&self, start: usize, end: usize) -> bool {
        end <= self.marker.scanner.after_prose(start)
    }
}
