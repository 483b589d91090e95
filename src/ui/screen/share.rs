//! The Share dialog: a link, its QR code, and the exports.

use qrcodegen::{QrCode, QrCodeEcc};

use super::opener;
use crate::export::python;
use crate::say;
use crate::session::Session;
use crate::settings::link::Link;
use crate::text::font;
use crate::theme::{Ink, size};
use crate::views::Context;
use crate::views::action::{Action, Dialog, Effect};
use crate::views::content::{Button, Item, Look};

/// A denser code than this cannot be scanned from across a room.
const MOST_SCANNED: usize = 1200;

fn full_link(cx: &Context, session: &Session) -> Option<Link> {
    let site = cx.settings.site.split(['?', '#']).next().filter(|site| !site.is_empty())?;
    let link = session.shared_link(cx.settings);
    Some(Link { text: format!("{site}{}", link.text), ..link })
}

fn qr_code(link: &Link) -> Option<Item> {
    let code = (link.text.len() <= MOST_SCANNED).then(|| QrCode::encode_text(&link.text, QrCodeEcc::Low).ok())??;
    let side = code.size();
    Some(Item::Qr(side as usize, (0..side * side).map(|place| code.get_module(place % side, place / side)).collect()))
}

pub fn qr(cx: &Context, session: &Session) -> Option<Item> {
    qr_code(&full_link(cx, session)?)
}

fn command_line(cx: &Context, session: &Session) -> String {
    let flag =
        |(name, text): (String, String)| match text.chars().all(|c| c.is_ascii_alphanumeric() || "._-/".contains(c)) {
            true => format!(" --{name}={text}"),
            false => format!(" --{name}='{}'", text.replace('\'', r"'\''")),
        };
    ["overfit-lab".to_owned()].into_iter().chain(session.shared_pairs(cx.settings).into_iter().map(flag)).collect()
}

pub fn items(cx: &Context, session: &Session) -> Vec<Item> {
    let shown = |text: &str| Item::Code(font::shortened(text, size::TEXT, false, 1500.0));
    let copy = |id, text: String| cx.button(id, Action::Do(Effect::Copy(text))).look(Look::Primary);
    let mut items = match full_link(cx, session) {
        Some(link) => {
            let scannable = link.text.len() <= MOST_SCANNED;
            let mut items = vec![shown(&link.text)];
            items.extend(
                link.holds
                    .iter()
                    .map(|file| Item::Text(say!(cx.lang, "link-holds-data", file = file.as_str()), Ink::Text)),
            );
            items.extend(link.left_out.map(|what| Item::Text(cx.lang.say(&what), Ink::Overfit)));
            items.push(Item::Buttons(vec![
                copy("copy-link", link.text),
                opener(cx, "show-qr", Dialog::Qr).enabled(scannable),
            ]));
            items.extend((!scannable).then(|| Item::Text(cx.lang.word("too-long-for-qr"), Ink::Muted)));
            items
        }
        None => {
            let command = command_line(cx, session);
            vec![
                shown(&command),
                Item::Buttons(vec![copy("copy-command", command)]),
                Item::Text(cx.lang.word("no-site"), Ink::Muted),
            ]
        }
    };
    let save = |extension: &'static str| cx.button(&format!("save-{extension}"), Action::Do(Effect::Save(extension)));
    let handout = if session.course.is_some() {
        cx.button("save-handout", Action::Do(Effect::Save("html")))
    } else {
        save("html")
    };
    items.extend([Item::Heading(cx.lang.word("save")), Item::Buttons(["svg", "png", "gif"].map(save).to_vec())]);
    items.push(Item::Buttons(vec![save("csv"), opener(cx, "python", Dialog::Code), handout]));
    items.extend(cx.formula_button().map(|button| Item::Buttons(vec![button])));
    items.extend(session.course.as_ref().map(|_| cx.control("answers")));
    items
}

/// The script as it is shown, with long data cut short, and the buttons that give all of it.
pub fn code(cx: &Context) -> (Item, Vec<Button>) {
    let mut buttons = vec![cx.button("save-py", Action::Do(Effect::Save("py")))];
    if !cx.data.is_large() {
        buttons
            .insert(0, cx.button("copy", Action::Do(Effect::Copy(python::script(cx, usize::MAX)))).look(Look::Primary));
    }
    (Item::Code(python::script(cx, 4)), buttons)
}
