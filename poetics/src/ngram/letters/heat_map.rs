//! A matrix as a picture.

use arsis_text::escape::printable;
use maud::{Markup, html};

use super::alphabet::shown;
use super::matrix::{Matrix, Scale};

/// The side of a cell, the room above and to the left of the grid, and that of the key.
const CELL: usize = 20;
const TOP: usize = 84;
const LEFT: usize = 52;
const KEY_WIDTH: usize = 100;
const KEY_STEPS: usize = 5;
const NARROWEST: usize = 400;

/// From the rarest pair to the commonest, evenly darker. A pair that never occurs is white.
const RAMP: [[f64; 3]; 4] =
    [[240.0, 246.0, 222.0], [124.0, 200.0, 188.0], [36.0, 116.0, 176.0], [12.0, 28.0, 84.0]];

impl Matrix {
    /// A heat map, as a self-contained SVG file. Each cell has its value as a tooltip.
    pub fn heat_map(&self) -> String {
        let side = CELL * self.letters.len();
        let width = NARROWEST.max(LEFT + side + KEY_WIDTH);
        let height = TOP + side.max(CELL * (KEY_STEPS + 1)) + CELL;
        let greatest = self.entries.iter().flatten().copied().fold(0.0, f64::max);
        let svg = html! {
            svg xmlns="http://www.w3.org/2000/svg" role="img" width=(width) height=(height)
                viewBox={ "0 0 " (width) " " (height) }
                font-family="sans-serif" font-size="13" fill="#222"
            {
                title { (self.title()) }
                rect width="100%" height="100%" fill="#fff" {}
                text x=(LEFT) y="26" font-size="16" font-weight="bold" { (self.title()) }
                g transform={ "translate(" (LEFT) " " (TOP) ")" } {
                    (self.axes(side))
                    (self.cells(side, greatest))
                    g transform={ "translate(" (side + CELL) ")" } { (self.key(greatest)) }
                }
            }
        };
        svg.into_string() + "\n"
    }

    fn title(&self) -> &'static str {
        match self.scale {
            Scale::Count => "Count of each pair of letters",
            Scale::Frequency => "Frequency of each pair of letters",
            Scale::Next => "Chance of the next letter",
            Scale::Previous => "Chance of the previous letter",
        }
    }

    fn axes(&self, side: usize) -> Markup {
        html! {
            g text-anchor="middle" {
                text x=(side / 2) y="-28" fill="#555" { "second letter" }
                text transform="rotate(-90)" x={ "-" (side / 2) } y="-32" fill="#555" {
                    "first letter"
                }
                @for (place, &letter) in self.letters.iter().enumerate() {
                    @let middle = CELL * place + CELL / 2;
                    text x=(middle) y="-7" { (printable(shown(letter))) }
                    text x="-12" y=(middle + 4) { (printable(shown(letter))) }
                }
            }
        }
    }

    fn cells(&self, side: usize, greatest: f64) -> Markup {
        html! {
            @for (row, (first, entries)) in self.rows().enumerate() {
                @for (column, &entry) in entries.iter().enumerate().filter(|(_, it)| **it > 0.0) {
                    rect x=(CELL * column) y=(CELL * row) width=(CELL) height=(CELL)
                        fill=(colour(entry / greatest))
                    {
                        title { (printable(shown(first))) (printable(shown(self.letters[column]))) ": " (self.label(entry)) }
                    }
                }
            }
            @let rules = (0..=side).step_by(CELL).map(|at| format!("M0 {at}H{side}M{at} 0V{side}"));
            path d=(String::from_iter(rules)) stroke="#e4e4e4" pointer-events="none" {}
        }
    }

    fn key(&self, greatest: f64) -> Markup {
        let shares = (0..=KEY_STEPS).rev().map(|step| (step as f64 / KEY_STEPS as f64).powi(2));
        html! {
            @for (place, share) in shares.enumerate() {
                rect y=(CELL * place) width=(CELL) height=(CELL) fill=(colour(share))
                    stroke="#e4e4e4" {}
                text x=(CELL + 6) y=(CELL * place + 14) font-size="12" {
                    (self.label(share * greatest))
                }
            }
        }
    }

    fn label(&self, entry: f64) -> String {
        match self.scale {
            _ if entry == 0.0 => "0".into(),
            Scale::Count => ((10.0 * entry).round() / 10.0).to_string(),
            _ if entry < 1e-4 => "<0.01%".into(),
            _ => format!("{:.2}%", 100.0 * entry),
        }
    }
}

/// The colour of a share of the greatest entry. Its square root keeps rare pairs in sight.
fn colour(share: f64) -> String {
    if share == 0.0 {
        return "#fff".into();
    }
    let place = share.sqrt() * (RAMP.len() - 1) as f64;
    let stop = (place as usize).min(RAMP.len() - 2);
    let [red, green, blue] = std::array::from_fn(|channel| {
        let (from, to) = (RAMP[stop][channel], RAMP[stop + 1][channel]);
        (from + (to - from) * (place - stop as f64)).round() as u8
    });
    format!("#{red:02x}{green:02x}{blue:02x}")
}
