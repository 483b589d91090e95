//! The Share dialog: a link, its QR code, and the exports.

use bevy_ecs::world::World;
use qrcodegen::{QrCode, QrCodeEcc};

use super::opener;
use crate::choice::Choice;
use crate::figure::{Chart, ChartName};
use crate::lab;
use crate::say;
use crate::settings::link::{Audience, Link};
use crate::settings::{Key, Pixels, Setting, Several, ViewSpec};
use crate::theme::Ink;
use crate::views::action::{Action, Dialog, Effect, Format};
use crate::views::content::{Button, Item, Look};
use crate::views::{Context, script};

/// A denser code than this cannot be scanned from across a room.
const MOST_SCANNED: usize = 1200;
const MOST_SHOWN: usize = 160;

fn full_link(cx: &Context, world: &World) -> Option<Link> {
    let site = cx.settings.prefs.site.split(['?', '#']).next().filter(|site| !site.is_empty())?;
    let link = lab::link(world, Audience::Others);
    Some(Link { text: format!("{site}{}", link.text), ..link })
}

fn qr_code(link: &Link) -> Option<Item> {
    let code = (link.text.len() <= MOST_SCANNED).then(|| QrCode::encode_text(&link.text, QrCodeEcc::Low).ok())??;
    let side = code.size();
    Some(Item::Qr(side as usize, (0..side * side).map(|place| code.get_module(place % side, place / side)).collect()))
}

pub fn qr(cx: &Context, world: &World) -> Option<Item> {
    qr_code(&full_link(cx, world)?)
}

fn command_line(cx: &Context, world: &World) -> String {
    let flag =
        |(name, text): (String, String)| match text.chars().all(|c| c.is_ascii_alphanumeric() || "._-/".contains(c)) {
            true => format!(" --{name}={text}"),
            false => format!(" --{name}='{}'", text.replace('\'', r"'\''")),
        };
    let mut draft = lab::draft(world, Audience::Others);
    // As a flag, more folds than the points allow would be refused.
    draft.settings.view.folds = draft.settings.view.folds.map(|folds| folds.min(cx.data.most_folds()).max(2));
    ["overfit-lab".to_owned()].into_iter().chain(draft.pairs().concat().into_iter().map(flag)).collect()
}

/// Which charts a picture holds, and its size.
fn picture_choices(cx: &Context, charts: &[Chart]) -> [Item; 3] {
    let (ViewSpec { figure, size, .. }, mut names) =
        (cx.settings.view, charts.iter().map(|chart| chart.name).collect::<Vec<_>>());
    names.extend(figure.0.iter().filter(|name| charts.iter().all(|chart| chart.name != **name)));
    let toggle = |name: &ChartName| {
        let chosen = names.iter().copied().filter(|other| figure.0.contains(other) != (other == name)).collect();
        let id = format!("figure-{}", name.name());
        cx.button(&id, Action::Set(Setting::Figure(Several(chosen)))).look(Look::Toggle(figure.0.contains(name)))
    };
    let whole = cx
        .button("whole-view", Action::Set(Setting::Figure(Several::default())))
        .look(Look::Toggle(figure.0.is_empty()));
    let option = |pixels: Pixels| {
        let label = pixels.0.map_or_else(|| cx.lang.word("usual-size"), |[width, height]| format!("{width}×{height}"));
        Button::choosing(label, Setting::Size(pixels)).look(Look::Toggle(pixels == *size))
    };
    let options = [None, Some([1200, 800]), Some([1000, 1000])].map(Pixels).map(option).to_vec();
    [
        Item::Text(cx.lang.word("charts-alone"), Ink::Muted),
        Item::Buttons([whole].into_iter().chain(names.iter().map(toggle)).collect()),
        Item::Choice { setting: Key::Size, label: cx.label(Key::Size), show_label: false, options },
    ]
}

pub fn items(cx: &Context, world: &World, charts: &[Chart]) -> Vec<Item> {
    let shown = |text: &str| {
        let cut = text.floor_char_boundary(MOST_SHOWN);
        Item::Code([&text[..cut], if cut < text.len() { "…" } else { "" }].concat())
    };
    let copy = |id, text: String| cx.button(id, Action::Do(Effect::Copy(text))).look(Look::Primary);
    let mut items = match full_link(cx, world) {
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
            let command = command_line(cx, world);
            vec![
                shown(&command),
                Item::Buttons(vec![copy("copy-command", command)]),
                Item::Text(cx.lang.word("no-site"), Ink::Muted),
            ]
        }
    };
    let save = |format: Format| cx.button(&format!("save-{}", format.name()), Action::Do(Effect::Save(format)));
    items.push(Item::Heading(cx.lang.word("save-picture")));
    items.extend(picture_choices(cx, charts));
    items.push(Item::Buttons([Format::Png, Format::Svg, Format::Pdf, Format::Gif].map(save).to_vec()));
    items.push(Item::Heading(cx.lang.word("take-away")));
    let script = cx.settings.view.name.shows_data().then(|| opener(cx, "python", Dialog::Code));
    let rest = [save(Format::Csv), save(Format::Html)].into_iter().chain(script).chain(cx.formula_button());
    items.push(Item::List(rest.collect()));

    items
}

/// The script as it is shown, with long data cut short, and the buttons that give all of it.
pub fn code(cx: &Context) -> (Item, Vec<Button>) {
    let mut buttons = vec![cx.button("save-py", Action::Do(Effect::Save(Format::Python)))];
    if !cx.data.is_large() {
        buttons
            .insert(0, cx.button("copy", Action::Do(Effect::Copy(script::python(cx, usize::MAX)))).look(Look::Primary));
    }
    (Item::Code(script::python(cx, 4)), buttons)
}
