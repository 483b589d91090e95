//! Every screen, at every size, in every language.

use overfit_lab::choice::Choice;
use overfit_lab::figure::scene::{Pos2, Rect, Vec2, vec2};
use overfit_lab::lab::Overlay;
use overfit_lab::settings::View;
use overfit_lab::text::Lang;
use overfit_lab::theme::{Ink, Rgb, Theme, WRITING_INKS};
use overfit_lab::views::action::{Action, Dialog};

use crate::rig::Rig;
use crate::rig::set;

/// What phones' browsers leave for a page.
pub const PHONES: [Vec2; 4] = [vec2(375.0, 553.0), vec2(360.0, 640.0), vec2(390.0, 664.0), vec2(802.0, 293.0)];
pub const SIZES: [Vec2; 12] = [
    PHONES[0],
    PHONES[1],
    PHONES[2],
    PHONES[3],
    vec2(768.0, 1024.0),
    vec2(390.0, 844.0),
    vec2(844.0, 390.0),
    vec2(1024.0, 768.0),
    vec2(1600.0, 900.0),
    vec2(1920.0, 1080.0),
    vec2(1080.0, 1920.0),
    vec2(3840.0, 2160.0),
];

fn overlap(a: Rect, b: Rect) -> bool {
    a.intersect(b).size().min_elem() > 0.5
}

pub fn faults(rig: &Rig) -> Vec<String> {
    let (layout, drawing, mut faults) = (rig.layout(), rig.drawing(), Vec::new());
    let window = Rect::from_min_size(Pos2::ZERO, layout.window).expand(0.5);
    let controls: Vec<_> = layout.widgets.iter().filter(|widget| widget.is_usable()).collect();
    for (place, widget) in controls.iter().enumerate() {
        let seen = widget.rect.intersect(widget.clip);
        if widget.rect.size().min_elem() * layout.zoom < 43.9 || seen.is_positive() && !window.contains_rect(seen) {
            faults.push(format!("{} is small or cut off: {:?}", widget.id, widget.rect));
        }
        let others = controls[..place].iter().filter(|other| overlap(seen, other.rect.intersect(other.clip)));
        faults.extend(others.map(|other| format!("{} overlaps {}", widget.id, other.id)));
    }
    let labels: Vec<_> = rig.labels().collect();
    let inked = |label: &crate::rig::Label| label.rect.shrink2(vec2(0.0, 0.2 * label.size)).intersect(label.clip);
    for (place, label) in labels.iter().enumerate() {
        let clip = label.clip.intersect(window).expand(0.5);
        if label.is_cut || label.rect.min.x < clip.min.x || label.rect.max.x > clip.max.x {
            faults.push(format!("“{}” is cut off", label.text));
        }
        let others =
            labels[..place].iter().filter(|other| layout.dialog.is_none() && overlap(inked(label), inked(other)));
        faults.extend(others.map(|other| format!("“{}” overlaps “{}”", label.text, other.text)));
    }
    faults.extend(
        drawing
            .plots
            .iter()
            .filter(|(_, plot)| plot.size().min_elem() < 90.0)
            .map(|plot| format!("plot {plot:?} is tiny")),
    );
    faults
}

#[test]
fn nothing_overlaps_or_is_cut_off_and_controls_suit_a_finger() {
    let extras = [
        "degree=12&chart=lambda&penalty=lasso&lambda=0.01&more",
        "data=engel",
        "view=cross-validation&compare=trials",
        "family=neighbours&points=3000",
        "family=neighbours&view=bias-variance",
        "family=neighbours&view=cross-validation&data=engel",
        "family=neighbours&view=learning-curve&pin=family:polynomial",
        "lesson=overfitting&step=4",
        "kiosk",
        "view=early-stopping&pin=rate:0.1&more",
    ];
    let queries = View::NAMES.iter().map(|view| format!("view={view}")).chain(extras.map(str::to_owned));
    let mut all = Vec::new();
    for (query, lang) in queries.flat_map(|query| Lang::NAMES.iter().map(move |lang| (query.clone(), lang))) {
        let mut rig = Rig::new(&format!("?{query}&lang={lang}"));
        rig.act([Action::Wake]);
        let charts: Vec<_> = rig.screen().charts.iter().map(|chart| chart.name).collect();
        for (pixels, chart) in SIZES.into_iter().flat_map(|pixels| charts.iter().map(move |&chart| (pixels, chart))) {
            rig.resize(pixels);
            rig.act([Action::SwitchChart(chart)]);
            all.extend(faults(&rig).into_iter().map(|fault| format!("{query} {lang} {pixels:?}: {fault}")));
        }
    }
    all.dedup();
    assert!(all.is_empty(), "{}", all.join("\n"));
}

#[test]
fn the_flexibility_slider_holds_still_whatever_the_verdict() {
    let data = [
        "",
        "seed=3",
        "seed=8&points=8",
        "points=140",
        "noise=1",
        "lambda=1",
        "data=engel",
        "data=co2",
        "family=neighbours",
        "family=neighbours&points=140",
    ];
    for (query, lang) in data.into_iter().flat_map(|query| Lang::NAMES.iter().map(move |lang| (query, lang))) {
        for pixels in [PHONES[0], PHONES[1], vec2(390.0, 844.0), vec2(1366.0, 768.0), vec2(1920.0, 1080.0)] {
            let mut rig = Rig::sized(&format!("?{query}&lang={lang}"), pixels);
            let mut heights = (0..13).map(|degree| {
                let knob = rig.lab.context().knob_key().name();
                rig.act([set(knob, degree + usize::from(knob != "degree"))]);
                let slider = rig.layout().widgets.iter().find(|widget| widget.id == format!("panel/{knob}")).unwrap();
                (slider.rect.min.y, rig.lab.context().content().headline.sentence)
            });
            let first = heights.next().unwrap();
            assert_eq!(heights.find(|other| other.0 != first.0), None, "{query} {pixels:?}: {first:?}");
        }
    }
}

#[test]
fn dialogs_fit_every_screen() {
    let dialogs = [
        Dialog::Menu,
        Dialog::Views,
        Dialog::Charts,
        Dialog::Model,
        Dialog::Data,
        Rig::new("").lab.get::<overfit_lab::ui::screen::Openers>().0[0].1,
        Dialog::Share,
        Dialog::Code,
        Dialog::Qr,
        Dialog::Help,
    ];
    for (lang, pixels) in Lang::NAMES.iter().flat_map(|lang| SIZES.map(|pixels| (lang, pixels))) {
        let mut rig = Rig::sized(&format!("?lang={lang}&site=https://example.org/lab/"), pixels);
        for dialog in dialogs {
            rig.act([Action::Show(Some(dialog))]);
            assert_eq!(faults(&rig), [""; 0], "{dialog:?} {lang} {pixels:?}");
            rig.tap_widget("dialog/close");
            assert_eq!(rig.lab.get::<Overlay>().dialog, None);
        }
    }
}

#[test]
fn a_kiosks_targets_measure_twenty_millimetres() {
    for (inches, pixels) in [
        (15.0, vec2(1920.0, 1080.0)),
        (24.0, vec2(1920.0, 1080.0)),
        (43.0, vec2(1080.0, 1920.0)),
        (27.0, vec2(3840.0, 2160.0)),
    ] {
        let mut rig = Rig::sized(&format!("?kiosk&screen={inches}"), pixels);
        rig.act([Action::Wake]);
        let millimetres = |points: f32| points * rig.layout().zoom * 25.4 * inches / pixels.length();
        assert!(
            rig.layout()
                .widgets
                .iter()
                .filter(|widget| widget.is_usable())
                .all(|widget| millimetres(widget.rect.size().min_elem()) > 19.9)
        );
        assert_eq!(faults(&rig), [""; 0], "{inches}");
    }
}

#[test]
fn text_has_a_contrast_of_four_and_a_half_to_one() {
    let luminance = |rgb: Rgb| {
        let light = rgb
            .map(|code| f64::from(code) / 255.0)
            .map(|v| if v <= 0.04045 { v / 12.92 } else { ((v + 0.055) / 1.055).powf(2.4) });
        0.2126 * light[0] + 0.7152 * light[1] + 0.0722 * light[2] + 0.05
    };
    for &theme in Theme::ALL {
        for ink in WRITING_INKS {
            let on_controls = [Ink::Text, Ink::Muted].contains(&ink).then(|| theme.rgb(Ink::Faint));
            for ground in [theme.rgb(Ink::Card), theme.rgb(Ink::Page), theme.tint(ink)].into_iter().chain(on_controls) {
                let ratio = luminance(theme.rgb(ink)) / luminance(ground);
                assert!(ratio.max(1.0 / ratio) >= 4.5, "{ink:?} on {ground:?} in {theme:?}");
            }
        }
    }
}
