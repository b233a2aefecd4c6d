//! Keeping the window in the language that the user wants, as far as the fonts allow.

use egui::Context;

use crate::language::Language;
use crate::window::messages::Message;
use crate::window::session::Session;
use crate::window::settings::LanguageChoice;
use crate::window::style::chinese;

pub struct Languages {
    system: Language,
    /// As of the last frame, so that a missing font is reported once.
    wanted: Language,
}

impl Languages {
    pub fn new(system_locale: &str) -> Self {
        Self {
            system: Language::of_locale(system_locale),
            wanted: Language::English,
        }
    }

    /// Sets this thread's language. It must come before the frame's first text.
    pub fn follow(&mut self, ctx: &Context, session: &mut Session) {
        let wanted = match session.settings().language {
            LanguageChoice::System => self.system,
            LanguageChoice::English => Language::English,
            LanguageChoice::SimplifiedChinese => Language::SimplifiedChinese,
        };
        let mut shown = wanted;
        if wanted == Language::SimplifiedChinese {
            if chinese::is_available() {
                chinese::install(ctx);
            } else {
                shown = Language::English;
            }
        }
        if wanted != self.wanted {
            if shown == wanted {
                session.messages.withdraw(&Message::NoChineseFont);
            } else {
                session.messages.report(Message::NoChineseFont);
            }
        }
        self.wanted = wanted;
        shown.make_current();
    }
}
