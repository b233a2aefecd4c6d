//! The window.
//!
//! Drawing only reads the model. What the user asks for is sent as an [`Intent`](intent::Intent),
//! and [`App`] carries it out after the drawing. Each module imports only from those below it here:
//!
//! | Module | Job |
//! |---|---|
//! | `launch`, `app`, `languages` | Opening the window; one frame; its language |
//! | `input`, `dialogs` | Keys and pastes; the forms that open over the window |
//! | `parts` | The header, the toolbar, the list of cases, the stage and the side panel |
//! | `lesson`, `test` | What the Search and Test modes put into those parts |
//! | `flip`, `numbers` | What each puzzle puts into those parts |
//! | `widgets` | Buttons, text, the board and the transport bar |
//! | `actions`, `intent`, `wording` | The named commands; what drawing asks for; values as words |
//! | `style`, `system` | Colours, type and icons; file dialogs, closing and signals |

mod actions;
mod analysis;
mod app;
mod boards;
mod checking;
mod command;
mod document;
mod exporting;
mod intent;
mod messages;
mod modes;
mod new_puzzle;
mod per_kind;
mod playback;
mod session;
mod settings;
mod storage;
mod style;
mod system;
mod tab;
#[cfg(test)]
mod testing;
mod widgets;
mod work;

pub(crate) use app::open_window;
pub use app::{App, Launch};
#[cfg(windows)]
pub(crate) use system::console;
