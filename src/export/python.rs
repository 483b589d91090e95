//! A short NumPy script that carries the data and repeats the fit.

use serde_json::Value;

use crate::settings::View;
use crate::stats::design::Penalty;
use crate::views::{Context, report};

const RIDGE: &str = include_str!("../../assets/python/ridge.py");
const LASSO: &str = include_str!("../../assets/python/lasso.py");
const LEGENDRE: &str = include_str!("../../assets/python/legendre.py");

/// `most` cuts each list short, for showing the script.
pub fn script(cx: &Context, most: usize) -> String {
    let list = |name: &str, values: &[f64]| {
        let lines = values[..values.len().min(most)]
            .chunks(4)
            .map(|line| line.iter().map(|value| format!(" {value:?},")).collect::<String>());
        let body: String =
            lines.chain((values.len() > most).then(|| " …".to_owned())).map(|line| format!("   {line}\n")).collect();
        format!("{name} = np.array([\n{body}])\n")
    };
    let settings = cx.settings;
    let method = match (settings.view, settings.penalty) {
        (View::DoubleDescent, _) => LEGENDRE,
        (View::EarlyStopping, _) | (_, Penalty::Ridge) => RIDGE,
        (_, Penalty::Lasso) if settings.lambda == 0.0 => RIDGE,
        (_, Penalty::Lasso) => LASSO,
    };
    let mut script = format!(
        "# {}\n{method}\n\nDEGREE = {}\nLAMBDA = {:?}\n",
        cx.lang.word("python-title"),
        settings.degree,
        settings.lambda
    );
    if let Some(table) = cx.data.table() {
        // A JSON string is a Python string too, so no name can turn into code.
        script += &format!(
            "COLUMNS = {}\n# {}\n",
            Value::from(vec![&*table.x_name, &*table.y_name]),
            cx.lang.word("equation-u")
        );
    }
    for (set, points) in [("train", &cx.data.train), ("validation", &cx.data.validation)] {
        script += &(list(&format!("u_{set}"), &points.u) + &list(&format!("y_{set}"), &points.y));
    }
    script += "\n\ndef errors(model):\n    sets = (u_train, y_train), (u_validation, y_validation)\n";
    script += "    return [np.sqrt(np.mean((y - model(u)) ** 2)) if len(y) else np.nan for u, y in sets]\n\n\n";
    if cx.data.train.is_empty() {
        return script + &format!("print({})\n", Value::from(cx.lang.word("why-no-points")));
    }
    let report = if settings.view == View::EarlyStopping { report::report(cx) } else { report::Report::new() };
    let numbers = |value: &Value| value.as_array().into_iter().flatten().filter_map(Value::as_f64).collect::<Vec<_>>();
    let model = if let Some(network) = report.get("network") {
        script += &format!("# {}\n", cx.lang.word("python-trained"));
        script.extend(["inputs", "biases", "outputs"].map(|name| list(name, &numbers(&network[name]))));
        format!("lambda u: np.tanh(np.outer(u, inputs) + biases) @ outputs + {}", network["constant"])
    } else if let Some(weights) = report.get("weights") {
        script += &format!("# {}\n{}", cx.lang.word("python-trained"), list("weights", &numbers(weights)));
        "np.polynomial.Polynomial(weights)".to_owned()
    } else {
        "fit(u_train, y_train, DEGREE, LAMBDA)".to_owned()
    };
    script += &format!("train, validation = errors({model})\n");
    script += "print(f\"training RMSE {train:.6g}\")\nprint(f\"validation RMSE {validation:.6g}\")\n\n";
    script += &format!(
        "print(\"degree    training  validation\")\nfor degree in range({}):\n",
        settings.view.max_degree() + 1
    );
    script
        + "    train, validation = errors(fit(u_train, y_train, degree, LAMBDA))\n    print(f\"{degree:6d} {train:11.6g} {validation:11.6g}\")\n"
}
