//! A scene on a canvas. The screen, PNG and GIF all come from here.

use crate::scene::{Area, BASELINE, Bitmap, CLEAR, Colour, Ink, Scene, Shape, css};
use wasm_bindgen::{Clamped, JsValue};
use web_sys::{CanvasRenderingContext2d as Context, ImageData};

type Painted = Result<(), JsValue>;

/// Remembers the context's state, because setting a colour or a font costs more than drawing a cell.
struct Painter<'a> {
    context: &'a Context,
    fill: Colour,
    pen: Ink,
    font: (u32, bool),
}

/// `scratch` is any other canvas, through which bitmaps pass.
pub fn paint(scene: &Scene, context: &Context, scratch: &Context, ratio: f32) -> Painted {
    context.set_transform(ratio.into(), 0.0, 0.0, ratio.into(), 0.0, 0.0)?;
    context.set_text_align("center");
    context.set_line_join("round");
    context.set_line_cap("round");
    context.set_image_smoothing_enabled(false);
    let fresh = || Painter { context, fill: CLEAR, pen: Ink::default(), font: (0, false) };
    let mut painter = fresh();
    painter.rect(
        Area { x: 0.0, y: 0.0, width: scene.width + 1.0, height: scene.height + 1.0 },
        0.0,
        Ink::fill(scene.background),
    )?;
    for shape in &scene.shapes {
        match shape {
            Shape::Rect { area, radius, ink } => painter.rect(*area, *radius, *ink)?,
            Shape::Lines { lines, ink } => {
                context.begin_path();
                for line in lines {
                    context.move_to(line[0][0].into(), line[0][1].into());
                    for &[x, y] in &line[1..] {
                        context.line_to(x.into(), y.into());
                    }
                }
                painter.finish_path(*ink)?;
            }
            Shape::Text { at: [x, y], size, bold, colour, text } => {
                painter.set_fill(*colour);
                painter.set_font(size.round() as u32, *bold, &scene.font);
                context.fill_text(text, (*x).into(), (y + size * BASELINE).into())?;
            }
            Shape::Bitmap(bitmap) => paint_bitmap(bitmap, context, scratch)?,
            Shape::Clip(Some(area)) => {
                context.save();
                painter.outline(area.inset(-1.0), 0.0)?;
                context.clip();
            }
            Shape::Clip(None) => {
                context.restore();
                painter = fresh();
            }
        }
    }
    Ok(())
}

impl Painter<'_> {
    fn set_fill(&mut self, colour: Colour) {
        if std::mem::replace(&mut self.fill, colour) != colour {
            self.context.set_fill_style_str(&css(colour));
        }
    }

    fn set_font(&mut self, size: u32, bold: bool, family: &str) {
        if std::mem::replace(&mut self.font, (size, bold)) != (size, bold) {
            self.context.set_font(&[if bold { "600 " } else { "" }, &size.to_string(), "px ", family].concat());
        }
    }

    fn outline(&self, area: Area, radius: f32) -> Painted {
        self.context.begin_path();
        let Area { x, y, width, height } = area;
        self.context.round_rect_with_f64(x.into(), y.into(), width.into(), height.into(), radius.max(0.0).into())
    }

    fn rect(&mut self, area: Area, radius: f32, ink: Ink) -> Painted {
        if radius == 0.0 && ink.stroke == CLEAR {
            self.set_fill(ink.fill);
            self.context.fill_rect(area.x.into(), area.y.into(), area.width.into(), area.height.into());
            return Ok(());
        }
        self.outline(area, radius)?;
        self.finish_path(ink)
    }

    fn finish_path(&mut self, ink: Ink) -> Painted {
        if ink.fill != CLEAR {
            self.set_fill(ink.fill);
            self.context.fill();
        }
        if ink.stroke != CLEAR {
            if std::mem::replace(&mut self.pen, ink.filled(CLEAR)) != ink.filled(CLEAR) {
                self.context.set_stroke_style_str(&css(ink.stroke));
                self.context.set_line_width(ink.width.into());
                let dashes: js_sys::Array = ink.dashes().into_iter().flatten().map(JsValue::from).collect();
                self.context.set_line_dash(&dashes)?;
            }
            self.context.stroke();
        }
        Ok(())
    }
}

fn paint_bitmap(bitmap: &Bitmap, context: &Context, scratch: &Context) -> Painted {
    let (width, height) = (bitmap.cols as u32, (bitmap.shades.len() / bitmap.cols) as u32);
    let pixels: Vec<[u8; 4]> =
        bitmap.shades.iter().map(|&shade| bitmap.colours[usize::from(shade)].to_be_bytes()).collect();
    let Some(canvas) = scratch.canvas() else { return Ok(()) };
    if canvas.width() < width || canvas.height() < height {
        canvas.set_width(width.max(canvas.width()));
        canvas.set_height(height.max(canvas.height()));
    }
    scratch.put_image_data(&ImageData::new_with_u8_clamped_array(Clamped(pixels.as_flattened()), width)?, 0.0, 0.0)?;
    let area = bitmap.area;
    context.draw_image_with_html_canvas_element_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
        &canvas,
        0.0,
        0.0,
        width.into(),
        height.into(),
        area.x.into(),
        area.y.into(),
        area.width.into(),
        area.height.into(),
    )
}
