//! number_panel
