//! The Models view: every family on the same points, each at its best.

use serde_json::json;

use super::action::Action;
use super::cached::{Cached, Sets, Work};
use super::charts::{errors, plot};
use super::content::{Button, Content, Headline, Item, Look, Readout};
use super::facts::Facts;
use super::report::{self, Report};
use super::{Analysis, Context, Inputs, Timeline, Workings};
use crate::analysis::claim::Claim;
use crate::analysis::claim::verdict::SLIGHT;
use crate::analysis::contest::{Contest, Entry};
use crate::choice::Choice;
use crate::figure::{Chart, ChartName, Dot, Shape};
use crate::math::{extent, spread};
use crate::models::{Errors, FamilyName, Model};
use crate::settings::{Key, Part, Setting, View};
use crate::theme::Ink;
use crate::views::charts::small_plots;
use crate::{msg, say};

#[derive(Default)]
pub struct ModelsView(Cached<(Sets, Vec<Model>), Contest>);

fn ink(family: FamilyName) -> Ink {
    Ink::Series(family as u8)
}

fn family_name(cx: &Context, entry: &Entry) -> String {
    cx.option_label(&Setting::Family(entry.model().family))
}

/// The changes that open it in Fit.
fn opening(Model { family, hyper }: Model) -> Vec<Setting> {
    [vec![Setting::View(View::Fit), Setting::Family(family)], Setting::choosing(family, hyper.value, hyper.lambda)]
        .concat()
}

impl Analysis for ModelsView {
    fn refit(&mut self, inputs: &Inputs) {
        let &Inputs { settings, data, fits, .. } = inputs;
        let models: Vec<Model> =
            FamilyName::ALL.iter().map(|&family| settings.model.member_of(family, settings.data.seed)).collect();
        let key = (inputs.sets(), models.clone());
        self.0.ensure(inputs, key, || Contest::new(&models, &data.train, fits));
    }

    fn work(&mut self) -> Vec<&mut dyn Work> {
        vec![&mut self.0]
    }

    fn content(&self, cx: &Context) -> Content {
        let (lowest, highest) = self.range();
        let readout =
            |id, brief, error| Readout { brief: cx.lang.word(brief), ..cx.held_out_readout(id, brief, error) };
        let open = |entry: &Entry| {
            let (model, id) = (entry.model(), ["open", entry.model().family.name()].join("="));
            let label = say!(
                cx.lang,
                "open-in-fit",
                family = family_name(cx, entry),
                name = cx.name_of(
                    model.family,
                    model.hyper.value,
                    Some(model.hyper.lambda).filter(|&lambda| lambda > 0.0)
                ),
                errors = errors::in_brief(cx, entry.errors())
            );
            Button::new(id, label, Action::SetAll(opening(model))).look(Look::Row(ink(model.family)))
        };
        let (noise, more): (Vec<Item>, _) = cx.data_controls().into_iter().partition(|item| item.sets(Key::Noise));
        Content {
            charts: vec![self.plots(cx), self.errors(cx)],
            tools: vec![plot::tools(cx, false)],
            headline: cx.cannot_judge().unwrap_or_else(|| self.headline(cx)),
            readouts: vec![readout("lowest-error", "lowest", lowest), readout("highest-error", "highest", highest)],
            controls: [vec![cx.amount_control()], noise].concat(),
            details: vec![
                Item::Text(cx.lang.word("tap-to-open"), Ink::Muted),
                Item::List(self.entries().iter().map(open).collect()),
            ],
            notes: self.notes(cx),
            more: [cx.controls(&[Key::Trees]), more, cx.axis_controls()].concat(),
            ..Content::default()
        }
    }

    fn timeline(&self, cx: &Context) -> Timeline {
        let key = if cx.data.truth().is_some() { Key::Points } else { Key::Rows };
        let (steps, now) = cx.steps(key);
        let shown = steps.iter().filter(|&&step| (step >= 8.0 || steps.len() < 8) && step <= now.max(500.0));
        let values: Vec<usize> = shown.map(|&step| step as usize).collect();
        let seconds = 0.7 * values.len() as f64;
        Timeline::of_setting(key, values, now as usize, seconds)
    }

    fn report(&self, _: &Context, report: &mut Report) {
        let Some(contest) = self.0.fresh() else { return };
        let row = |entry: &Entry| {
            let mut row = report::member(entry.model(), entry.errors());
            row["clearly_worse"] = json!(contest.is_beaten(entry));
            row
        };
        report.add("models", contest.entries.iter().map(row).collect());
    }

    fn workings(&self, _: &Context) -> Option<Workings<'_>> {
        self.0.fresh().map(Workings::Models)
    }

    fn facts(&self, _: &Context) -> Facts {
        let ((lowest, highest), contest) = (self.range(), self.0.fresh());
        let rivals = contest.map(|contest| contest.entries.iter().filter(|entry| !contest.is_beaten(entry)).count());
        let mut facts = Facts::default().with([
            ("lowest_validation", lowest),
            ("highest_validation", highest),
            ("contenders", rivals.map_or(f64::NAN, |count| count as f64)),
        ]);
        for &family in FamilyName::ALL {
            let error = contest.map_or(f64::NAN, |contest| contest.entries[family as usize].errors().validation);
            facts.numbers.push(([family.name(), "validation"].join("_"), error));
        }
        facts
    }
}

impl ModelsView {
    fn entries(&self) -> &[Entry] {
        self.0.latest().map_or(&[], |contest| &contest.entries)
    }

    fn notes(&self, cx: &Context) -> Vec<String> {
        let Some(contest) = self.0.latest().filter(|_| !cx.data.validation.is_empty()) else { return Vec::new() };
        // One that already hits every point has nowhere further to go.
        let is_cut_short = |entry: &&Entry| {
            let (Model { family, hyper }, is_last) = (entry.model(), entry.step + 1 == entry.sweep.errors.len());
            is_last
                && entry.errors().train > 1e3 * cx.fits.rounding()
                && family.limit(&cx.data.train) > Some(hyper.value)
        };
        let names: Vec<String> = contest
            .entries
            .iter()
            .filter(is_cut_short)
            .map(|entry| cx.lang.say(&cx.full_name(entry.model())))
            .collect();
        let cut_short =
            (!names.is_empty()).then(|| say!(cx.lang, "note-at-the-last-step", families = names.join("; ")));
        [cx.lang.word("note-each-at-its-best")].into_iter().chain(cut_short).collect()
    }

    /// Of the validation errors, once they are those of the points on screen.
    fn range(&self) -> (f64, f64) {
        let entries = self.0.fresh().into_iter().flat_map(|contest| &contest.entries);
        Some(extent(entries.map(|entry| entry.errors().validation)))
            .filter(|(low, high)| low <= high)
            .unwrap_or((f64::NAN, f64::NAN))
    }

    fn headline(&self, cx: &Context) -> Headline {
        let Some((contest, leader)) = self.0.fresh().and_then(|contest| Some((contest, contest.leader()?))) else {
            return cx.working();
        };
        let (beaten, close): (Vec<&Entry>, Vec<&Entry>) =
            contest.entries.iter().partition(|entry| contest.is_beaten(entry));
        let (lowest, highest) = self.range();
        let next = extent(beaten.iter().map(|entry| entry.errors().validation)).0;
        let count = cx.fits.evidence.points;
        if close.len() == 1 {
            let [lowest, next] = cx.error_texts([lowest, next]);
            let why = msg!("why-clear-winner", name = cx.full_name(leader.model()), lowest = lowest, next = next);
            return cx.headline(Claim::ClearWinner, why);
        }
        let is_a_tie = highest <= SLIGHT * lowest + cx.fits.rounding();
        let [lowest, highest] = cx.error_texts([lowest, highest]);
        let why = match beaten.len() {
            _ if is_a_tie => msg!("why-all-tie", lowest = lowest),
            0 => msg!("why-no-clear-winner", lowest = lowest, highest = highest, count = count),
            behind => msg!("why-some-behind", count = count, behind = behind),
        };
        cx.headline(Claim::NoClearWinner, why)
    }

    fn plots(&self, cx: &Context) -> Chart {
        let title = cx.lang.word(if cx.data.validation.is_empty() { "models-picked" } else { "title-models" });
        let mut chart = small_plots::frame(cx, ChartName::Data, title);
        for (place, &family) in FamilyName::ALL.iter().enumerate() {
            let entry = self.entries().get(place);
            let curve = entry.map(|entry| entry.sweep.curve(entry.step));
            let mut panel =
                small_plots::one(cx, family, ink(family), &|u| curve.as_ref().map_or(f64::NAN, |curve| curve(u)));
            panel.title = cx.option_label(&Setting::Family(family));
            if let Some(curve) = panel.mark_mut("model").filter(|_| self.0.is_stale()) {
                curve.faded(0.45);
            }
            panel.note =
                errors::in_brief(cx, entry.filter(|_| !self.0.is_stale()).map_or(Errors::UNDEFINED, Entry::errors));
            small_plots::add(
                cx,
                &mut chart,
                panel,
                ink(family),
                entry.map_or(Vec::new(), |entry| opening(entry.model())),
            );
        }
        chart
    }

    /// Training error falls to the right, so that flexibility rises that way as in every other chart.
    fn errors(&self, cx: &Context) -> Chart {
        let all = || self.entries().iter().flat_map(|entry| &entry.sweep.errors);
        let (best, _) = extent(all().map(|errors| errors.validation));
        // Memorising costs most families little, so the axes close in on the bottom of the U.
        let (_, worst) = extent(all().map(|errors| errors.validation));
        let ends = self.entries().iter().filter_map(|entry| Some(entry.sweep.errors.last()?.validation));
        let top = errors::top(cx, 0.5 * best, worst).max(1.1 * spread(ends.collect())[1]);
        let (_, stiffest) = extent(all().map(|errors| errors.train));
        let reach = stiffest.min(top + extent(all().map(|errors| errors.train - errors.validation)).1.max(0.0));
        let x = errors::linear(cx, 0.0, 1.03 * if reach > cx.fits.rounding() { reach } else { top });
        let floor = 0.8 * cx.data.truth().map_or(best, |truth| truth.noise.min(best));
        let title = cx.lang.word("title-by-training");
        let mut chart = errors::frame_between(cx, ChartName::Errors, title, x.reversed(), (floor.min(0.8 * top), top));
        (chart.stale, chart.x_title) = (self.0.is_stale(), cx.lang.word("training-error-falling"));
        chart.x_ticks(x.ticks(5, cx.lang));
        errors::noise_level(cx, &mut chart);
        for entry in self.entries().iter().filter(|_| !cx.settings.hides(Part::Validation)) {
            let (family, at) = (entry.model().family, |errors: &Errors| (errors.train, errors.validation));
            let (line, key) = (|| entry.sweep.errors.iter().map(at), |name| (name, family as usize));
            chart.add(key("family"), Shape::Line(2.2), ink(family), line());
            let Some(last) = line().next_back() else { continue };
            chart.add(key("beyond"), Shape::Arrows, ink(family), [last]);
            chart.add(key("leader"), Shape::Stems(1.0), ink(family), [last, (0.0, last.1)]).faded(0.25);
            chart.add(key("last"), Shape::Dots(Dot::Filled, 3.5), ink(family), [last]);
            chart.add(key("best"), Shape::Dots(Dot::Hollow, 6.0), ink(family), [at(&entry.errors())]);
            chart.write(key("name"), Shape::EndLabel, ink(family), last, family_name(cx, entry));
        }
        chart.legend.push((Shape::Dots(Dot::Hollow, 6.0), Ink::Muted, cx.lang.word("each-best")));
        chart
    }
}
