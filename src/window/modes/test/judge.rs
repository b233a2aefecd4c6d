//! The Judge button, and its form with what the user's judge accepts.

use egui::Ui;

use super::options::TestCommand;
use super::state::ProgramTest;
use crate::judge::tester::words as testing;
use crate::language::say;
use crate::puzzles::Kind;
use crate::window::intent::ModelLink;
use crate::window::widgets;
use crate::window::widgets::Button;

const FORM_WIDTH: f32 = 250.0;
/// Programs print these, so they are not translated.
const COMMON_WORDS: [&str; 3] = ["Impossible", "-1", "inf"];

pub fn judge_ui(ui: &mut Ui, test: &ProgramTest, model: &mut ModelLink) {
    let name = say!("test-judge");
    let button = Button::soft(name.clone()).with_arrow().wide();
    let response = ui.add_enabled(!test.is_running(), button);
    widgets::popover_ui(&response, &name, FORM_WIDTH, |ui| form_ui(ui, test, model));
}

fn form_ui(ui: &mut Ui, test: &ProgramTest, model: &mut ModelLink) {
    words_ui(ui, test.judging.impossible_word(), model);
    if model.tab().case().kind() == Kind::Numbers {
        let mut is_on = test.judging.any_solution;
        let checkbox = ui.checkbox(&mut is_on, say!("test-judge-any"));
        if checkbox.changed() {
            model.send(TestCommand::AnySolution(is_on));
        }
    }
    let mut is_strict = test.judging.strict;
    let checkbox = ui.checkbox(&mut is_strict, say!("test-judge-strict"));
    if checkbox.changed() {
        model.send(TestCommand::Strict(is_strict));
    }
    widgets::note_ui(ui, say!("test-judge-scope"));
}

fn words_ui(ui: &mut Ui, current: &str, model: &mut ModelLink) {
    ui.label(say!("test-judge-word"));
    let choices = COMMON_WORDS.map(|word| (word, word.to_owned()));
    let chosen = COMMON_WORDS.into_iter().find(|word| *word == current);
    if let Some(word) = widgets::choice_row_ui(ui, chosen, &choices) {
        model.send(TestCommand::ImpossibleWord(word));
    }
    if chosen.is_none() {
        ui.label(say!(
            "test-judge-own-word",
            word = testing::excerpt(current)
        ));
    }
}

/// Draws nothing unless another word for an impossible board would make the answers right.
pub fn suggestion_ui(ui: &mut Ui, test: &ProgramTest, model: &mut ModelLink) {
    if let Some(word) = test.suggested_word() {
        let take = Button::soft(say!("test-take-word", word = testing::excerpt(word)));
        take.wide().send(ui, TestCommand::TakeSuggestedWord, model);
    }
}
