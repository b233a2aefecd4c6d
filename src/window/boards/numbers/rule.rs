//! The rule at the head of the side panel.

use egui::Ui;

use crate::window::analysis::NumberAnalysis;
use crate::window::intent::ModelLink;

pub fn rule_ui(_ui: &mut Ui, _analysis: &NumberAnalysis, _model: &ModelLink) {}
