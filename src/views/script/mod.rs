//! A Python script that carries the data, repeats the fit and works out the view's numbers.

mod families;

use std::fmt::Debug;

use serde_json::Value;

use crate::analysis::bias_variance;
use crate::analysis::contest::Contest;
use crate::analysis::cross_validation::CrossValidation;
use crate::analysis::descent::{Descent, Optimiser, Recipe};
use crate::choice::Choice;
use crate::data::Dealing;
use crate::data::edits::Set;
use crate::data::generate::Curve;
use crate::models::Hyper;
use crate::models::network::Learner;
use crate::settings::View;
use crate::views::{Context, Workings};

const LEGENDRE: &str = include_str!("../../../assets/python/legendre.py");
const BIAS_VARIANCE: &str = include_str!("../../../assets/python/bias_variance.py");
const BOOTSTRAP: &str = include_str!("../../../assets/python/bootstrap.py");
const DESCENT: &str = include_str!("../../../assets/python/descent.py");

/// The script's parts, which are put together with the imports on top.
struct Script<'a> {
    cx: &'a Context<'a>,
    /// Each list is cut short after this many values.
    most: usize,
    /// Names the variable that goes through the family's steps. In capitals, it holds the one on screen.
    knob: &'static str,
    functions: Vec<&'static str>,
    data: String,
    /// What prints the view's own numbers.
    view: String,
}

/// `most` cuts each list short, for showing the script.
pub fn python(cx: &Context, most: usize) -> String {
    let title = |needs: &str| crate::say!(cx.lang, "python-title", needs = needs);
    if cx.data.train.is_empty() {
        return format!("# {}\nprint({})\n", title("Python"), Value::from(cx.lang.word("why-no-points")));
    }
    let mut script = Script {
        cx,
        most,
        knob: cx.knob_key().name(),
        functions: Vec::new(),
        data: String::new(),
        view: String::new(),
    };
    let workings = cx.workings();
    script.fit(matches!(workings, Workings::DoubleDescent(_)));
    script.points();
    let (knob, constant) = (script.knob, script.knob.to_uppercase());
    let (mut model, mut steps) = (format!("fit(u_train, y_train, {constant}, LAMBDA)"), "STEPS".to_owned());
    match workings {
        Workings::Fit => {}
        Workings::Models(contest) => script.models(contest),
        Workings::Rounds { shown, reached } => {
            script.rounds(reached);
            model = format!("fit(u_train, y_train, {shown}, LAMBDA)");
        }
        Workings::BiasVariance => script.bias_variance(),
        Workings::CrossValidation(grid) => script.cross_validation(grid),
        Workings::LearningCurve(sizes) => script.learning_curve(sizes),
        Workings::Descent { run, shown, reached } => {
            script.descent(run, shown, reached);
            model = "with_parameters(trained)".to_owned();
        }
        Workings::DoubleDescent(sweep) => {
            let lost: Vec<usize> =
                (0..sweep.errors.len()).filter(|&degree| sweep.errors[degree].train.is_nan()).collect();
            if !lost.is_empty() {
                steps = format!("sorted(set({steps}) - set({lost:?}))");
            }
            script.view = "print(f\"\\nthreshold {len(np.unique(u_train)) - 1}\")\n".to_owned();
        }
    }
    let Script { mut functions, data, view, .. } = script;
    let mut seen = Vec::new();
    functions.retain(|part| !seen.contains(part) && seen.push_mut(*part) == part);
    let is_import = |line: &&str| line.starts_with("import ") || line.starts_with("from ");
    let mut imports: Vec<&str> =
        functions.iter().flat_map(|part| part.lines()).filter(is_import).chain(["import sys"]).collect();
    imports.retain(|line| !families::OWN_IMPORTS.iter().any(|own| line.starts_with(own)));
    imports.sort_unstable_by_key(|line| (line.starts_with("from"), *line));
    imports.dedup();
    let libraries = [("numpy", "NumPy"), ("scipy", "SciPy"), ("sklearn", "scikit-learn")];
    let needed = libraries.iter().filter(|library| imports.iter().any(|line| line.contains(library.0)));
    let title = title(&needed.map(|library| library.1).collect::<Vec<_>>().join(", "));
    let bodies: Vec<&str> = functions.iter().filter_map(|part| Some(&part[part.find("def ")?..])).collect();
    let new_x = match cx.data.table() {
        Some(table) if table.x_is_date => {
            "(np.datetime64(text) - np.datetime64(\"1970-01-01\")) / np.timedelta64(1, \"D\")"
        }
        Some(table) if table.x_is_time => {
            "np.dot([float(part) for part in (text + \":0\").split(\":\")[:3]], [3600, 60, 1]) / 86400"
        }
        _ => "float(text)",
    };
    format!(
        r#"# {title}
{imports}


{bodies}

{data}

def rmse(model, u, y):
    return np.sqrt(np.mean((y - model(u)) ** 2)) if len(y) else np.nan


def errors(model):
    return rmse(model, u_train, y_train), rmse(model, u_validation, y_validation)


model = {model}


def predict(x):
    return model(to_u(np.atleast_1d(x)))


print("training RMSE {{:.6g}}\nvalidation RMSE {{:.6g}}".format(*errors(model)))
print("{knob}    training  validation")
for {knob} in {steps}:
    print("{{:6g}} {{:11.6g}} {{:11.6g}}".format({knob}, *errors(fit(u_train, y_train, {knob}, LAMBDA))))
{view}
# {predicts}
for text in sys.argv[1:]:
    print(f"prediction at {{text}}: {{predict({new_x})[0]:.10g}}")
"#,
        imports = imports.join("\n"),
        bodies = bodies.join("\n\n"),
        predicts = cx.lang.word("python-predicts"),
        new_x = new_x.replace('"', "'"),
    )
}

impl Script<'_> {
    fn list<T: Debug>(&mut self, name: &str, values: impl ExactSizeIterator<Item = T>) {
        let (is_cut, items): (_, Vec<String>) =
            (values.len() > self.most, values.take(self.most).map(|value| format!("{value:?},")).collect());
        let lines =
            items.chunks(if items.iter().all(|item| item.len() < 8) { 12 } else { 4 }).map(|line| line.join(" "));
        let body: String = lines.chain(is_cut.then(|| "…".to_owned())).map(|line| format!("    {line}\n")).collect();
        self.data += &format!("{name} = np.array([\n{body}])\n");
    }

    fn set(&mut self, name: &str, points: &[[f64; 2]]) {
        self.list(&format!("x_{name}"), points.iter().map(|point| point[0]));
        self.list(&format!("y_{name}"), points.iter().map(|point| point[1]));
        self.data += &format!("u_{name} = to_u(x_{name})\n");
    }

    fn fit(&mut self, in_legendre: bool) {
        if in_legendre {
            return self.functions.push(LEGENDRE);
        }
        let (functions, call) = families::fitting(self.cx.fits.model);
        self.functions.extend(functions);
        self.data += &format!("def fit(u, y, value, lam):\n    return {call}\n\n\n");
    }

    fn models(&mut self, contest: &Contest) {
        self.view = "\nFAMILIES = {\n".to_owned();
        for entry in &contest.entries {
            let (model, (functions, call)) = (entry.model(), families::fitting(entry.model()));
            let (name, lambda, steps) =
                (model.family.name(), model.hyper.lambda, python_list(&entry.sweep.fitting.grid.values));
            self.functions.extend(functions);
            self.view += &format!("    \"{name}\": (lambda u, y, value, lam={lambda:?}: {call}, {steps}),\n");
        }
        self.view += r#"}
print("\nfamily       best    training  validation")
for family, (fit_one, values) in FAMILIES.items():
    by_value = {value: errors(fit_one(u_train, y_train, value)) for value in values}
    best = min(values, key=lambda value: by_value[value][1])
    print("{:10} {:6g} {:11.6g} {:11.6g}".format(family, best, *by_value[best]))
"#;
    }

    fn rounds(&mut self, reached: usize) {
        self.view =
            format!("\nby_epoch = np.array([errors(stage) for stage in boosted(u_train, y_train, {reached})])\n");
        self.view += &printed_run(reached, "round");
    }

    fn points(&mut self) {
        let Context { data, settings, lang, .. } = self.cx;
        let (low, high) = data.x_range();
        self.data += &format!("def to_u(x):\n    \"\"\"{}\"\"\"\n", lang.word("python-u"));
        self.data +=
            &format!("    low, high = {low:?}, {high:?}\n    return (2 * x - low - high) / (high - low)\n\n\n");
        // The learning curve goes on to more points than those that bound the knob.
        let (Hyper { value, lambda, .. }, is_own) =
            (settings.fitted_model().hyper, settings.view.name == View::DoubleDescent);
        let steps =
            python_list(&if is_own { self.cx.steps(self.cx.knob_key()).0 } else { self.cx.fits.knob.0.clone() });
        let value = if settings.view.name.demand().grows_to.is_some() { value } else { self.cx.flexibility() };
        self.data += &format!("{} = {value}\nLAMBDA = {lambda:?}\nSTEPS = {steps}\n", self.knob.to_uppercase());
        if let Some(table) = data.table() {
            // A JSON string is a Python string too, so no name can turn into code.
            self.data += &format!("COLUMNS = {}\n", Value::from(vec![&*table.x_name, &*table.y_name]));
            if table.x_is_date || table.x_is_time {
                self.data +=
                    &format!("# {}\n", lang.word(if table.x_is_date { "python-dates" } else { "python-times" }));
            }
        }
        let [train, validation, _] = data.listed();
        self.set("train", &train);
        self.set("validation", &validation);
    }

    fn bias_variance(&mut self) {
        let (Context { data, settings, .. }, knob) = (self.cx, self.knob);
        let sample = format!("\nu, y = u_train[:{0}], y_train[:{0}]\n", bias_variance::MOST_POINTS);
        let Some(truth) = data.truth() else {
            self.functions.extend([families::RESAMPLES, BOOTSTRAP]);
            let group = match data.copies() {
                Some(_) => "np.unique(np.c_[u, y], axis=0, return_inverse=True)[1].ravel()",
                None => "np.arange(len(u))",
            };
            self.view = format!(
                r#"{sample}group = {group}
samples = resamples([np.flatnonzero(group == each) for each in range(group.max() + 1)], 200, seed={}, stream=5)
print("\n{knob}    variance")
for {knob} in STEPS:
    print(f"{{{knob}:6g}} {{variance_of([fit(u[rows], y[rows], {knob}, LAMBDA) for rows in samples]):11.6g}}")
"#,
                settings.data.seed
            );
            return;
        };
        self.functions.push(BIAS_VARIANCE);
        let curve = match truth.curve {
            Curve::Sine => "np.sin(2.8 * x + 0.4)",
            Curve::Line => "0.9 * x + 0.1",
            Curve::Cubic => "3 * x**3 - 2 * x",
            Curve::Step => "np.copysign(0.75, x)",
            Curve::Runge => "1 / (1 + 25 * x**2)",
        };
        let directions = families::noise_directions(self.cx.fits.model);
        self.view = format!(
            r#"{sample}NOISE = {:?}
print("\n{knob}      bias^2    variance     noise^2")
for {knob} in STEPS:
    directions = {directions}
    parts = bias_and_variance(lambda y: fit(u, y, {knob}, LAMBDA), u, lambda x: {curve}, NOISE, directions)
    print("{{:6g}} {{:11.6g}} {{:11.6g}} {{:11.6g}}".format({knob}, *parts, NOISE**2))
"#,
            truth.noise
        );
    }

    fn cross_validation(&mut self, grid: &CrossValidation) {
        self.set("test", &self.cx.data.listed()[2]);
        self.list("fold_of", grid.folds.fold_of.iter().map(|fold| fold.map_or(-1, i64::from)));
        self.list("LAMBDAS", grid.grid.lambdas.iter());
        let (knob, constant) = (self.knob, self.knob.to_uppercase());
        let mean = if grid.averages_squares { "np.sqrt(np.mean(np.square(scores)))" } else { "np.mean(scores)" };
        let kept = if grid.folds.dealing == Dealing::Forwards { "<" } else { "!=" };
        self.view = format!(
            r#"

def score({knob}, lam):
    folds = [(fold_of {kept} fold, fold_of == fold) for fold in range({})]
    scores = [rmse(fit(u_train[kept], y_train[kept], {knob}, lam), u_train[held], y_train[held]) for kept, held in folds]
    return {mean}


grid = {{({knob}, lam): score({knob}, lam) for {knob} in STEPS for lam in LAMBDAS[::-1]}}
least = min(grid.values())
chosen = next(cell for cell in grid if grid[cell] <= least + {:?})
print(f"\nmean fold error {{score({constant}, LAMBDA):.6g}}")
print("chosen {knob} {{}}\nchosen lambda {{:.6g}}\nchosen score {{:.6g}}".format(*chosen, grid[chosen]))
print(f"chosen test RMSE {{rmse(fit(u_train, y_train, *chosen), u_test, y_test):.6g}}")
"#,
            grid.folds.scored(),
            grid.tie
        );
    }

    fn learning_curve(&mut self, sizes: &[usize]) {
        let data = self.cx.data;
        let point = |(place, &y): (usize, &f64)| [data.x_of(Set::Train, place), y];
        self.set("all", &data.all_train.y.iter().enumerate().map(point).collect::<Vec<_>>());
        self.list("SIZES", sizes.iter());
        self.view = format!(
            r#"
print("\npoints    training  validation")
for size in SIZES:
    grown = fit(u_all[:size], y_all[:size], {}, LAMBDA)
    print(f"{{size:6d}} {{rmse(grown, u_all[:size], y_all[:size]):11.6g}} {{rmse(grown, u_validation, y_validation):11.6g}}")
"#,
            self.knob.to_uppercase()
        );
    }

    fn descent(&mut self, run: &Descent, shown: usize, reached: usize) {
        let Recipe { learner, optimiser, rate, decay, l2, dropout, jitter, .. } = run.recipe;
        let ((level, size), lang, weights) = (self.cx.data.y_units(), self.cx.lang, learner.weights());
        let (name, adam) = (
            if matches!(learner, Learner::Network { .. }) { "network" } else { "polynomial" },
            if optimiser == Optimiser::Adam { "True" } else { "False" },
        );
        self.functions.push(DESCENT);
        self.list("start", run.parameters_at(0).iter());
        self.data += &format!("# {}\n", lang.word("python-trained"));
        self.list("trained", run.parameters_at(shown).iter());
        self.data += &format!(
            "LEVEL, SIZE = {level:?}, {size:?}\n\n\ndef with_parameters(p):\n    return lambda u: LEVEL + SIZE * {name}(p, u)[0]\n"
        );
        self.view = format!(
            r#"
history = descend(
    {name}, start, (u_train, (y_train - LEVEL) / SIZE), {reached}, adam={adam}, rate={rate:?},
    weights=slice({}, {}), decay={decay:?}, l2={l2:?}, dropout={dropout:?}, jitter={jitter:?},
)
by_epoch = np.array([errors(with_parameters(p)) for p in history])
"#,
            weights.start, weights.end
        );
        self.view += &printed_run(reached, "epoch");
    }
}

/// Whole numbers stay whole.
fn python_list(values: &[f64]) -> String {
    format!("[{}]", values.iter().map(f64::to_string).collect::<Vec<_>>().join(", "))
}

/// Prints some rows of `by_epoch`.
fn printed_run(reached: usize, unit: &str) -> String {
    format!(
        r#"best = by_epoch[:, 1].argmin()
print(f"\nbest {unit} {{best}}\n {unit}    training  validation")
for epoch in sorted({{0, best, {reached}}} | {{each for each in (1, 3, 10, 30, 100, 300, 1000) if each < {reached}}}):
    print("{{:6d}} {{:11.6g}} {{:11.6g}}".format(epoch, *by_epoch[epoch]))
"#
    )
}
