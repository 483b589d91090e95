//! The sums and conditions that lessons write, such as `validation > 2 * validation[degree=3]`.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use super::study::Memo;
use crate::analysis::claim::verdict::Verdict;
use crate::choice::Choice;
use crate::math::Job;
use crate::msg;
use crate::settings::{Key, Setting, Settings, View, near_miss};
use crate::text::Message;
use crate::views::facts::{self, Facts};
use crate::views::{Context, Results, ShownModel};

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
    /// The numbers after each set of changes that has been asked about.
    known: RefCell<Vec<(Vec<Setting>, Facts)>>,
    /// Changes on which every number is worked out, for trying a task's solutions.
    supposing: Vec<Setting>,
    budget: Budget,
    /// Keeps the slow numbers of settings that are not on screen.
    memo: Option<&'a Memo<Facts>>,
}

impl<'a> Scope<'a> {
    pub fn new(cx: Context<'a>) -> Self {
        Self {
            known: RefCell::new(vec![(Vec::new(), cx.facts())]),
            ..Self::trying(cx, Vec::new(), Budget::new(STEP_BUDGET))
        }
    }

    /// The settings in `cx` need not be those on screen, since a number is worked out when it is first asked for.
    pub(super) fn off_screen(cx: Context<'a>, memo: &'a Memo<Facts>) -> Self {
        Self { memo: Some(memo), ..Self::trying(cx, Vec::new(), Budget::new(STEP_BUDGET)) }
    }

    pub(super) fn trying(cx: Context<'a>, supposing: Vec<Setting>, budget: Budget) -> Self {
        Self { known: RefCell::default(), memo: None, supposing, budget, cx }
    }

    pub(super) fn verdict(&self) -> Option<Verdict> {
        self.read(&[], |facts| facts.verdict).flatten()
    }

    fn fact(&self, name: &str, changes: &[Setting]) -> f64 {
        self.read(changes, |facts| facts.get(name)).unwrap_or(f64::NAN)
    }

    /// Nothing once the budget is spent.
    fn read<T>(&self, changes: &[Setting], read: impl FnOnce(&Facts) -> T) -> Option<T> {
        let mut known = self.known.borrow_mut();
        if let Some((_, facts)) = known.iter().find(|entry| entry.0 == changes) {
            return Some(read(facts));
        }
        let facts = match self.memo {
            Some(memo) if changes.is_empty() => memo.get(0, self.cx.settings, || self.of_the_view()),
            _ if self.budget.is_spent() && !changes.is_empty() => return None,
            _ => self.of_the_fit(changes),
        };
        Some(read(&known.push_mut((changes.to_vec(), facts)).1))
    }

    fn of_the_view(&self) -> Facts {
        let mut results = Results::new(self.cx.settings, Some(self.cx.data));
        results.open.work(|| true);
        results.context(self.cx.settings).facts()
    }

    /// After a change only the fit's own facts are on offer, which spares the view's longer work.
    fn of_the_fit(&self, changes: &[Setting]) -> Facts {
        let mut settings = self.cx.settings.copied();
        settings.apply_all(&self.supposing);
        settings.apply_all(changes);
        let (data, mut fits) = (settings.parts().dataset(Some(self.cx.data)), self.cx.fits.clone());
        self.budget.spend(if fits.is_of(&data) { 0 } else { data.split_sizes().iter().sum() });
        fits.update(settings.parts().fitted_model(), &data);
        // A sweep that outlasts a frame is worth many that do not.
        self.budget.spend(if fits.is_waiting() { 20 * data.train.len() } else { 0 });
        let fits = fits.finished();
        Facts::of_fit(settings.parts(), &data, &fits, &ShownModel::fitted(&fits, &data))
    }
}

pub(super) fn setting_named(name: &str) -> Result<Key, Message> {
    Key::named(name).ok_or_else(|| match near_miss(name, Key::NAMES.iter().copied()) {
        Some(meant) => msg!("setting-near-miss", name = name, meant = meant),
        None => msg!("setting-unknown", name = name),
    })
}

enum Operand {
    Number(f64),
    /// A fact, as it would be after some changes to the settings.
    Fact(String, Vec<Setting>),
}

/// Operands, each multiplying (false) or dividing (true) what came before.
pub struct Product(Vec<(bool, Operand)>);

impl Product {
    /// `names` are the facts that the step's view offers.
    pub(super) fn parse(text: &str, names: &[String]) -> Result<Self, Message> {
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
        matches!(&self.0[..], [(_, Operand::Fact(name, _))] if name.ends_with(Key::Lambda.name()) || name == Key::Noise.name())
    }
}

fn operand(text: &str, names: &[String]) -> Result<Operand, Message> {
    if let Ok(number) = text.parse() {
        return Ok(Operand::Number(number));
    }
    let (name, changes) = text.strip_suffix(']').and_then(|text| text.split_once('[')).unwrap_or((text, ""));
    let pair = |change| {
        let (name, value) = str::split_once(change, '=').ok_or(msg!("lesson-bad-change", text = text))?;
        Ok((setting_named(name)?, value))
    };
    let (mut pairs, mut trial) =
        (changes.split_whitespace().map(pair).collect::<Result<Vec<_>, Message>>()?, Settings::default());
    pairs.sort_by_key(|&(key, _)| key);
    let changes: Vec<Setting> =
        pairs.into_iter().map(|(key, value)| trial.set(key, value)).collect::<Result<_, _>>()?;
    let names = if changes.is_empty() { names } else { facts::names(View::Fit) };
    if !names.iter().any(|known| known == name) {
        return Err(msg!("lesson-unknown-number", name = name, names = names.join(", ")));
    }
    Ok(Operand::Fact(name.to_owned(), changes))
}

type Test = (&'static str, fn(&f64, &f64) -> bool);
const TESTS: [Test; 6] =
    [("<=", f64::le), (">=", f64::ge), ("==", f64::eq), ("!=", f64::ne), ("<", f64::lt), (">", f64::gt)];

/// True when all the comparisons of any one group are.
pub struct Condition {
    pub text: String,
    groups: Vec<Vec<(Product, Test, Product)>>,
}

impl Condition {
    pub(super) fn constant(truth: bool) -> Self {
        Self { text: truth.to_string(), groups: truth.then(Vec::new).into_iter().collect() }
    }

    pub(super) fn parse(text: &str, names: &[String]) -> Result<Self, Message> {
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

    pub(super) fn never_holds(&self) -> bool {
        self.groups.is_empty()
    }

    pub fn holds(&self, scope: &Scope) -> bool {
        self.groups
            .iter()
            .any(|group| group.iter().all(|(left, test, right)| test.1(&left.value(scope), &right.value(scope))))
    }
}
