//! Each sentence of the bundled lessons, with what its step's screen must show for it to be true.

use overfit_lab::choice::Choice;
use overfit_lab::lab::Lab;
use overfit_lab::modes::lesson::{Filled, bundled};
use overfit_lab::settings::SettingsRef;
use overfit_lab::views::content::Content;

use serde_json::Value;

use crate::rig::at;
use crate::rig::report;

/// A step's screen, with one of its sentences.
struct Seen<'a> {
    lab: &'a Lab,
    /// As it would be with nothing held back.
    page: Content,
    report: serde_json::Map<String, Value>,
    sentence: &'a str,
}

impl Seen<'_> {
    fn settings(&self) -> SettingsRef<'_> {
        self.lab.settings()
    }

    fn number(&self, path: &str) -> f64 {
        let (key, rest) = path.split_at(path.find('/').unwrap_or(path.len()));
        self.report[key].pointer(rest).and_then(Value::as_f64).unwrap_or(f64::NAN)
    }

    fn is(&self, claims: &str) -> bool {
        claims.split(' ').any(|claim| claim == self.page.headline.claim.name())
    }

    fn shows(&self, mark: &str) -> bool {
        self.lab
            .context()
            .content()
            .charts
            .iter()
            .flat_map(|chart| &chart.marks)
            .any(|drawn| drawn.key.0 == mark && !drawn.points.is_empty())
    }

    fn says(&self, text: impl std::fmt::Display) -> bool {
        self.sentence.split([' ', ',', ':']).any(|word| word.trim_end_matches('.') == text.to_string())
    }

    fn quotes_number(&self, value: f64) -> bool {
        self.sentence.contains(&self.settings().prefs.lang.number(value))
    }

    fn quotes(&self, path: &str) -> bool {
        self.quotes_number(self.number(path))
    }

    fn by_degree(&self, degree: usize, error: &str) -> f64 {
        self.number(&format!("by_degree/{degree}/{error}_rmse"))
    }

    fn best_degree(&self) -> usize {
        (0..13).min_by(|&a, &b| self.by_degree(a, "validation").total_cmp(&self.by_degree(b, "validation"))).unwrap()
    }

    fn part(&self, degree: usize, part: &str) -> f64 {
        self.number(&format!("bias_variance/{degree}/{part}"))
    }

    fn lowest_sum(&self) -> usize {
        let sum = |degree| self.part(degree, "bias_squared") + self.part(degree, "variance");
        (0..13).min_by(|&a, &b| sum(a).total_cmp(&sum(b))).unwrap()
    }

    fn weights(&self) -> Vec<f64> {
        self.report["weights"].as_array().unwrap()[1..].iter().map(|weight| weight.as_f64().unwrap().abs()).collect()
    }

    fn largest_weight(&self) -> f64 {
        self.weights().into_iter().fold(0.0, f64::max)
    }

    fn weights_left(&self) -> usize {
        self.weights().iter().filter(|&&weight| weight > 0.0).count()
    }

    fn height(&self, u: f64) -> f64 {
        (self.lab.context().model().predict)(u)
    }

    fn mean_y(&self) -> f64 {
        self.lab.context().data.train.y.iter().sum::<f64>() / self.lab.context().data.train.len() as f64
    }

    /// The validation error of the same seed's screen with these settings.
    fn elsewhere(&self, query: &str) -> f64 {
        at(&format!("?seed={}&{query}", self.settings().data.seed)).context().model().errors.validation
    }

    fn names_the_choice(&self) -> bool {
        self.says(self.number("cross_validation/chosen/degree"))
            && self.says(self.settings().prefs.lang.exact(self.number("cross_validation/chosen/lambda")))
    }

    fn quotes_the_choices_test_error(&self) -> bool {
        self.is("final-score") && self.shows("test") && self.quotes("cross_validation/test_rmse")
    }

    fn worst_tenth(&self, method: &str) -> f64 {
        let picks = self.report["cross_validation"]["trials"][method].as_array().unwrap();
        overfit_lab::math::spread(picks.iter().map(|pick| pick["new_rmse"].as_f64().unwrap()).collect())[2]
    }
}

type Check = fn(&Seen) -> bool;

/// How a sentence starts, and what makes it true. The first that matches is used.
const ABOUT_THE_SCREEN: &[(&str, Check)] = &[
    ("Each of these", |s| s.says(s.lab.context().data.train.len()) && s.shows("truth") && s.shows("training")),
    ("Our first model is the straight line", |s| {
        s.settings().model.degree == 1 && s.settings().model.lambda == 0.0 && s.shows("model")
    }),
    ("Each thin upright stroke", |s| s.shows("training-misses")),
    ("The training error,", |s| s.quotes("train_rmse")),
    ("The hollow validation points", |s| s.shows("validation")),
    ("It misses them by", |s| s.quotes("validation_rmse")),
    ("A line is too stiff to follow the bends, though", |s| !s.is("underfit")),
    ("A line is too stiff", |s| s.is("underfit")),
    ("It underfits", |s| s.is("underfit")),
    ("Raise the degree until", |s| s.is("good") == (s.page.headline.title == "Good fit")),
    ("Degree 12 can turn", |s| s.by_degree(12, "train") < s.by_degree(3, "train")),
    ("Degree 12, pinned beside it", |s| s.shows("rival") && s.quotes("pinned_learning_curve/138/validation_rmse")),
    ("Degree 12 has training error", |s| s.quotes("train_rmse") && s.quotes("validation_rmse")),
    ("Degree 3 can turn", |s| s.settings().model.lambda == 0.0),
    ("Degree", |s| s.is("good") && s.says(s.settings().model.degree) && s.quotes("validation_rmse")),
    ("The flat line missed", |s| {
        s.quotes("by_degree/0/validation_rmse") && s.by_degree(0, "validation") > s.number("validation_rmse")
    }),
    ("Training error falls to", |s| s.quotes("train_rmse")),
    ("New points have different noise", |s| {
        s.quotes("by_degree/3/validation_rmse") && s.quotes("validation_rmse") && s.is("overfit")
    }),
    ("That is overfitting", |s| s.is("overfit")),
    ("These few were kind", |s| {
        s.quotes("validation_rmse") && s.number("validation_rmse") <= 1.25 * s.by_degree(3, "validation")
    }),
    ("The grey margins", |s| s.shows("margins")),
    ("Nothing holds the curve there", |s| [-1.2, 1.2].iter().any(|&u| !s.page.charts[0].y.holds(s.height(u)))),
    ("This chart shows every degree", |s| s.lab.context().content().charts[1].title == "Error by degree"),
    ("Training error only goes down", |s| (0..13).map(|degree| -s.by_degree(degree, "train")).is_sorted()),
    ("On these points it is lowest", |s| s.says(s.best_degree())),
    ("We refit a line many times", |s| s.shows("redraw")),
    ("Even the average fit misses", |s| {
        s.part(1, "bias_squared") > 0.1
            && s.is(if s.settings().model.degree == 1 { "high-bias" } else { "high-variance" })
    }),
    ("The fits also differ", |s| s.part(1, "variance") > 0.0),
    ("On average, degree 9", |s| s.part(9, "bias_squared") < s.part(1, "bias_squared") / 10.0),
    ("But each fit chases", |s| s.is("high-variance") && s.quotes("bias_variance/9/variance")),
    ("The other two trade off", |s| s.says(s.lowest_sum())),
    ("The model multiplies each power", |s| {
        s.settings().model.degree == 12 && s.quotes_number(s.largest_weight()) && s.largest_weight() > 10.0
    }),
    ("Ridge gives up some", |s| s.settings().model.lambda == 1e-4 && s.quotes_number(s.largest_weight())),
    ("By luck, degree 12 passes", |s| s.is("good")),
    ("Make degree 12 a good fit", |s| {
        s.settings().model.degree == 12 && s.is("good") == (s.settings().model.lambda > 0.0)
    }),
    ("With λ = 0.01 they are", |s| s.quotes("train_rmse") && s.quotes("validation_rmse")),
    ("With λ = 10,000, w₀", |s| s.quotes("weights/0")),
    ("With λ =", |s| s.is("good") && s.quotes("validation_rmse")),
    ("At λ = 10 the weights", |s| s.settings().model.lambda == 10.0 && s.largest_weight() < 0.6),
    ("That is underfitting, though", |s| !s.is("underfit")),
    ("These are real data", |s| s.settings().data.name == "co2"),
    ("The other weights all but vanish", |s| s.largest_weight() < 0.1 && s.quotes("weights/0")),
    ("Back to degree 12", |s| s.settings().model.degree == 12),
    ("Ridge (L2) has made", |s| s.largest_weight() < 5.0),
    ("Lasso keeps", |s| s.says(s.weights_left()) && s.weights_left() < 12),
    ("Weights in use now", |s| s.says(s.weights_left())),
    ("Lasso chose which powers", |s| s.is("good") && s.weights_left() <= 6),
    ("The penalty is off", |s| {
        s.settings().model.lambda == 0.0
            && (s.lab.context().data.train.len() == 42 || s.number("train_rmse") < s.settings().data.noise)
    }),
    ("This time we leave the model alone", |s| [14, 42].contains(&s.lab.context().data.train.len())),
    ("It goes from", |s| s.quotes_number(s.elsewhere("degree=12")) && s.quotes("validation_rmse")),
    ("That is unusual", |s| s.number("validation_rmse") >= 0.8 * s.elsewhere("degree=12")),
    ("Even so, this fit still overfits", |s| s.is("overfit slightly-overfit")),
    ("With 140 points the noise mostly averages out, and", |s| s.is("good")),
    ("With 140 points the noise mostly averages out, though", |s| {
        s.is("overfit slightly-overfit") && s.says(s.best_degree())
    }),
    ("Its validation error is", |s| {
        s.quotes("validation_rmse") && s.number("validation_rmse") < 1.3 * s.settings().data.noise
    }),
    ("More data rescued degree 12", |s| s.elsewhere("degree=12&points=140") < 1.3 * s.settings().data.noise),
    ("The line stalls", |s| s.is("more-data-will-not-help") && s.quotes("validation_rmse")),
    ("Back to 14 points", |s| s.lab.context().data.train.len() == 14),
    ("A higher degree can do all", |s| (0..12).all(|degree| s.by_degree(12, "train") < s.by_degree(degree, "train"))),
    ("Those choose degree", |s| s.says(s.best_degree())),
    ("The “one split” bars", |s| {
        s.shows("bars") && s.report["cross_validation"]["trials"]["one_split"].as_array().unwrap().len() == 100
    }),
    ("The other bars are a safer", |s| s.worst_tenth("k_fold") < s.worst_tenth("one_split")),
    ("The other bars are the method", |s| s.shows("bars")),
    ("Split the training points into", |s| {
        s.says(
            s.report["cross_validation"]["fold_of"].as_array().unwrap().iter().filter_map(Value::as_u64).max().unwrap()
                + 1,
        )
    }),
    ("The map does this", |s| s.shows("cells")),
    ("The winner is degree", |s| s.names_the_choice()),
    ("You have compared hundreds", |s| {
        s.report["cross_validation"]["grid"].as_array().unwrap().len() >= 200 && (s.is("chosen") || s.is("final-score"))
    }),
    ("On its 200 points", |s| s.quotes_the_choices_test_error()),
    ("It falls to", |s| {
        s.says(s.settings().prefs.lang.exact(s.number("best_epoch")))
            && s.quotes("validation_rmse")
            && s.is(if s.sentence.contains("learns the noise") { "memorising" } else { "unsettled" })
    }),
    ("This run ends at", |s| s.quotes("validation_rmse") && s.is("level still-learning")),
    ("It usually softens the late climb", |s| s.shows("rival") && s.settings().model.decay > 0.0),
    // The interview.
    ("It overfits: degree", |s| s.is("overfit") && s.says(s.best_degree())),
    ("These few validation points do not show", |s| !s.is("overfit")),
    ("Each faint curve is degree", |s| s.shows("redraw") && s.says(s.settings().model.degree)),
    ("Their spread is the variance", |s| s.quotes("bias_variance/9/variance")),
    ("The bars add up", |s| s.shows("variance") && s.says(s.lowest_sum())),
    ("At λ = 0.1, lasso keeps", |s| s.sentence.contains(&format!("lasso keeps {} of", s.weights_left()))),
    ("A ring on the chart", |s| s.shows("zeroed")),
    ("Each cell of the map", |s| s.shows("cells")),
    ("The lowest score is", |s| s.quotes("cross_validation/chosen/rmse") && s.names_the_choice()),
    ("The best score on the map", |s| s.quotes("cross_validation/chosen/rmse")),
    ("The model on screen scores", |s| s.quotes("cross_validation/chosen/rmse") && s.quotes_the_choices_test_error()),
    ("With no penalty, training error", |s| s.quotes_number(s.elsewhere("degree=12"))),
    ("It does worse in training", |s| s.number("validation_rmse") < s.elsewhere("degree=12")),
    ("No clear gain this time", |s| s.number("validation_rmse") >= 0.9 * s.elsewhere("degree=12")),
    ("These are real CO₂ readings", |s| s.settings().data.name == "co2" && s.quotes_number(s.mean_y())),
    ("A huge λ flattens", |s| [-1.0, 1.0].iter().all(|&u| (s.height(u) - s.mean_y()).abs() < 0.1)),
    // Six kinds of model.
    ("This one has", |s| s.says(4) && s.quotes("validation_rmse") && s.shows("forks")),
    ("With 12 leaves the error", |s| s.quotes_number(s.elsewhere("family=tree&leaves=12&points=140"))),
    ("Their mistakes partly cancel", |s| {
        s.quotes("validation_rmse") && s.number("validation_rmse") < s.elsewhere("family=tree&leaves=140&points=140")
    }),
    ("That usually helps, but not", |s| {
        s.number("validation_rmse") >= s.elsewhere("family=tree&leaves=140&points=140")
    }),
    ("More leaves made a tree overfit", |s| {
        s.elsewhere("family=tree&leaves=140&points=140") > s.elsewhere("family=tree&leaves=12&points=140")
    }),
    ("It goes from", |s| s.quotes("by_trees/6/validation_rmse") && s.quotes("by_trees/9/validation_rmse")),
    ("With 10 the error on new", |s| {
        s.quotes("validation_rmse") && s.quotes_number(s.elsewhere("family=neighbours&neighbours=1&points=140"))
    }),
    ("Each line follows one kind", |s| s.shows("family")),
    ("At their best, they miss", |s| s.page.readouts.iter().all(|readout| s.says(&readout.value))),
    ("The model is at the marked step", |s| s.shows("present")),
    ("That gap, past the bottom", |s| s.report["verdict"] == "overfit"),
    ("These points show no clear harm", |s| s.report["verdict"] != "overfit" && s.report["verdict"] != "underfit"),
    ("Both curves level off", |s| {
        s.quotes("train_rmse") && s.quotes("validation_rmse") && s.number("train_rmse") > 0.27
    }),
    ("More data will not cure that", |s| s.is("more-data-will-not-help")),
    ("Validation error was", |s| {
        s.says(s.settings().prefs.lang.exact(s.number("best_epoch"))) && s.quotes("validation_rmse")
    }),
    // The kiosk's loop.
    ("A straight line misses", |s| s.is("underfit")),
    ("This curve touches every dot", |s| s.number("train_rmse") < 0.02),
    ("It only memorised", |s| s.is("overfit") && s.shows("validation")),
    ("A simpler curve finds", |s| s.is("good")),
    ("…and the curve chases it", |s| (s.height(0.672) + 0.7).abs() < 0.3),
];

/// How the sentences start that define a word, state what holds in general or give an instruction.
const ABOUT_ANY_SCREEN: &str = "In real life|The model is a polynomial|Drag one|Validation error usually|On a new point|\
Following the noise|No model can|Huge positive|Ridge makes|It minimises|Without a penalty|Keep it a good fit|Raise λ|Holding a model|\
Like a lower degree|The best λ|The penalty acts|Height is not|If we did|Lasso (L1) charges|Squaring makes|Lasso charges|\
Use lasso|Find a λ|That is called|Thirteen weights|How flexible|Now give|A learning curve plots|More data cures|Suppose|\
To choose well|You could set|Hold each out|Now someone|A winner wins|A test set stays|A neural network starts|Each pass|\
On most data sets|Early stopping keeps|Weight decay shrinks|Whatever the model|“|Answer aloud|An overfitted model|\
Look for|If both errors|Size alone|Try New data|Bias is how far|Variance is how much|Flexibility usually|\
Expected squared error|Both shrink|L2 charges|L1 charges|Use L1|Switch between|Training error always|\
Cross-validation holds|Then refit|Press ▶|You use validation|The test set plays|Open it once|Change the model|\
Accuracy runs|That gap suggests|Check that both|Then try|Here lower|The intercept moves|Penalising it|Left free|\
A computer is about|✓ Done|A **tree**|Each step copies|Cut the tree|Leaves are to|A **forest**|More trees only|It is the leaves|\
**Boosting** adds|Here more trees|Add rounds|Go on to 1,000|**Neighbours** predict|Slide along|A **spline**|Raise its freedom|\
At work you|These are another|These are the errors";

fn sentences(text: &str) -> Vec<&str> {
    let ends = text.match_indices(['.', '?', '”']).map(|(at, sign)| at + sign.len());
    let is_end = |&end: &usize| {
        text[end..].chars().next().is_none_or(char::is_whitespace)
            && !text[end..].trim_start().starts_with(char::is_lowercase)
    };
    let ends: Vec<usize> = [0].into_iter().chain(ends.filter(is_end)).chain([text.len()]).collect();
    ends.windows(2).map(|pair| text[pair[0]..pair[1]].trim()).filter(|sentence| !sentence.is_empty()).collect()
}

/// A sentence that is in neither list fails, so that none can be added unchecked.
pub fn hold_to_the_screen(lab: &Lab, words: &Filled) {
    let study = crate::lessons::study(lab);
    let (lesson, step, seed) = (&study.position.source.name, study.number(), lab.settings().data.seed);
    if bundled(lesson).is_none() || study.step().is_none() {
        return;
    }
    let mut open = lab.settings().copied();
    open.view.hide = Default::default();
    let page = overfit_lab::views::Context { settings: open.parts(), ..lab.context() }.content();
    let mut seen = Seen { lab, page, report: report(&lab.context()), sentence: "" };
    for sentence in [&words.text, &words.feedback].into_iter().flat_map(|text| sentences(text)) {
        seen.sentence = sentence;
        let check = ABOUT_THE_SCREEN.iter().find(|(start, _)| sentence.starts_with(start));
        let is_general =
            || sentence.ends_with(['?', '”']) || ABOUT_ANY_SCREEN.split('|').any(|start| sentence.starts_with(start));
        assert!(
            check.map_or_else(is_general, |(_, check)| check(&seen)),
            "{lesson}, step {step}, seed {seed}: {sentence}\n{:?}",
            seen.page.headline
        );
    }
}
