//! The side panel: the mode's part first, then messages and the document's name.

use std::f32::consts::TAU;

use egui::{Align, Id, Label, Layout, Rect, RichText, Sense, Shape, Ui, Vec2, vec2};

use crate::files;
use crate::language::say;
use crate::window::command::{Command, TabCommand};
use crate::window::document::words::document_name;
use crate::window::intent::ModelLink;
use crate::window::messages::{messages_ui, words};
use crate::window::modes::{Mode, own_game};
use crate::window::session::Session;
use crate::window::style::{icons, palette};
use crate::window::widgets::{self, Button, region, shortened};

/// The most of the panel that messages may take.
const MESSAGES_SHARE: f32 = 0.62;
const FOOTER_HEIGHT: f32 = 36.0;
/// A narrower panel has smaller margins, and the button that adds a case is only an icon.
const ROOMY: f32 = 320.0;
/// Work that ends sooner than this is not shown, so that nothing flickers.
const SECONDS_UNSEEN: f64 = 0.15;

pub fn side_ui(ui: &mut Ui, area: Rect, model: &mut ModelLink) {
    let margin = if area.width() >= ROOMY { 22.0 } else { 16.0 };
    let (mut upper, footer) = area.split_top_bottom_at_y(area.bottom() - FOOTER_HEIGHT);
    let mut editor_foot = None;
    if model.tab().mode() == Mode::OwnGame {
        upper.max.y -= own_game::FOOT_HEIGHT;
        editor_foot = Some(area.with_min_y(upper.bottom()).with_max_y(footer.top()));
    }

    // Messages are as high as they were when last drawn, and are drawn again if that has changed.
    let key = Id::unique("the height of the messages");
    let known_height = widgets::remembered_height(ui, key).unwrap_or_default();
    let height = known_height.min(MESSAGES_SHARE * upper.height());
    let (answer, notes) = upper.split_top_bottom_at_y(upper.bottom() - height);

    region(ui, "answer", answer, |ui| {
        let document = model.tab().content().origin.id;
        let name = ("details", document, model.tab().mode());
        widgets::scrolling_ui(ui, name, vec2(margin, 16.0), |ui| {
            model.view().panel_ui(ui, model)
        });
    });
    let needed_height = region(ui, "messages", notes, |ui| messages_ui(ui, model));
    if needed_height != known_height {
        widgets::redraw_with_height(ui, key, needed_height);
    }
    if let Some(foot) = editor_foot {
        let rule = (1.0, palette(ui).rule);
        ui.painter().hline(foot.x_range(), foot.top(), rule);
        let row = foot.shrink2(vec2(margin, 0.0));
        region(ui, "foot", row, |ui| own_game::foot_ui(ui, model));
    }
    document_line_ui(ui, footer, margin, model);
}

/// The foot of the panel: the document's name, and the work that is under way.
fn document_line_ui(ui: &mut Ui, area: Rect, margin: f32, model: &mut ModelLink) {
    let colours = palette(ui);
    ui.painter()
        .hline(area.x_range(), area.top(), (1.0, colours.rule));
    let row = area
        .with_min_x(area.left() + margin)
        .with_max_x(area.right() - 8.0);
    region(ui, "document", row, |ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        let work = lasting_work(ui, model.session);
        if let Some(work) = &work
            && model.session.can_cancel()
        {
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                cancellable_work_ui(ui, work, model)
            });
            return;
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            match &work {
                Some(work) => work_ui(ui, work, model),
                None if model.tab().content().cases.len() == 1 => {
                    let add = Button::flat(say!("case-add"))
                        .with_icon(icons::PLUS)
                        .small();
                    let add = add.labelled(area.width() >= ROOMY);
                    add.send(ui, TabCommand::AddCase, model);
                }
                None => {}
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                name_ui(ui, model.session)
            });
        });
    });
}

fn name_ui(ui: &mut Ui, session: &Session) {
    let origin = &session.tab().content().origin;
    let name = shortened(&document_name(&origin.name), 30);
    let text = if session.is_unsaved() {
        say!("document-unsaved", name = name)
    } else {
        name
    };
    let response = ui.add(Label::new(RichText::new(text).small().weak()).truncate());
    if let Some(path) = origin.path() {
        response.on_hover_text(files::shown(path));
    }
}

/// What is being worked on, once that has lasted long enough to matter.
fn lasting_work(ui: &Ui, session: &Session) -> Option<String> {
    let work = work(session);
    let key = Id::unique("when the work began");
    let now = ui.input(|input| input.time);
    if work.is_none() {
        ui.data_mut(|data| data.remove::<f64>(key));
        return None;
    }
    let began = ui.data_mut(|data| *data.get_temp_mut_or(key, now));
    if now - began < SECONDS_UNSEEN {
        return None;
    }
    work
}

fn work(session: &Session) -> Option<String> {
    let tab = session.tab();
    match session.work() {
        Some((work, (done, total))) if total > 1 => Some(say!(
            "work-progress",
            work = words::work(&work),
            done = done,
            total = total
        )),
        Some((work, _)) => Some(words::work(&work)),
        _ if !tab.is_working() => None,
        _ if tab.answers().pending() > 1 => {
            Some(say!("work-solving", count = tab.answers().pending()))
        }
        _ => Some(say!("work-other")),
    }
}

/// It takes the whole line. Its button is at the left, where a click that comes too late hits nothing.
fn cancellable_work_ui(ui: &mut Ui, work: &str, model: &mut ModelLink) {
    let cancel = Button::icon(icons::CROSS, say!("cancel")).small();
    cancel.send(ui, Command::Cancel, model);
    spinner_ui(ui, model.session);
    ui.add(Label::new(RichText::new(work).small()).truncate());
}

fn work_ui(ui: &mut Ui, work: &str, model: &ModelLink) {
    ui.scope(|ui| {
        ui.set_max_width(0.62 * ui.available_width());
        ui.add(Label::new(RichText::new(work).small()).truncate());
    });
    spinner_ui(ui, model.session);
}

/// It turns with the frames that waiting for work brings anyway, and asks for none of its own.
fn spinner_ui(ui: &mut Ui, session: &Session) {
    if session.settings().reduced_motion {
        return;
    }
    let (rect, _) = ui.allocate_exact_size(vec2(16.0, 16.0), Sense::hover());
    let start = TAU * ui.input(|input| input.time).fract() as f32;
    let point = |step: u8| rect.center() + 5.5 * Vec2::angled(start + 0.4 * f32::from(step));
    let arc = (0..12).map(point).collect();
    ui.painter()
        .add(Shape::line(arc, (2.0, palette(ui).accent)));
}
