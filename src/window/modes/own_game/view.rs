//! What the editor puts into the window's parts.

use egui::{Align, Layout, Rect, Role, Ui, WidgetInfo};

use super::state::{OwnGame, OwnGameCommand, Part};
use super::{board, panel};
use crate::language::say;
use crate::puzzles::{Answer, Case};
use crate::window::boards::flip::size_ui;
use crate::window::boards::unsolved_headline;
use crate::window::command::TabCommand;
use crate::window::document::{Edit, GameEdit};
use crate::window::intent::ModelLink;
use crate::window::modes::{Mode, ModeView};
use crate::window::playback::Transport;
use crate::window::style::{BODY, fonts, icons, palette};
use crate::window::widgets::{self, Button};

pub const FOOT_HEIGHT: f32 = 52.0;

impl ModeView for OwnGame {
    fn picture_ui(&self, ui: &mut Ui, area: Rect, model: &mut ModelLink) -> String {
        let Case::Flip(board, goal) = model.tab().case() else {
            return String::new();
        };
        board::board_ui(ui, area, self, board, goal, model)
    }

    fn panel_ui(&self, ui: &mut Ui, model: &mut ModelLink) {
        if let Case::Flip(board, goal) = model.tab().case() {
            panel::panel_ui(ui, self, board, goal, model);
        }
    }

    /// No label names the switch, so Next stays under the pointer from one switch to the next.
    fn controls_ui(&self, ui: &mut Ui, area: Rect, model: &mut ModelLink) {
        if self.part != Part::Switches {
            return;
        }
        let previous = Button::soft(say!("own-previous")).with_icon(icons::LEFT);
        let choose = Button::soft(say!("own-choose")).on(self.is_choosing);
        let next = Button::soft(say!("own-next")).with_icon(icons::RIGHT);
        let gaps = 2.0 * ui.spacing().item_spacing.x;
        let width = previous.width(ui) + choose.width(ui) + next.width(ui) + gaps;
        ui.add_space((area.width() - width) / 2.0);
        previous.send(ui, Transport::Back, model);
        choose.send(ui, OwnGameCommand::Choose(!self.is_choosing), model);
        next.send(ui, Transport::Forward, model);
    }

    fn takes_board_input(&self, _model: &ModelLink) -> bool {
        true
    }
}

/// It takes the place of the modes, the tools and the rules button.
pub fn toolbar_ui(ui: &mut Ui, model: &mut ModelLink) {
    let parts = [
        (Part::Shape, say!("own-shape")),
        (Part::Switches, say!("own-switches")),
        (Part::Goal, say!("rules-goal")),
    ];
    let shown = model.tab().modes().own_game.part;
    if let Some(part) = widgets::switch_ui(ui, &say!("own-title"), shown, &parts) {
        model.send(OwnGameCommand::Show(part));
    }
    ui.add_space(16.0);
    ui.spacing_mut().item_spacing.x = 6.0;
    if let Some(size) = size_ui(ui, model.tab().case().size()) {
        model.send(Edit::from(GameEdit::Resize(size)));
    }
}

/// The answer and the way out, which stay in view however far the panel is scrolled.
pub fn foot_ui(ui: &mut Ui, model: &mut ModelLink) {
    let answer = match (
        model.tab().analysis().answer(),
        unsolved_headline(model.tab()),
    ) {
        (Some(Answer::Presses(count)), _) => say!("own-answer", count = count),
        (Some(_), _) => say!("own-answer-impossible"),
        (None, headline) => headline.map(|headline| headline.title).unwrap_or_default(),
    };
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        Button::filled(say!("own-done")).send(ui, TabCommand::Mode(Mode::SetUp), model);
        let line = widgets::fitted_line_ui(ui, &answer, fonts::medium(BODY), palette(ui).text);
        line.widget_info(|| WidgetInfo::labeled(Role::Status, true, &answer));
        widgets::announce(&line);
    });
}
