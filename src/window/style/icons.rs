//! The Phosphor icons in use. The embedded font holds only these: after adding one, run
//! `.ci/fonts.sh`.

pub const UNDO: char = '\u{E08A}';
pub const REDO: char = '\u{E08C}';
pub const NEW_PUZZLE: char = '\u{E422}';
pub const OPEN: char = '\u{E256}';
pub const CLEAR: char = '\u{E21E}';
pub const INVERT: char = '\u{E18C}';
pub const SCRAMBLE: char = '\u{E1EE}';
pub const DOWN: char = '\u{E136}';
pub const LEFT: char = '\u{E138}';
pub const RIGHT: char = '\u{E13A}';
pub const FIRST: char = '\u{E5A4}';
pub const LAST: char = '\u{E5A6}';
pub const FILTER: char = '\u{E266}';
pub const PLUS: char = '\u{E3D4}';
pub const MINUS: char = '\u{E32A}';
pub const HINT: char = '\u{E2DC}';
pub const RESTART: char = '\u{E038}';
pub const BACKSPACE: char = '\u{E0AE}';
pub const SEARCH: char = '\u{E67C}';
pub const PRESENT: char = '\u{E1D0}';
pub const STOP_PRESENTING: char = '\u{E1CE}';
pub const CHECK: char = '\u{E182}';
pub const CROSS: char = '\u{E4F6}';
pub const WARNING: char = '\u{E4E0}';
pub const INFO: char = '\u{E2CE}';
pub const SHOW_ME: char = '\u{E220}';
pub const FORGET: char = '\u{E4A6}';
pub const REPAIR: char = '\u{E5D4}';
pub const TROPHY: char = '\u{E67E}';
pub const ONWARD: char = '\u{E06C}';
pub const COPY: char = '\u{E1CA}';
pub const LIST: char = '\u{E2F2}';
pub const RUN: char = '\u{E3D0}';
pub const STOP: char = '\u{E46C}';
pub const CHECK_OUTPUT: char = '\u{EADC}';
