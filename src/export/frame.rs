//! A picture's title above it, and its caption below.

use super::formats::Fonts;
use super::paragraph::{Paragraph, Style};
use super::words::Error;
use crate::picture::{Anchor, Drawing, Palette, Point, Weight};

/// Text has its usual size on a picture of this width, and grows with a wider one.
const USUAL_WIDTH: f32 = 520.0;
/// A narrower picture is widened if it has text.
const NARROWEST_WITH_TEXT: f32 = 400.0;
const MARGIN: f32 = 24.0;
const TITLE_HEIGHT: f32 = 84.0;
const TITLE: Style = Style {
    size: 24.0,
    weight: Weight::Semibold,
    colour: Palette::LIGHT.text,
};
const CAPTION: Style = Style {
    size: 15.0,
    weight: Weight::Regular,
    colour: Palette::LIGHT.text,
};

/// An empty title or caption takes no room. The body brings its own margin.
pub(super) fn framed(
    body: Drawing,
    title: &str,
    caption: &str,
    fonts: &mut Fonts,
) -> Result<Drawing, Error> {
    let has_title = !title.trim().is_empty();
    let has_caption = !caption.is_empty();
    if !has_title && !has_caption {
        return Ok(body);
    }
    let width = body.width.max(NARROWEST_WITH_TEXT);
    let zoom = (width / USUAL_WIDTH).max(1.0).powf(0.75);
    let zoomed = |style: Style| Style {
        size: zoom * style.size,
        ..style
    };
    let margin = zoom * MARGIN;
    let text_width = width - 2.0 * margin;
    let middle_at = |y: f32| Point { x: width / 2.0, y };

    let mut shapes = Vec::new();
    let mut height = 0.0;
    if has_title {
        let title =
            Paragraph::fitted(title, zoomed(TITLE), text_width, zoom * TITLE_HEIGHT, fonts)?;
        shapes.extend(title.shapes(middle_at(margin), Anchor::Centre));
        height += margin + title.height();
    }
    for shape in body.shapes {
        shapes.push(shape.moved((width - body.width) / 2.0, height));
    }
    height += body.height;
    if has_caption {
        let caption = Paragraph::wrapped(caption, zoomed(CAPTION), text_width, fonts)?;
        shapes.extend(caption.shapes(middle_at(height), Anchor::Centre));
        height += caption.height() + margin;
    }
    Ok(Drawing {
        width,
        height: height.ceil(),
        background: body.background,
        shapes,
    })
}
