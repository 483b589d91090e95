//! Times the statistics, set-up included. `benches/compare` runs this and then the peers.
//!
//! If `BENCH_RESULTS` names a file, the data, times and answers go there for `peers.py`.

use std::hint::black_box;
use std::sync::Arc;
use std::time::{Duration, Instant};

use overfit_lab::analysis::cross_validation::CrossValidation;
use overfit_lab::analysis::descent::{Descent, EPOCHS, Optimiser, Recipe};
use overfit_lab::analysis::folds::Folds;
use overfit_lab::analysis::learning_curve::{LearningCurve, sizes};
use overfit_lab::choice::Choice;
use overfit_lab::data::Dealing;
use overfit_lab::data::Sample;
use overfit_lab::data::generate::{Curve, OPENING_SEED, Truth};
use overfit_lab::math::Job;
use overfit_lab::math::random::{Purpose, Random};
use overfit_lab::models::network::Learner;
use overfit_lab::models::polynomial::design::Design;
use overfit_lab::models::spline::Smoother;
use overfit_lab::models::{Bag, FamilyName, Grid, Held, Hyper, Loss, Model, Penalty};
use overfit_lab::settings::ModelSpec;
use serde_json::{Value, json};

/// Returns a few of its results, so that the peer can be held to the same answer.
type Work = fn(&Arc<Sample>, &Arc<Sample>) -> Vec<f64>;

const FAMILY: FamilyName = FamilyName::Polynomial;

fn degrees(lambdas: Vec<f64>) -> Grid {
    Grid { values: FAMILY.knob(&Sample::default()).0, penalty: Penalty::Ridge, lambdas, bag: Bag::default() }
}

fn both_errors(family: FamilyName, grid: &Grid, train: &Arc<Sample>, validation: &Arc<Sample>) -> Vec<f64> {
    let errors = family.prepare(train, grid).errors(grid, train, &Held::new(validation.clone()), Loss::Rmse);
    errors.iter().flat_map(|errors| [errors.train, errors.validation]).collect()
}

fn sweep(train: &Arc<Sample>, validation: &Arc<Sample>) -> Vec<f64> {
    both_errors(FAMILY, &degrees(vec![0.0]), train, validation)
}

/// The slider's own steps. Boosting's go to 300 rounds.
fn steps(family: FamilyName, train: &Sample) -> Grid {
    let mut grid = Grid::along(&family.knob(train), ModelSpec::default().member_of(family, OPENING_SEED).hyper);
    if family.nature().is_trained_in_rounds {
        grid.values = vec![1., 2., 3., 5., 8., 12., 20., 30., 50., 80., 120., 200., 300.];
    }
    // At k in the thousands scikit-learn would take minutes.
    if family == FamilyName::Neighbours && train.len() == 10_000 {
        grid.values = vec![200., 100., 70., 50., 30., 20., 15., 10., 7., 5., 3., 2., 1.];
    }
    grid
}

fn family<const PLACE: usize>(train: &Arc<Sample>, validation: &Arc<Sample>) -> Vec<f64> {
    both_errors(FamilyName::ALL[PLACE], &steps(FamilyName::ALL[PLACE], train), train, validation)
}

/// The λ of each of the spline's steps, so that SciPy need not search for them.
fn penalties(train: &Sample) -> Vec<f64> {
    let grid = steps(FamilyName::Spline, train);
    let prepared: Box<dyn std::any::Any> = FamilyName::Spline.prepare(train, &grid);
    prepared
        .downcast_ref::<Smoother>()
        .map_or(Vec::new(), |spline| grid.cells().map(|cell| spline.lambda(cell)).collect())
}

/// The rows of a forest's samples.
fn bags(points: usize) -> Vec<Vec<usize>> {
    let mut random = Random::new(OPENING_SEED, Purpose::Bags);
    (0..ModelSpec::default().trees).map(|_| (0..points).map(|_| random.below(points)).collect()).collect()
}

fn grid(train: &Arc<Sample>) -> CrossValidation {
    let lambdas = (0..24).map(|i| 10_f64.powf(f64::from(i) * 7.0 / 23.0 - 6.0));
    CrossValidation::new(
        train.clone(),
        Folds::new(train, 5, Dealing::Random, OPENING_SEED),
        FAMILY,
        degrees([0.0].into_iter().chain(lambdas).collect()),
        Loss::Rmse,
    )
}

fn cross_validation(train: &Arc<Sample>, _: &Arc<Sample>) -> Vec<f64> {
    grid(train).finished().chosen().map_or(Vec::new(), |cell| vec![cell.value, cell.lambda, cell.score])
}

fn lasso_path(train: &Arc<Sample>, _: &Arc<Sample>) -> Vec<f64> {
    Design::new(train).lasso_path(12, 1e-6).weights(0.01)[1..].to_vec()
}

fn learning_curve(train: &Arc<Sample>, validation: &Arc<Sample>) -> Vec<f64> {
    let model = Model {
        family: FAMILY,
        hyper: Hyper { value: 12.0, penalty: Penalty::Ridge, lambda: 0.01, bag: Bag::default() },
    };
    let validation = Arc::new(Held::new(validation.clone()));
    let curve = LearningCurve::new(train.clone(), validation, sizes(train.len(), 14), model, Loss::Rmse).finished();
    curve.errors.iter().map(|errors| errors.validation).collect()
}

fn network(train: &Arc<Sample>, validation: &Arc<Sample>) -> Vec<f64> {
    let (learner, optimiser, seed) = (Learner::Network { width: 32 }, Optimiser::Adam, OPENING_SEED);
    let recipe = Recipe { learner, optimiser, rate: 0.01, decay: 0.0, l2: 0.0, dropout: 0.0, jitter: 0.0, seed };
    let run = Descent::new(recipe, train, validation, (0.0, 1.0)).finished();
    assert_eq!(run.errors.len(), EPOCHS + 1);
    vec![EPOCHS as f64]
}

/// The best of many runs, which a busy machine disturbs least.
fn best_seconds(work: impl Fn() -> Vec<f64>) -> f64 {
    let (began, mut best) = (Instant::now(), Duration::MAX);
    while began.elapsed() < Duration::from_secs(1) {
        let start = Instant::now();
        black_box(work());
        best = best.min(start.elapsed());
    }
    best.as_secs_f64()
}

fn measure((name, points, work): (&str, usize, Work)) -> (String, Value) {
    let truth = Truth { curve: Curve::Sine, noise: 0.25 };
    let [train, validation] =
        [Purpose::Train, Purpose::Validation].map(|set| Arc::new(truth.sample(OPENING_SEED, set, points)));
    let seconds = best_seconds(|| work(black_box(&train), black_box(&validation)));
    println!("{name} {seconds:.3e}");
    let result = json!({
        "seconds": seconds,
        "answer": work(&train, &validation),
        "train": [train.u(), train.y],
        "validation": [validation.u(), validation.y],
        "fold_of": grid(&train).folds.fold_of,
        "lambdas": grid(&train).grid.lambdas,
        "penalties": name.starts_with("spline").then(|| penalties(&train)),
        "steps": name.split('-').next().and_then(FamilyName::named).map(|family| steps(family, &train).values),
        "bags": name.starts_with("forest").then(|| bags(points)),
    });
    (name.into(), result)
}

fn main() -> std::io::Result<()> {
    let jobs: [(&str, usize, Work); _] = [
        ("sweep-14", 14, sweep),
        ("sweep-100000", 100_000, sweep),
        ("cross-validation", 14, cross_validation),
        ("lasso-path", 14, lasso_path),
        ("learning-curve", 140, learning_curve),
        ("network", 14, network),
        ("spline-140", 140, family::<{ FamilyName::Spline as usize }>),
        ("spline-10000", 10_000, family::<{ FamilyName::Spline as usize }>),
        ("neighbours-140", 140, family::<{ FamilyName::Neighbours as usize }>),
        ("neighbours-10000", 10_000, family::<{ FamilyName::Neighbours as usize }>),
        ("neighbours-100000", 100_000, family::<{ FamilyName::Neighbours as usize }>),
        ("tree-140", 140, family::<{ FamilyName::Tree as usize }>),
        ("tree-10000", 10_000, family::<{ FamilyName::Tree as usize }>),
        ("forest-140", 140, family::<{ FamilyName::Forest as usize }>),
        ("forest-10000", 10_000, family::<{ FamilyName::Forest as usize }>),
        ("boosting-140", 140, family::<{ FamilyName::Boosting as usize }>),
        ("boosting-10000", 10_000, family::<{ FamilyName::Boosting as usize }>),
    ];
    let results = Value::Object(jobs.into_iter().map(measure).collect());
    std::env::var_os("BENCH_RESULTS").map_or(Ok(()), |path| std::fs::write(path, results.to_string()))
}
