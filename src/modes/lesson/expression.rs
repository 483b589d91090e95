//! The sums and conditions that lessons write, such as `validation > 2 * validation[degree=3]`.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use crate::data::Dataset;
use crate::msg;
use crate::settings::link::Pairs;
use crate::settings::{Settings, View};
use crate::text::Message;
use crate::views::{self, Context, Facts, Results};

/// In points fitted. Past this, a step's further numbers are undefined.
const STEP_BUDGET: usize = 4_000_000;
/// What a refit costs before its first point.
const REFIT_COST: usize = 100;

/// The work that is left to spend on numbers that are not on screen.
#[derive(Clone)]
pub(super) struct Budget(Rc<Cell<usize>>);

impl Budget {
    pub fn new(points: usize) -> Self {
        Self(Rc::new(Cell::new(points)))
    }

    pub fn is_spent(&self) -> bool {
        self.0.get() == 0
    }

    fn spend(&self, points: usize) {
        self.0.set(self.0.get().saturating_sub(REFIT_COST + points));
    }
}

/// The numbers that an expression can see.
pub struct Scope<'a> {
    cx: Context<'a>,
    known: RefCell<Vec<(Pairs, Facts)>>,
    /// Changes on which every number is worked out, for trying a task's solutions.
    supposing: Pairs,
    budget: Budget,
}

impl<'a> Scope<'a> {
    pub fn new(cx: Context<'a>) -> Self {
        Self { known: RefCell::new(vec![(Pairs::new(), cx.facts())]), ..Self::off_screen(cx) }
    }

    /// The settings in `cx` need not be those on screen, since a number is worked out when it is first asked for.
    pub(super) fn off_screen(cx: Context<'a>) -> Self {
        Self::trying(cx, Pairs::new(), Budget::new(STEP_BUDGET))
    }

    pub(super) fn trying(cx: Context<'a>, supposing: Pairs, budget: Budget) -> Self {
        Self { known: RefCell::default(), supposing, budget, cx }
    }

    pub(super) fn fact(&self, name: &str, changes: &Pairs) -> f64 {
        let mut known = self.known.borrow_mut();
        if self.budget.is_spent() && !changes.is_empty() && !known.iter().any(|entry| entry.0 == *changes) {
            return f64::NAN;
        }
        let place = known.iter().position(|entry| entry.0 == *changes).unwrap_or_else(|| {
            known.push((changes.clone(), self.work_out(changes)));
            known.len() - 1
        });
        known[place].1.iter().find(|fact| fact.0 == name).map_or(f64::NAN, |fact| fact.1)
    }

    /// After a change only the polynomial's facts are on offer, which spares the view's longer work.
    fn work_out(&self, changes: &Pairs) -> Facts {
        let mut settings = self.cx.settings.clone();
        if !(self.supposing.is_empty() && changes.is_empty()) {
            settings.set_all(&self.supposing);
            settings.set_all(changes);
            let data = Dataset::new(&settings, Some(self.cx.data));
            let mut fits = self.cx.fits.clone();
            self.budget.spend(if fits.is_of(&data) { 0 } else { data.split_sizes().iter().sum() });
            fits.update(&settings, &data);
            return fits.facts(&settings, &data, &fits.model(settings.degree, &data));
        }
        let data = Dataset::new(&settings, Some(self.cx.data));
        let mut results = Results::new(&settings, &data);
        results.work(|| true);
        Context::new(&settings, &data, &results, self.cx.activity).facts()
    }
}

enum Operand {
    Number(f64),
    /// A fact, as it would be after some changes to the settings.
    Fact(String, Pairs),
}

/// Operands, each multiplying (false) or dividing (true) what came before.
pub struct Product(Vec<(bool, Operand)>);

impl Product {
    /// `names` are the facts that the step's view offers.
    pub(super) fn parse(text: &str, names: &[&str]) -> Result<Self, Message> {
        let dividers = [false].into_iter().chain(text.matches(['*', '/']).map(|sign| sign == "/"));
        let operands =
            dividers.zip(text.split(['*', '/'])).map(|(divides, part)| Ok((divides, operand(part.trim(), names)?)));
        operands.collect::<Result<_, _>>().map(Self)
    }

    pub(super) fn value(&self, scope: &Scope) -> f64 {
        self.0.iter().fold(1.0, |product, (divides, operand)| {
            let value = match operand {
                Operand::Number(number) => *number,
                Operand::Fact(name, changes) => scope.fact(name, changes),
            };
            if *divides { product / value } else { product * value }
        })
    }

    /// Whether it is a value that somebody chose, and so is shown in full.
    pub(super) fn is_chosen(&self) -> bool {
        matches!(&self.0[..], [(_, Operand::Fact(name, _))] if name.ends_with("lambda") || name == "noise")
    }
}

fn operand(text: &str, names: &[&str]) -> Result<Operand, Message> {
    if let Ok(number) = text.parse() {
        return Ok(Operand::Number(number));
    }
    let (name, changes) = text.strip_suffix(']').and_then(|text| text.split_once('[')).unwrap_or((text, ""));
    let pair = |change: &str| change.split_once('=').map(|(name, value)| (name.to_owned(), value.to_owned()));
    let changes: Pairs =
        changes.split_whitespace().map(pair).collect::<Option<_>>().ok_or(msg!("lesson-bad-change", text = text))?;
    if let Some(refusal) = Settings::default().set_all(&changes).pop() {
        return Err(refusal);
    }
    let names = if changes.is_empty() { names } else { &views::fact_names(View::Fit) };
    if !names.contains(&name) {
        return Err(msg!("lesson-unknown-number", name = name, names = names.join(", ")));
    }
    Ok(Operand::Fact(name.to_owned(), changes))
}

type Test = (&'static str, fn(&f64, &f64) -> bool);
const TESTS: [Test; 6] =
    [("<=", f64::le), (">=", f64::ge), ("==", f64::eq), ("!=", f64::ne), ("<", f64::lt), (">", f64::gt)];

/// True when all the comparisons of any one group are.
#[derive(Default)]
pub struct Condition {
    pub text: String,
    groups: Vec<Vec<(Product, Test, Product)>>,
}

impl Condition {
    pub(super) fn constant(truth: bool) -> Self {
        Self { text: truth.to_string(), groups: truth.then(Vec::new).into_iter().collect() }
    }

    pub(super) fn parse(text: &str, names: &[&str]) -> Result<Self, Message> {
        let comparison = |text: &str| {
            let compared = TESTS.iter().find_map(|test| Some((text.split_once(test.0)?, *test)));
            // A bare name is true unless it is zero.
            let bare =
                || text.trim().strip_prefix("not ").map_or(((text, "0"), TESTS[3]), |name| ((name, "0"), TESTS[2]));
            let ((left, right), test) = compared.unwrap_or_else(bare);
            Ok((Product::parse(left, names)?, test, Product::parse(right, names)?))
        };
        let groups = text.split(" or ").map(|group| group.split(" and ").map(comparison).collect());
        Ok(Self { text: text.to_owned(), groups: groups.collect::<Result<_, Message>>()? })
    }

    pub fn holds(&self, scope: &Scope) -> bool {
        self.groups
            .iter()
            .any(|group| group.iter().all(|(left, test, right)| test.1(&left.value(scope), &right.value(scope))))
    }
}
