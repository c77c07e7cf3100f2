//! A scene as SVG, in the plain subset that slide programs and editors read.

use crate::scene::{Area, BASELINE, Bitmap, CLEAR, Colour, Ink, Scene, Shape, css};
use std::fmt::Write;

#[derive(Default)]
struct Svg(String);

impl Svg {
    fn raw(&mut self, text: &str) -> &mut Self {
        self.0.push_str(text);
        self
    }

    fn escaped(&mut self, text: &str) -> &mut Self {
        for letter in text.chars() {
            match letter {
                '<' | '>' | '&' | '"' => drop(write!(self.0, "&#{};", letter as u32)),
                _ => self.0.push(letter),
            }
        }
        self
    }

    /// To two places, through integers: formatting floats would add 8 KB to the page.
    fn number(&mut self, number: f32) -> &mut Self {
        let hundredths = (number.abs() * 100.0 + 0.5) as u32;
        let _ = write!(self.0, "{}{}", if number < 0.0 { "-" } else { "" }, hundredths / 100);
        if !hundredths.is_multiple_of(100) {
            let _ = write!(self.0, ".{}{}", hundredths / 10 % 10, hundredths % 10);
        }
        self
    }

    fn length(&mut self, name: &str, value: f32) -> &mut Self {
        self.raw(" ").raw(name).raw("=\"").number(value).raw("\"")
    }

    fn colour(&mut self, name: &str, colour: Colour) -> &mut Self {
        self.raw(" ")
            .raw(name)
            .raw("=\"")
            .raw(&if colour == CLEAR { "none".into() } else { css(colour | 0xff) })
            .raw("\"");
        if colour == CLEAR || colour & 0xff == 0xff {
            self
        } else {
            self.length(&[name, "-opacity"].concat(), (colour & 0xff) as f32 / 255.0)
        }
    }

    fn rect(&mut self, area: Area) -> &mut Self {
        self.raw("<rect")
            .length("x", area.x)
            .length("y", area.y)
            .length("width", area.width)
            .length("height", area.height)
    }

    fn end_with(&mut self, ink: Ink) {
        self.colour("fill", ink.fill);
        if ink.stroke != CLEAR {
            self.colour("stroke", ink.stroke).length("stroke-width", ink.width);
        }
        if let Some([dash, gap]) = ink.dashes() {
            self.raw(" stroke-dasharray=\"").number(dash).raw(" ").number(gap).raw("\"");
        }
        self.raw("/>\n");
    }

    /// One path for each shade, of the runs of pixels that have it.
    fn bitmap(&mut self, bitmap: &Bitmap) {
        let mut paths = vec![String::new(); 256];
        for (row, line) in bitmap.shades.chunks(bitmap.cols).enumerate() {
            let mut col = 0;
            for run in line.chunk_by(PartialEq::eq) {
                let _ = write!(paths[usize::from(run[0])], "M{col} {row}h{}", run.len());
                col += run.len();
            }
        }
        let (area, rows) = (bitmap.area, bitmap.shades.len() / bitmap.cols);
        self.raw("<svg")
            .length("x", area.x)
            .length("y", area.y)
            .length("width", area.width)
            .length("height", area.height);
        let _ = write!(self.0, " viewBox=\"0 -.5 {} {rows}\"", bitmap.cols);
        self.raw(" preserveAspectRatio=\"none\" shape-rendering=\"crispEdges\" stroke-linecap=\"butt\">");
        for (path, &colour) in paths.iter().zip(bitmap.colours.iter()).filter(|(path, _)| !path.is_empty()) {
            self.raw("<path d=\"").raw(path).raw("\"").end_with(Ink::stroke(colour, 1.0));
        }
        self.raw("</svg>\n");
    }
}

pub fn write(scene: &Scene) -> String {
    let mut svg = Svg::default();
    svg.raw("<svg xmlns=\"http://www.w3.org/2000/svg\"").length("width", scene.width).length("height", scene.height);
    svg.raw(" viewBox=\"0 0 ").number(scene.width).raw(" ").number(scene.height);
    svg.raw("\" font-family=\"").escaped(&scene.font);
    svg.raw("\" text-anchor=\"middle\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n");
    svg.rect(Area { x: 0.0, y: 0.0, width: scene.width, height: scene.height }).end_with(Ink::fill(scene.background));
    for (id, shape) in scene.shapes.iter().enumerate() {
        match shape {
            Shape::Rect { area, radius, ink } => svg.rect(*area).length("rx", *radius).end_with(*ink),
            Shape::Lines { lines, ink } => {
                svg.raw("<path d=\"");
                for (index, &[x, y]) in lines.iter().flat_map(|line| line.iter().enumerate()) {
                    svg.raw(if index == 0 { "M" } else { "L" }).number(x).raw(" ").number(y);
                }
                svg.raw("\"").end_with(*ink);
            }
            Shape::Text { at: [x, y], size, bold, colour, text } => {
                svg.raw("<text").length("x", *x).length("y", y + size * BASELINE).length("font-size", size.round());
                svg.colour("fill", *colour)
                    .raw(if *bold { " font-weight=\"600\">" } else { ">" })
                    .escaped(text)
                    .raw("</text>\n");
            }
            Shape::Bitmap(bitmap) => svg.bitmap(bitmap),
            Shape::Clip(Some(area)) => {
                let id = ["pane", &id.to_string()].concat();
                svg.raw("<clipPath id=\"").raw(&id).raw("\">").rect(area.inset(-1.0));
                svg.raw("/></clipPath><g clip-path=\"url(#").raw(&id).raw(")\">\n");
            }
            Shape::Clip(None) => svg.0.push_str("</g>\n"),
        }
    }
    svg.raw("</svg>\n");
    svg.0
}
