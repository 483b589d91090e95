//! What each claim needs, as docs/model.md states it. Where the check draws its own samples, it allows for their luck.

use overfit_lab::choice::Choice;
use overfit_lab::data::Sample;
use overfit_lab::data::Split;
use overfit_lab::data::generate::Truth;
use overfit_lab::math::random::{Purpose, Random};
use overfit_lab::models::{Bag, FamilyName, Grid, Hyper, Model, Penalty};

use overfit_lab::views::Context;

use serde_json::Value;

use super::fits::{self, Curve, deviation, different_x, mean, median, rmse};
use crate::math::oracle;

pub const CLAIMS: &[&str] = &[
    "no-verdict",
    "good",
    "overfit",
    "underfit",
    "slightly-overfit",
    "slightly-underfit",
    "too-few-to-tell",
    "memorised",
    "no-better-than-average",
    "clear-winner",
    "no-clear-winner",
    "balanced",
    "high-bias",
    "high-variance",
    "spread",
    "chosen",
    "nearly-chosen",
    "not-chosen",
    "final-score",
    "no-longer-honest",
    "more-data-helps",
    "more-data-will-not-help",
    "nothing-to-gain",
    "untrained",
    "still-learning",
    "level",
    "memorising",
    "unsettled",
    "rate-too-high",
    "diverged",
    "stopped-early",
    "stopped-too-soon",
    "ran-to-the-end",
    "before-threshold",
    "first-descent",
    "climbing",
    "hits-them-all",
    "shared-x",
    "second-descent",
    "past-threshold",
    "with-penalty",
];

type Outcome = Result<(), String>;

pub struct Case<'a> {
    pub cx: Context<'a>,
    pub report: &'a serde_json::Map<String, Value>,
    pub claim: &'a str,
    pub text: &'a str,
}

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap_or(f64::NAN)
}

/// Evenly spread x from −1 to 1.
fn grid() -> impl Iterator<Item = f64> {
    (0..400).map(|step| (f64::from(step) + 0.5) / 200.0 - 1.0)
}

impl Case<'_> {
    pub fn expect(&self, holds: bool, why: &str) -> Outcome {
        holds.then_some(()).ok_or_else(|| format!("{} (“{}”), but {why}", self.claim, self.text))
    }

    fn member(&self, value: f64, lambda: f64) -> Model {
        Model { hyper: Hyper { value, lambda, ..self.cx.fits.model.hyper }, ..self.cx.fits.model }
    }

    fn fit(&self, points: &Sample, value: f64, lambda: f64) -> Curve {
        fits::of_model(points, self.member(value, lambda))
    }

    /// The knob's value and λ.
    fn present(&self) -> (f64, f64) {
        (self.cx.fits.model.hyper.value, self.cx.fits.model.hyper.lambda)
    }

    fn on_screen(&self, points: &Sample) -> Curve {
        self.fit(points, self.present().0, self.present().1)
    }

    fn is_polynomial(&self) -> bool {
        self.cx.family() == FamilyName::Polynomial
    }

    /// Every step at the present λ, and then at none if that is another.
    fn steps(&self) -> Vec<(f64, f64)> {
        let lambdas = [self.present().1].into_iter().chain((self.present().1 > 0.0).then_some(0.0));
        lambdas.flat_map(|lambda| self.cx.fits.knob.0.iter().map(move |&value| (value, lambda))).collect()
    }

    fn is_clearly_worse(&self, fit: &Curve, best: &Curve) -> bool {
        let differences: Vec<f64> =
            self.witnesses().iter().map(|&(u, y)| (y - fit(u)).powi(2) - (y - best(u)).powi(2)).collect();
        mean(differences.iter().copied()) > 2.0 * deviation(&differences) / (differences.len() as f64 - 1.0).sqrt()
    }

    pub fn models(&self) -> Outcome {
        if let Some(outcome) = self.lacks_points() {
            return outcome;
        }
        let (data, rounding) = (self.cx.data, self.rounding());
        let lowest = |curves: Vec<Curve>| {
            let least = curves.iter().map(|curve| rmse(curve, &data.validation)).fold(f64::MAX, f64::min);
            curves.into_iter().find(|curve| rmse(curve, &data.validation) <= least + rounding).unwrap()
        };
        let best_of = |&family: &FamilyName| {
            let asked = self.cx.settings.model.member_of(family, self.cx.settings.data.seed).hyper;
            let grid = Grid::along(&family.knob_with(&data.train, asked.value).0, asked);
            lowest(grid.cells().map(|hyper| fits::of_model(&data.train, Model { family, hyper })).collect())
        };
        let bests: Vec<Curve> = FamilyName::ALL.iter().map(best_of).collect();
        let errors: Vec<f64> = bests.iter().map(|curve| rmse(curve, &data.validation)).collect();
        let least = errors.iter().copied().fold(f64::MAX, f64::min);
        let leader = &bests[errors.iter().position(|&error| error <= least + rounding).unwrap()];
        let is_worse = |curve, error: f64| {
            error > 2.0 * least + rounding || error > 1.02 * least + rounding && self.is_clearly_worse(curve, leader)
        };
        let unbeaten = bests
            .iter()
            .zip(&errors)
            .filter(|(curve, error)| !is_worse(curve, **error))
            .fold(0.0, |most, (_, error)| error.max(most));
        let beaten = errors.iter().filter(|&&error| error > unbeaten + rounding).count();
        let holds = match self.claim {
            "clear-winner" => beaten == 5,
            _ if errors.iter().all(|&error| error <= 1.02 * least + rounding) => self.text.contains("all six tie"),
            _ if beaten == 0 => self.text.contains("errors run from"),
            _ if beaten == 1 => self.text.contains("the highest error is"),
            _ => self.text.contains(&format!("the {beaten} highest")),
        };
        self.expect(holds, &format!("{beaten} are beaten among {errors:?}"))
    }

    fn rounding(&self) -> f64 {
        let y = || self.cx.data.train.y.iter().chain(&self.cx.data.validation.y).copied();
        let (low, high) = (y().fold(f64::MAX, f64::min), y().fold(f64::MIN, f64::max));
        1e-13 * low.abs().max(high.abs()) + 1e-9 * (high - low)
    }

    /// The validation points, with copies counted once.
    fn witnesses(&self) -> Vec<(f64, f64)> {
        let mut points: Vec<_> = self.cx.data.validation.pairs().collect();
        if self.cx.settings.data.name == "copied" {
            points.sort_by(|a, b| a.partial_cmp(b).unwrap());
            points.dedup();
        }
        points
    }

    /// Nothing if there are enough points to judge by.
    fn lacks_points(&self) -> Option<Outcome> {
        let expected = match () {
            () if different_x(&self.cx.data.train).len() < 2 => "no-curve",
            () if self.witnesses().len() < 5 => "no-verdict",
            () => return None,
        };
        Some(self.expect(self.claim == expected, expected))
    }

    fn sets_are_apart(&self) -> Outcome {
        let (train, validation) = (&self.cx.data.train, &self.cx.data.validation);
        let last = train.u().iter().copied().fold(f64::MIN, f64::max);
        self.expect(
            self.cx.settings.data.split == Split::Random || validation.u().iter().all(|&u| u > last),
            "validation is not last",
        )?;
        self.expect(
            self.cx.settings.data.name != "copied"
                || validation.pairs().all(|point| train.pairs().all(|other| other != point)),
            "a copy trains",
        )
    }

    pub fn verdict(&self) -> Outcome {
        self.sets_are_apart()?;
        if let Some(outcome) = self.lacks_points() {
            return outcome;
        }
        let (data, rounding, flat) = (self.cx.data, self.rounding(), mean(self.cx.data.train.y.iter().copied()));
        let steps = self.steps().into_iter().map(|(value, lambda)| self.fit(&data.train, value, lambda));
        let curves: Vec<Curve> = steps.chain([Box::new(move |_| flat) as Curve]).collect();
        let (present, average) = (self.cx.fits.step, curves.len() - 1);
        let errors: Vec<[f64; 2]> =
            curves.iter().map(|curve| [rmse(curve, &data.train), rmse(curve, &data.validation)]).collect();
        let least = errors[..average].iter().map(|errors| errors[1]).fold(f64::MAX, f64::min);
        let best = errors.iter().position(|errors| errors[1] <= least + rounding).unwrap();
        let (witnesses, negligible) = (self.witnesses(), 0.01 * deviation(&data.validation.y));
        let count = witnesses.len();
        let clearly_worse = |fit: usize| self.is_clearly_worse(&curves[fit], &curves[best]);
        let judge = |fit: usize| {
            let over = |ratio: f64| errors[fit][1] > ratio * errors[best][1] + rounding;
            let is_freer = if self.is_polynomial() { errors[fit][0] <= errors[best][0] + rounding } else { fit > best };
            let side = if is_freer { "overfit" } else { "underfit" };
            match () {
                () if errors[fit][1] < negligible => "good".to_owned(),
                () if over(1.25) && count < 14 && !over(2.0) && !clearly_worse(fit) => "too-few-to-tell".to_owned(),
                () if over(1.25) => side.to_owned(),
                () if count >= 30 && over(1.02) && clearly_worse(fit) => format!("slightly-{side}"),
                () => "good".to_owned(),
            }
        };
        let [train, validation] = errors[present];
        let is_noisy = data.truth().is_none_or(|truth| truth.noise > 0.0) && validation >= negligible;
        let expected = match judge(present).as_str() {
            "good" if judge(average) == "good" => "no-better-than-average".to_owned(),
            "good" if count < 100 && train < validation / 5.0 && is_noisy => "memorised".to_owned(),
            other => other.to_owned(),
        };
        self.expect(self.claim == expected, &format!("the rules give {expected}"))?;
        let is_off = self.claim == "good" && validation > 1.05 * errors[best][1] + rounding && validation >= negligible;
        self.expect(self.text.contains("cannot tell") == is_off, "it is, or is not, over 5% off the best")?;
        let is_best = self.claim == "good" && validation <= errors[best][1] + rounding && validation > rounding;
        self.expect(self.text.contains("Picked from many") == is_best, "it is, or is not, the best")
    }

    fn is_linear(&self, lambda: f64) -> bool {
        match self.cx.family() {
            FamilyName::Polynomial => self.cx.settings.model.penalty == Penalty::Ridge || lambda == 0.0,
            family => matches!(family, FamilyName::Spline | FamilyName::Neighbours),
        }
    }

    /// Bias² and variance.
    fn parts(&self, truth: Truth, (value, lambda): (f64, f64)) -> [f64; 2] {
        let (train, seed) = (&self.cx.data.train, std::cell::Cell::new(0));
        let fit = |y: &mut dyn FnMut(usize, f64) -> f64| {
            let mut model = self.member(value, lambda);
            model.hyper.bag = Bag { seed: seed.replace(seed.get() + 1), ..model.hyper.bag };
            let curve = fits::of_model(&train.u().iter().enumerate().map(|(i, &u)| (u, y(i, u))).collect(), model);
            grid().map(curve).collect::<Vec<f64>>()
        };
        let bias = |average: &[f64]| mean(grid().zip(average).map(|(u, height)| (height - truth.curve.at(u)).powi(2)));
        if self.is_linear(lambda) {
            let directions = match self.is_polynomial() {
                // It follows only the part of the noise that is a polynomial on its points.
                true => oracle::legendre_table(train.u(), value as usize).qr().q(),
                false => nalgebra::DMatrix::identity(train.len(), train.len()),
            };
            let swing =
                |k: usize| mean(fit(&mut |i, _| truth.noise * directions[(i, k)]).iter().map(|height| height * height));
            return [bias(&fit(&mut |_, u| truth.curve.at(u))), (0..directions.ncols()).map(swing).sum()];
        }
        let mut random = Random::new(1, Purpose::Game);
        let draws: Vec<Vec<f64>> =
            (0..60).map(|_| fit(&mut |_, u| truth.curve.at(u) + truth.noise * random.normal())).collect();
        let at = |place: usize| draws.iter().map(|draw| draw[place]).collect::<Vec<f64>>();
        [
            bias(&(0..400).map(|place| mean(at(place))).collect::<Vec<f64>>()),
            mean((0..400).map(|place| deviation(&at(place)).powi(2))),
        ]
    }

    pub fn bias_variance(&self) -> Outcome {
        let Some(truth) = self.cx.data.truth() else {
            return self.expect(self.claim == "spread", "there is no true curve");
        };
        let total = |step| self.parts(truth, step).iter().sum::<f64>() + truth.noise.powi(2);
        // With noise the long runs are never the lowest, and they would take the oracle minutes.
        let is_tried = |step: &(f64, f64)| step.0 <= 100.0 || truth.noise == 0.0;
        let least = self.steps().into_iter().filter(is_tried).map(total).fold(f64::MAX, f64::min);
        let ([bias, variance], total) = (self.parts(truth, self.present()), total(self.present()));
        let slack = match self.is_linear(self.present().1) {
            false => 1.3,
            true if self.cx.family().nature().is_smooth => 1.01,
            // Steps fall between the places of either grid.
            true => 1.05,
        };
        let tiny = (0.01 * deviation(&self.cx.data.train.y)).powi(2);
        let is_balanced = |slack: f64| total <= 1.25 * least * slack || bias.max(variance) < tiny * slack;
        let holds = match self.claim {
            "balanced" => is_balanced(slack),
            "high-bias" => !is_balanced(1.0 / slack) && bias * slack > variance,
            "high-variance" => !is_balanced(1.0 / slack) && variance * slack > bias,
            _ => false,
        };
        self.expect(holds, &format!("bias² is {bias}, variance {variance}, the sum {total} and the lowest {least}"))
    }

    pub fn cross_validation(&self) -> Outcome {
        let (settings, train, section) = (self.cx.settings, &self.cx.data.train, &self.report["cross_validation"]);
        if settings.view.open_test {
            let error = rmse(&self.on_screen(train), self.cx.data.test());
            let others = settings.looks.to_string().split('*').count() - 1;
            return match self.claim {
                "final-score" => self.expect(others == 0 && self.quotes(error), &format!("the test error is {error}")),
                "no-longer-honest" => self.expect(others > 0, "this is the first look"),
                _ => self.expect(self.cx.data.test().is_empty(), "the test set is open"),
            };
        }
        let fold_of: Vec<i64> =
            section["fold_of"].as_array().unwrap().iter().map(|fold| fold.as_i64().unwrap_or(-1)).collect();
        let side = |wanted: &dyn Fn(i64) -> bool| train.pick((0..train.len()).filter(|&i| wanted(fold_of[i])));
        let is_forwards = settings.data.split == Split::Last;
        let split = |fold: i64| (side(&|own| own < fold || own > fold && !is_forwards), side(&|own| own == fold));
        let splits: Vec<(Sample, Sample)> = (0..=*fold_of.iter().max().unwrap()).map(split).collect();
        for (kept, held) in &splits {
            let is_apart =
                |(u, y): (f64, f64)| kept.pairs().all(|other| if is_forwards { other.0 < u } else { other != (u, y) });
            self.expect(
                !(is_forwards || settings.data.name == "copied") || held.pairs().take(50).all(is_apart),
                "a fold sees its own points",
            )?;
        }
        let score =
            |degree, lambda| mean(splits.iter().map(|(kept, held)| rmse(&self.fit(kept, degree, lambda), held)));
        let chosen = score(number(&section["chosen"][self.cx.knob_key().name()]), number(&section["chosen"]["lambda"]));
        let rival = [0.0, 0.01, 1.0][..if self.is_polynomial() { 3 } else { 1 }]
            .iter()
            .flat_map(|&lambda| self.cx.fits.knob.0.iter().take(6).map(move |&value| score(value, lambda)))
            .fold(f64::MAX, f64::min);
        self.expect(
            chosen <= 1.001 * rival + self.rounding(),
            &format!("the choice scores {chosen}, and another {rival}"),
        )?;
        let own = score(self.present().0, self.present().1);
        let holds = match self.claim {
            "chosen" => (own - chosen).abs() <= self.rounding(),
            "nearly-chosen" => own <= 1.101 * chosen + self.rounding(),
            "not-chosen" => own > 1.099 * chosen && own > self.rounding(),
            _ => false,
        };
        self.expect(holds, &format!("it scores {own} against {chosen}"))
    }

    /// Whether the text gives this error, to its digits.
    fn quotes(&self, error: f64) -> bool {
        let is_quoted = |error: f64| self.text.contains(&format!(" {}", self.cx.lang.number(error)));
        [1.0, 0.999, 1.001].iter().any(|ratio| is_quoted(ratio * error)) || error < self.rounding()
    }

    pub fn learning_curve(&self) -> Outcome {
        if let Some(outcome) = self.lacks_points() {
            return outcome;
        }
        let (asked, seed, data) = (self.cx.settings.fitted_model(), &self.cx.settings.data.seed, self.cx.data);
        let on_screen = |points: &Sample| fits::of_model(points, asked);
        let (here, limit, slack) = match data.truth() {
            Some(truth) => {
                let error = |curve: Curve| {
                    (mean(grid().map(|u| (curve(u) - truth.curve.at(u)).powi(2))) + truth.noise.powi(2)).sqrt()
                };
                let here =
                    median((0..61).map(|seed| error(on_screen(&truth.sample(seed, Purpose::Test, data.train.len())))));
                let limit = match asked.family {
                    // A fifth of the points and of λ leave the same bias.
                    FamilyName::Polynomial => error(self.fit(
                        &truth.sample(1, Purpose::Test, 2000),
                        asked.hyper.value,
                        asked.hyper.lambda / 5.0,
                    )),
                    // These oracles cannot take so many points, so the lab's own fit stands in, on other points.
                    family => {
                        let prepared = family.prepare(&truth.sample(1, Purpose::Test, 10_000), &Grid::one(asked.hyper));
                        let predict = prepared.fit(asked.hyper);
                        (mean(grid().map(|u| (predict(&[u]) - truth.curve.at(u)).powi(2))) + truth.noise.powi(2)).sqrt()
                    }
                };
                (here, limit, 0.05)
            }
            None => {
                let (all, mut random) = (data.all_train.len(), Random::new(*seed, Purpose::Redraws));
                let order =
                    |_| data.all_train.pick(random.order(all).into_iter().take(data.train.len().min(all / 2).max(2)));
                let here = mean((0..20).map(order).map(|rows| rmse(&on_screen(&rows), &data.validation)));
                (here, rmse(&on_screen(&data.all_train), &data.validation), 0.002)
            }
        };
        let (lost, negligible) = (1.0 - limit / here, 0.01 * deviation(&data.validation.y));
        let holds = match self.claim {
            "more-data-helps" => lost > 0.1 - slack,
            "more-data-will-not-help" => lost <= 0.1 + slack,
            "nothing-to-gain" => here <= (1.0 + 10.0 * slack) * negligible,
            _ => false,
        };
        self.expect(holds, &format!("the error goes from {here} to {limit}"))
    }

    pub fn early_stopping(&self) -> Outcome {
        if self.report["diverged"] == true && self.claim == "diverged" {
            return Ok(());
        }
        if let Some(outcome) = self.lacks_points() {
            return outcome;
        }
        let column = |key: &str| {
            self.report["by_epoch"].as_array().unwrap().iter().map(|row| number(&row[key])).collect::<Vec<f64>>()
        };
        let (train, validation, shown) =
            (column("train_rmse"), column("validation_rmse"), number(&self.report["epoch"]) as usize);
        let measured = rmse(&self.trained(), &self.cx.data.validation);
        self.expect(
            (measured / validation[shown] - 1.0).abs() < 1e-3 || measured < self.rounding(),
            &format!("the weights give {measured}"),
        )?;
        let (last, flat) = (train.len() - 1, deviation(&self.cx.data.train.y));
        let best = (0..=last).min_by(|&a, &b| validation[a].total_cmp(&validation[b])).unwrap();
        // A window of its own, so that the claims must hold under another smoothing too.
        let smooth = |errors: &[f64], epoch: usize| median(errors[epoch - epoch / 3..=epoch].iter().copied());
        let (now, peak) = (smooth(&validation, last), train.iter().copied().fold(0.0, f64::max));
        // The readouts beside the headline must bear it out too. Dropout may jitter them by half.
        let jitter = if last < 50 { 1.0 } else { 1.5 };
        let is_near_best = validation[last] <= jitter * (1.2 * validation[best]).max(0.011 * flat) * 1.001;
        let is_above_best = best < last && jitter * validation[last] > 1.099 * validation[best];
        let holds = match self.claim {
            "untrained" => last == 0,
            "still-learning" => now < smooth(&validation, last / 2) && is_near_best,
            "memorising" => {
                let lately = median(validation[last - last / 6..].iter().copied());
                lately > 1.05 * validation[best] && smooth(&train, last) < train[best] && is_above_best && last >= 50
            }
            "unsettled" => is_above_best,
            "level" => is_near_best && smooth(&train, last).min(train[last]) < 1.02 * flat,
            "no-better-than-average" => smooth(&train, last).max(train[last]) > 0.95 * flat,
            "rate-too-high" => peak > 2.0 * train[0],
            "stopped-early" => {
                shown == best && best > 0 && train[best] < flat && last == best + self.cx.settings.view.patience
            }
            "ran-to-the-end" => shown == best && train[best] < flat && last == 3000,
            "stopped-too-soon" => shown == best && (best == 0 || train[best] > 0.98 * flat),
            _ => false,
        };
        self.expect(
            holds,
            &format!(
                "validation error is {now} after {}, training error {} after {}",
                validation[best], train[last], train[best]
            ),
        )
    }

    /// The model that the report's weights describe.
    fn trained(&self) -> Curve {
        let numbers = |list: &Value| list.as_array().unwrap().iter().map(number).collect::<Vec<f64>>();
        if !self.is_polynomial() {
            return self.fit(&self.cx.data.train, number(&self.report["epoch"]), 0.0);
        }
        let Some(network) = self.report.get("network") else {
            let weights = numbers(&self.report["weights"]);
            return Box::new(move |u| oracle::polynomial(&weights, u));
        };
        let ([inputs, biases, outputs], constant) =
            (["inputs", "biases", "outputs"].map(|part| numbers(&network[part])), number(&network["constant"]));
        Box::new(move |u| {
            constant + (0..inputs.len()).map(|j| outputs[j] * (inputs[j] * u + biases[j]).tanh()).sum::<f64>()
        })
    }

    pub fn double_descent(&self) -> Outcome {
        let (degree, train, validation) =
            (self.cx.settings.model.degree, &self.cx.data.train, &self.cx.data.validation);
        if validation.is_empty() {
            return self.expect(self.claim == "no-verdict", "nothing is held out");
        }
        let (threshold, flat) = (different_x(train).len() - 1, deviation(&train.y));
        let worst = self.report["by_degree"]
            .as_array()
            .unwrap()
            .iter()
            .map(|row| number(&row["train_rmse"]))
            .fold(0.0, f64::max);
        self.expect(worst <= 1.001 * flat, &format!("a degree misses its training points by {worst}"))?;
        if self.cx.settings.model.lambda > 0.0 {
            return self.expect(self.claim == "with-penalty", "there is a penalty");
        }
        let error = |degree: usize| rmse(&fits::legendre(train, degree), validation);
        let (now, reported) = (error(degree), number(&self.report["validation_rmse"]));
        self.expect(
            (reported - now).abs() <= 0.01 * now + 1e-3 * flat,
            &format!("the error is {now}, not {reported}"),
        )?;
        let before = || (degree.saturating_sub(3)..degree).map(error);
        let drawn: Curve = {
            let heights: Vec<(f64, f64)> = train.u().iter().map(|&u| (u, (self.cx.model().predict)(u))).collect();
            Box::new(move |u| heights.iter().find(|height| height.0 == u).unwrap().1)
        };
        let holds = match self.claim {
            "first-descent" => degree < threshold && degree > 0 && before().all(|earlier| now < 1.001 * earlier),
            "climbing" => degree < threshold && before().all(|earlier| now > 0.999 * earlier),
            "before-threshold" => degree < threshold,
            "hits-them-all" => degree == threshold && rmse(&drawn, train) < 1e-3 * flat,
            "shared-x" => degree == threshold && threshold + 1 < train.len(),
            "second-descent" => {
                degree > threshold && now < error(threshold) && before().all(|earlier| now < 1.001 * earlier)
            }
            "past-threshold" => degree > threshold,
            _ => false,
        };
        self.expect(holds, &format!("the error is {now} after {:?}", before().collect::<Vec<_>>()))
    }
}
