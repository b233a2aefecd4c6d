//! SVG, in the plain subset that slide programs and converters all understand.

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use ecolor::Color32;
use emath::{Pos2, Rect, pos2, vec2};

use super::Fonts;
use super::fonts::{family, inter};
use super::geometry::{corner_radius, rounded, shading_stops};
use super::text::{Line, printable};
use super::web_font::woff;
use crate::export::Error;
use crate::picture::{Anchor, Drawing, HIGHLIGHT, Shape, Weight};

/// For programs that ignore embedded fonts. These are no wider than Inter, so the text still fits.
const FALLBACK_FAMILIES: &str = "Arial, Helvetica, sans-serif";

pub(crate) fn svg(drawing: &Drawing, fonts: &mut Fonts) -> Result<String, Error> {
    let mut definitions = Definitions::default();
    let mut elements = String::new();
    for shape in &drawing.shapes {
        elements += &element(shape, &mut definitions, fonts)?;
        elements += "\n";
    }
    let width = rounded(drawing.width);
    let height = rounded(drawing.height);
    let size = format!(r#"width="{width}" height="{height}""#);
    let ground = paint("fill", drawing.background);
    let definitions = definitions.elements()?;
    Ok(format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="0 0 {width} {height}">
<defs>
{definitions}</defs>
<rect {size} {ground}/>
{elements}</svg>
"#
    ))
}

/// What the elements refer to, each written once.
#[derive(Default)]
struct Definitions {
    /// The light and the dark colour of each.
    shadings: Vec<(Color32, Color32)>,
    weights: Vec<Weight>,
}

impl Definitions {
    fn shading_number(&mut self, light: Color32, dark: Color32) -> usize {
        let shading = (light, dark);
        if let Some(number) = self.shadings.iter().position(|&known| known == shading) {
            return number;
        }
        self.shadings.push(shading);
        self.shadings.len() - 1
    }

    fn elements(&self) -> Result<String, Error> {
        let mut elements = String::new();
        for &weight in &self.weights {
            let number = weight.number();
            let file = woff(inter(weight)).ok_or(Error::UnusableFont("Inter".to_owned()))?;
            let file = BASE64.encode(file);
            elements += &format!(
                "<style>@font-face {{ font-family: Inter; font-weight: {number}; \
                 src: url(data:font/woff;base64,{file}); }}</style>\n"
            );
        }
        // A gradient measures its ellipse from 0 to 1.
        let x = rounded(0.5 + HIGHLIGHT.x / 2.0);
        let y = rounded(0.5 + HIGHLIGHT.y / 2.0);
        for (number, &(light, dark)) in self.shadings.iter().enumerate() {
            elements += &format!(r#"<radialGradient id="shading{number}" fx="{x}" fy="{y}">"#);
            for (share, colour) in shading_stops(light, dark) {
                let colour = colour_attributes("stop-color", "stop-opacity", colour);
                elements += &format!(r#"<stop offset="{share}" {colour}/>"#);
            }
            elements += "</radialGradient>\n";
        }
        Ok(elements)
    }
}

fn element(
    shape: &Shape,
    definitions: &mut Definitions,
    fonts: &mut Fonts,
) -> Result<String, Error> {
    Ok(match *shape {
        Shape::Rectangle { area, radius, fill } => rectangle(area, radius, &paint("fill", fill)),
        Shape::Outline {
            area,
            radius,
            width,
            colour,
            ..
        } => {
            let mut style = format!(r#"fill="none" {}"#, stroke(width, colour));
            if let Some(lengths) = shape.dashes() {
                let [dash, gap] = lengths.map(rounded);
                style += &format!(r#" stroke-dasharray="{dash} {gap}""#);
            }
            rectangle(area, radius, &style)
        }
        Shape::Ellipse { area, fill } => ellipse(area, &paint("fill", fill)),
        Shape::ShadedEllipse { area, light, dark } => {
            let number = definitions.shading_number(light, dark);
            ellipse(area, &format!(r#"fill="url(#shading{number})""#))
        }
        Shape::Line {
            from,
            to,
            width,
            colour,
        } => {
            let from = coordinates("x1", "y1", from);
            let to = coordinates("x2", "y2", to);
            format!("<line {from} {to} {}/>", stroke(width, colour))
        }
        Shape::Text {
            ref text,
            at,
            anchor,
            size,
            weight,
            colour,
        } => {
            let line = fonts.line(text, weight)?;
            let number = weight.number();
            if !definitions.weights.contains(&weight) {
                definitions.weights.push(weight);
            }
            format!(
                r#"<text {} font-family="{}" font-size="{}" font-weight="{number}" {} xml:space="preserve">{}</text>"#,
                text_place(&line, at, anchor, size),
                families(&line),
                rounded(size),
                paint("fill", colour),
                escaped(text),
            )
        }
    })
}

fn rectangle(area: Rect, radius: f32, style: &str) -> String {
    let corner = coordinates("x", "y", area.left_top());
    let width = rounded(area.width().max(0.0));
    let height = rounded(area.height().max(0.0));
    let radius = rounded(corner_radius(area, radius));
    format!(r#"<rect {corner} width="{width}" height="{height}" rx="{radius}" {style}/>"#)
}

fn ellipse(area: Rect, style: &str) -> String {
    let centre = coordinates("cx", "cy", area.center());
    let across = rounded(area.width().max(0.0) / 2.0);
    let down = rounded(area.height().max(0.0) / 2.0);
    format!(r#"<ellipse {centre} rx="{across}" ry="{down}" {style}/>"#)
}

/// The anchor is kept, so that a text stays in place in a font of another width.
fn text_place(line: &Line, at: Pos2, anchor: Anchor, size: f32) -> String {
    let origin = line.origin(at, anchor, size);
    if line.is_right_to_left {
        // Programs disagree about which end of such a text is its start, but not about its middle.
        let middle = coordinates("x", "y", origin + vec2(line.width * size / 2.0, 0.0));
        return format!(r#"{middle} text-anchor="middle" direction="rtl""#);
    }
    let place = coordinates("x", "y", pos2(at.x, origin.y));
    match anchor {
        Anchor::Left => place,
        Anchor::Centre => format!(r#"{place} text-anchor="middle""#),
        Anchor::Right => format!(r#"{place} text-anchor="end""#),
    }
}

/// Inter, then the system's fonts that the line was measured in, then common ones.
fn families(line: &Line) -> String {
    let mut names = vec!["Inter".to_owned()];
    for run in &line.runs {
        let family = family(&run.font);
        let quoted = format!("'{}'", escaped(&family.replace(['\'', '\\'], "")));
        if !family.starts_with("Inter") && !names.contains(&quoted) {
            names.push(quoted);
        }
    }
    names.push(FALLBACK_FAMILIES.to_owned());
    names.join(", ")
}

fn coordinates(x_name: &str, y_name: &str, point: Pos2) -> String {
    let x = rounded(point.x);
    let y = rounded(point.y);
    format!(r#"{x_name}="{x}" {y_name}="{y}""#)
}

fn stroke(width: f32, colour: Color32) -> String {
    let width = rounded(width);
    format!(r#"{} stroke-width="{width}""#, paint("stroke", colour))
}

fn paint(name: &str, colour: Color32) -> String {
    colour_attributes(name, &format!("{name}-opacity"), colour)
}

fn colour_attributes(colour_name: &str, opacity_name: &str, colour: Color32) -> String {
    let [red, green, blue, opacity] = colour.to_srgba_unmultiplied();
    let mut attributes = format!(r##"{colour_name}="#{red:02x}{green:02x}{blue:02x}""##);
    if opacity < u8::MAX {
        let share = f32::from(opacity) / 255.0;
        attributes += &format!(r#" {opacity_name}="{share:.3}""#);
    }
    attributes
}

fn escaped(text: &str) -> String {
    printable(text)
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
}
