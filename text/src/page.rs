//! What all the HTML pages share.

use maud::{Markup, PreEscaped, html};

use crate::escape::Xml;

/// The head of any page that may load nothing from outside it.
pub fn head(title: &str, style_sheet: &'static str) -> Markup {
    html! {
        head {
            meta charset="utf-8";
            meta name="viewport" content="width=device-width, initial-scale=1";
            meta http-equiv="Content-Security-Policy"
                content="default-src 'none'; font-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'";
            title { (Xml(title)) }
            style { (PreEscaped(style_sheet)) }
        }
    }
}

/// JSON for a page's script to read. With no `<` in it, no text can end the element.
pub fn data(json: &str) -> Markup {
    html! { script #data type="application/json" { (PreEscaped(json.replace('<', "\\u003c"))) } }
}
