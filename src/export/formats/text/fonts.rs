//! Choosing a font for each part of a text, and putting the parts in order.

use std::collections::HashMap;
use std::sync::Arc;

use harfrust::Direction;
use unicode_bidi::ParagraphBidiInfo;
use unicode_script::{Script, UnicodeScript};
use unicode_width::UnicodeWidthChar;

use super::face::{Face, inter, weight_number};
use super::line::{Line, printable};
use super::system::SystemFonts;
use crate::export::formats::Error;
use crate::picture::Weight;

/// The fonts of one export. Each is loaded when a character first needs it.
#[derive(Default)]
pub(crate) struct Fonts {
    /// By the number of the weight.
    embedded: HashMap<u16, Arc<Face>>,
    system: Option<SystemFonts>,
    /// By text and the number of the weight. A worksheet repeats the same few texts.
    lines: HashMap<(String, u16), Arc<Line>>,
}

/// Neighbouring characters of one font and one script.
struct Part {
    text: String,
    face: Arc<Face>,
    script: Script,
}

impl Fonts {
    pub fn new() -> Self {
        Self::default()
    }

    /// As on a system with no fonts installed.
    #[cfg(test)]
    pub fn embedded_only() -> Self {
        Self {
            system: Some(SystemFonts::none()),
            ..Self::default()
        }
    }

    pub fn width(&mut self, text: &str, size: f32, weight: Weight) -> Result<f32, Error> {
        Ok(self.line(text, weight)?.width * size)
    }

    pub(crate) fn line(&mut self, text: &str, weight: Weight) -> Result<Arc<Line>, Error> {
        let key = (text.to_owned(), weight_number(weight));
        if let Some(line) = self.lines.get(&key) {
            return Ok(Arc::clone(line));
        }
        let line = Arc::new(self.lay_out(&printable(text), weight)?);
        self.lines.insert(key, Arc::clone(&line));
        Ok(line)
    }

    fn lay_out(&mut self, text: &str, weight: Weight) -> Result<Line, Error> {
        let mut line = Line::default();
        if text.is_empty() {
            return Ok(line);
        }
        let paragraph = ParagraphBidiInfo::new(text, None);
        line.is_right_to_left = paragraph.paragraph_level.is_rtl();
        let east_asian = east_asian_script(text);
        let (levels, runs) = paragraph.visual_runs(0..text.len());
        for run in runs {
            let mut parts = self.parts(&text[run.clone()], east_asian, weight)?;
            let mut direction = Direction::LeftToRight;
            if levels[run.start].is_rtl() {
                direction = Direction::RightToLeft;
                parts.reverse();
            }
            for part in parts {
                match line.append(&part.text, &part.face, direction) {
                    // The font has a letter but not its accent, so both need another font.
                    Err(Error::NoFont(accent)) => {
                        let face = self.system().face(accent, part.script, weight)?;
                        line.append(&part.text, &face, direction)?;
                    }
                    outcome => outcome?,
                }
            }
        }
        Ok(line)
    }

    fn parts(
        &mut self,
        text: &str,
        east_asian: Script,
        weight: Weight,
    ) -> Result<Vec<Part>, Error> {
        let embedded = self.embedded(weight)?;
        let mut parts: Vec<Part> = Vec::new();
        for character in text.chars() {
            // Accents, joiners and marks of direction belong to the character before them.
            let is_mark = character.width() == Some(0);
            if is_mark && let Some(last) = parts.last_mut() {
                last.text.push(character);
                continue;
            }
            let script = script_of(character, east_asian);
            let face = if is_mark || embedded.has(character)? {
                Arc::clone(&embedded)
            } else {
                self.system().face(character, script, weight)?
            };
            match parts.last_mut() {
                Some(last) if last.script == script && Arc::ptr_eq(&last.face, &face) => {
                    last.text.push(character);
                }
                _ => parts.push(Part {
                    text: character.to_string(),
                    face,
                    script,
                }),
            }
        }
        Ok(parts)
    }

    fn embedded(&mut self, weight: Weight) -> Result<Arc<Face>, Error> {
        let number = weight_number(weight);
        if let Some(face) = self.embedded.get(&number) {
            return Ok(Arc::clone(face));
        }
        let face = Arc::new(Face::new("Inter".to_owned(), Arc::new(inter(weight)), 0)?);
        self.embedded.insert(number, Arc::clone(&face));
        Ok(face)
    }

    fn system(&mut self) -> &mut SystemFonts {
        self.system.get_or_insert_with(SystemFonts::load)
    }
}

/// Chinese characters take their Japanese or Korean forms in a text that shows itself to be so.
fn east_asian_script(text: &str) -> Script {
    for character in text.chars() {
        match character.script() {
            Script::Hiragana | Script::Katakana => return Script::Hiragana,
            Script::Hangul => return Script::Hangul,
            _ => {}
        }
    }
    Script::Han
}

/// The script to ask the system for. Latin counts as common, so that it is kerned with punctuation.
fn script_of(character: char, east_asian: Script) -> Script {
    let is_wide = character.width() == Some(2);
    match character.script() {
        Script::Han => east_asian,
        Script::Common if is_wide => east_asian,
        Script::Latin | Script::Inherited | Script::Unknown => Script::Common,
        script => script,
    }
}
