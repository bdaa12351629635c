//! What all the HTML pages share.

use maud::{Markup, PreEscaped, html};

/// The head of any page that may load nothing from outside it.
pub fn head(title: &str, style_sheet: &'static str) -> Markup {
    html! {
        head {
            meta charset="utf-8";
            meta name="viewport" content="width=device-width, initial-scale=1";
            meta http-equiv="Content-Security-Policy"
                content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'";
            title { (title) }
            style { (PreEscaped(style_sheet)) }
        }
    }
}
